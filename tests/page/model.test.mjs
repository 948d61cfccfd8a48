// The shelf under seeded random use, with the real cart and no browser: no save that wasn't deleted goes missing.

import assert from "node:assert/strict";
import fs from "node:fs";
import { mock, test } from "node:test";
import { STARTS, standingOf } from "../../web/src/cart.ts";
import { markOf, workOf } from "../../web/src/disk.ts";
import { Job } from "../../web/src/paint/job.ts";
import { IDLE, PAD } from "../../web/src/replay.ts";
import { sheetOf } from "../../web/src/sheet.ts";
import { Shelf, mark, modeOf } from "../../web/src/shelf.ts";
import { Store, fromStored, toStored } from "../../web/src/storage.ts";
import { Visit } from "../../web/src/visit.ts";
import "./studio.mjs";

const RUNS = 24;
const STEPS = 40;
const MOST_TABS = 3;
const CART = new WebAssembly.Module(fs.readFileSync("dist/campcraft.wasm"));
const FILES = ["06-house", "16-dense", "campcraft/format-2", "campcraft/format-2-frog"].map((name) => fs.readFileSync(`tests/saves/${name}.disk`));

/** A browser's, which may refuse to grow. */
class Storage {
  items = new Map();
  room = Infinity;
  get length() {
    return this.items.size;
  }
  used = () => [...this.items.values()].reduce((sum, value) => sum + value.length, 0);
  key = (nth) => [...this.items.keys()][nth];
  getItem = (key) => this.items.get(key) ?? null;
  removeItem = (key) => this.items.delete(key);
  setItem(key, value) {
    if (this.used() - (this.getItem(key) ?? "").length + value.length > this.room) throw new Error("full");
    this.items.set(key, value);
  }
}

let fresh;

function newCart(id, onSave) {
  const page = new WebAssembly.Memory({ initial: 1, maximum: 1 });
  const [memory, registers] = [new Uint8Array(page.buffer), new DataView(page.buffer)];
  let drive;
  const diskr = (at) => (memory.set(drive.disk, at), drive.disk.length);
  const diskw = (at, length) => (drive.disk = memory.slice(at, at + length)).length;
  const { start, update, peek } = new WebAssembly.Instance(CART, { env: { memory: page, diskr, diskw, tone() {} } }).exports;
  fresh ??= (start(), memory.slice());
  const cart = { id, memory, fresh, peek };
  cart.frame = ({ pad, x, y, mouse }, plugged) => {
    const before = (drive = plugged).disk;
    [memory[0x16], memory[0x1e]] = [pad, mouse];
    registers.setInt32(0x1a, x | (y << 16), true);
    update();
    if (drive.disk !== before && markOf(drive.disk) !== markOf(before)) onSave(drive.disk, before, standingOf(cart));
  };
  return cart;
}

/** It knows only what the cart wrote and what the player did, and from that which saves must be somewhere. */
class Run {
  storage = new Storage();
  tabs = [];
  owed = new Set();
  /** A world that was never saved is on the shelf as it began, and that is no save. */
  saves = new Set(FILES.map(markOf));
  build = 0;

  constructor(seed, seen) {
    this.seen = seen;
    this.below = (count) => ((seed = (Math.imul(seed, 1103515245) + 12345) >>> 0) >>> 8) % count;
  }

  pick = (list) => list[this.below(list.length)];
  onShelf = () => new Shelf(new Store(() => this.storage));

  open(session = new Storage()) {
    const tab = { session, pending: new Set(), replaced: new Set() };
    const cart = newCart(this.build, (save, before) => {
      // A save takes the place only of the one that its own world came from.
      const isSame = save.subarray(954, 956).join() === before.subarray(954, 956).join() && save[952] >> 6 === before[952] >> 6;
      if (isSame) this.replace(tab, markOf(before));
      tab.pending.add(markOf(save));
      this.saves.add(markOf(save));
      this.seen.saves++;
    });
    const shelf = new Shelf(new Store(() => this.storage));
    this.promoting(tab, () => (tab.visit = new Visit(cart, shelf, new Store(() => session), ({ kind }) => (this.seen[kind] = true))));
    this.tabs.push(tab);
  }

  replace(tab, old) {
    tab.pending.delete(old);
    tab.replaced.add(old);
  }

  /** After an upgrade, a world goes on from its unsaved island, which then stands for the save that it came from. */
  promoting(tab, act) {
    const before = this.onShelf().entries();
    act();
    for (const { key, latest } of before) {
      const now = tab.visit.shelf.find(key);
      if (now && now.latest.disk !== latest.disk && now.earlier[0]?.disk === latest.disk) this.replace(tab, mark(latest.disk));
    }
  }

  hold(tab, frames, input) {
    for (let frame = 0; frame < frames; frame++) tab.visit.sitting.frame({ ...IDLE, x: -1, ...input });
  }

  tap(tab, ...inputs) {
    for (const input of inputs) {
      this.hold(tab, 2, typeof input === "number" ? { pad: input } : { x: input[0], y: input[1], mouse: 1 });
      this.hold(tab, 18);
    }
  }

  steps = {
    play: (tab) => this.tap(tab, PAD.x, ...Array.from({ length: 3 }, () => [30 + this.below(100), 30 + this.below(80)])),
    // The bag's last tab, and then "Save and quit" or, in Frog, a save.
    save: (tab) => this.tap(tab, PAD.z, [138, 16], PAD.down, PAD.down, PAD.x),
    option: (tab) => {
      this.tap(tab, PAD.z, [98, 16], PAD.down, PAD.x, PAD.z, PAD.z, PAD.z);
      for (const { visit } of this.tabs) visit.sitting.followOptions();
    },
    import: (tab) => {
      const disk = toStored(this.pick(FILES));
      if (!tab.visit.shelf.known(disk)) tab.pending.add(mark(tab.visit.shelf.add(disk, "file").latest.disk));
    },
    switch: (tab) => this.promoting(tab, () => tab.visit.play(this.pick(tab.visit.shelf.entries())?.key ?? "")),
    begin: (tab) => tab.visit.begin(this.pick(STARTS.slice(1))),
    paint: (tab) => {
      const { visit } = tab;
      visit.sitting.keep();
      const entry = this.pick(visit.shelf.entries().filter(({ latest }) => modeOf(latest.disk) !== "Adventure"));
      if (!entry) return;
      const job = new Job(visit.shelf, visit.shelf.put({ ...entry, isGlimpse: false }), false, () => {});
      const sheet = sheetOf(job.disk);
      for (let stroke = 0; stroke < 3; stroke++) {
        sheet.codes[this.below(1000)] ^= 1;
        job.keep(sheet);
        visit.notePainted(job.key());
      }
      assert(visit.shelf.find(job.key()).earlier.some(({ disk }) => workOf(fromStored(disk)) === workOf(fromStored(entry.latest.disk))));
      // As after a save, the old one is now only an earlier version.
      this.replace(tab, mark(entry.latest.disk));
      tab.pending.add(markOf(job.disk));
      this.saves.add(markOf(job.disk));
    },
    earlier: (tab) => {
      const entry = this.pick(tab.visit.shelf.entries().filter(({ earlier }) => earlier.length > 0));
      if (entry) this.promoting(tab, () => tab.visit.play(tab.visit.shelf.branchOff(entry, this.pick(entry.earlier)).key));
    },
    delete: (tab) => {
      const entry = this.pick(tab.visit.shelf.entries());
      if (!entry) return;
      const [kept, undo] = [this.onShelf().find(entry.key), tab.visit.delete(entry.key)];
      for (const { disk } of [entry, kept ?? entry].flatMap(({ latest, earlier }) => [latest, ...earlier])) {
        for (const each of [this.owed, ...this.tabs.map(({ pending }) => pending)]) each.delete(mark(disk));
      }
      const back = this.below(2) && mark(undo().latest.disk);
      if (this.saves.has(back)) tab.pending.add(back);
    },
    tab: () => this.tabs.length < MOST_TABS && this.open(),
    kill: (tab) => {
      this.tabs.splice(this.tabs.indexOf(tab), 1);
      this.build += Number(this.below(4) === 0);
      this.open(this.below(2) ? tab.session : undefined);
    },
    reload: (tab) => {
      const [isAlone, wouldLose, island] = [this.tabs.length === 1, tab.visit.wouldLose(), tab.visit.sitting.island()];
      const isKept = tab.visit.shelf.store.isKeeping();
      assert(!(isKept && wouldLose), "a loss was warned of, and there is none");
      this.settle();
      this.tabs.splice(this.tabs.indexOf(tab), 1);
      this.open(tab.session);
      if (isAlone && isKept && island) assert.equal(workOf(this.tabs[0].visit.sitting.island()), workOf(island), "unsaved work is gone");
    },
    storage: () => (this.storage.room = this.storage.room < Infinity ? Infinity : this.storage.used() + this.below(3000)),
  };

  /** A save is owed from when its tab's page no longer says that storage is full. */
  settle() {
    for (const tab of this.tabs) {
      // It may be written before that.
      for (const old of tab.replaced) this.owed.delete(old);
      tab.replaced.clear();
      this.seen.full ||= !tab.visit.shelf.store.isKeeping();
      if (!tab.visit.shelf.store.isKeeping()) continue;
      for (const save of tab.pending) this.owed.add(save);
      tab.pending.clear();
    }
  }

  check() {
    this.settle();
    const disks = this.onShelf().entries().flatMap(({ latest, earlier }) => [latest, ...earlier].map(({ disk }) => fromStored(disk)));
    assert.deepEqual([...this.owed].filter((save) => !disks.some((disk) => markOf(disk) === save)), [], "saves are missing");
  }
}

test("after random play, saves, painting, options, imports, deletions, tabs, kills and full storage, no save is missing", () => {
  const seen = { saves: 0 };
  mock.timers.enable({ apis: ["Date"] });
  for (let seed = 1; seed <= RUNS; seed++) {
    const [run, done] = [new Run(seed, seen), []];
    mock.method(crypto, "getRandomValues", (numbers) => numbers.map(() => run.below(1 << 24)));
    run.open();
    try {
      while (done.length < STEPS) {
        const [step, tab] = [run.pick([...Object.keys(run.steps), "play", "play", "play", "save", "save"]), run.below(run.tabs.length)];
        done.push(`${step} ${tab}`);
        mock.timers.tick(1 + run.below(200_000));
        run.steps[step](run.tabs[tab]);
        run.check();
      }
    } catch (error) {
      assert.fail(`seed ${seed}, after ${done.join(", ")}: ${error.stack}`);
    }
  }
  assert(seen.saves > RUNS && seen.branched && seen.painted && seen.full, JSON.stringify(seen));
});

// Every world that was ever played. Each has a key of its own, so that two tabs never write over each other's.

import { examine, markOf, optionsOf, worldIn } from "./disk";
import { parsePause, type Pause } from "./pause";
import { type Feats, featsAfter } from "./results";
import { freshId, fromStored, type Store, type Stored } from "./storage";
import { isSpaced, type Version, withVersion } from "./versions";

const WORLD = "campcraft-world-";
const PAUSE = "campcraft-pause-";
/** WASM-4's own key, so that a world saved by its bare page is found here, and the other way round. */
const DISK = "campcraft-disk";
/** Which of the shelf's worlds that is, and the mark of what this page last put there. */
const PLAYING = "campcraft-playing";
const KNOWN = "campcraft-known-disk";
export const OPTIONS = "campcraft-options";

export const LONGEST_NAME = 40;
const MOST_MARKS = 16;

export interface Entry {
  key: string;
  name: string;
  latest: Version;
  /** The newest first. */
  earlier: Version[];
  /** The mark of the file or link that it came from, and then of those that were made of it. */
  marks?: number[];
  /** The world that it was an earlier version of. */
  from?: { name: string; time: number };
  /** It was begun from the title, and nothing has been done in it. It goes when it is left. */
  isGlimpse?: boolean;
  feats?: Feats | undefined;
}

const isVersion = (it: Partial<Version> | null | undefined) => typeof it?.time === "number" && typeof it.disk === "string";
export const mark = (disk: Stored) => markOf(fromStored(disk));
const pauseKey = (key: string) => PAUSE + key.slice(WORLD.length);
const freshKey = () => WORLD + freshId();

export function modeOf(disk: Stored): string {
  return worldIn(fromStored(disk))?.mode ?? "Unreadable";
}

export class Shelf {
  constructor(readonly store: Store) {}

  /** What other code has left under our prefix is passed over, and stays. */
  find(key: string | undefined): Entry | undefined {
    try {
      const entry = { ...(JSON.parse(this.store.get(key ?? "") ?? "") as Entry), key: key ?? "" };
      return typeof entry.name === "string" && [entry.latest, ...entry.earlier].every(isVersion) ? entry : undefined;
    } catch {
      return undefined;
    }
  }

  /** The most recently saved first. */
  entries(): Entry[] {
    const found = this.store.keys(WORLD).flatMap((key) => this.find(key) ?? []);
    return found.sort((a, b) => b.latest.time - a.latest.time);
  }

  put({ key, ...entry }: Entry): Entry {
    this.store.set(key, JSON.stringify(entry), { aside: freshKey });
    return { key, ...entry };
  }

  /** With a number after it, if it is taken. */
  freeName(wanted: string): string {
    const [stem, taken] = [Array.from(wanted).slice(0, LONGEST_NAME).join(""), new Set(this.entries().map(({ name }) => name))];
    let name = stem;
    for (let count = 2; taken.has(name); count++) name = `${stem} ${String(count)}`;
    return name;
  }

  /** A world of its own. */
  add(disk: Stored, wanted: string, more: Partial<Entry> = {}): Entry {
    return this.put({ ...more, key: freshKey(), name: this.freeName(wanted), latest: { time: Date.now(), disk }, earlier: [] });
  }

  /** The save that was the latest stays among the earlier if it is due, or if the player never chose to replace it. */
  save(entry: Entry, disk: Stored, { isAsked }: { isAsked: boolean }): Entry {
    const stays = entry.latest.disk !== disk && (!isAsked || isSpaced(entry.latest, entry.earlier));
    const earlier = stays ? withVersion(entry.latest, entry.earlier) : entry.earlier;
    return this.put({ ...entry, latest: { time: Date.now(), disk }, earlier, isGlimpse: false, feats: featsAfter(entry.feats, entry.latest.disk, disk) });
  }

  /** Returns the way to undo that. */
  delete(entry: Entry): () => Entry {
    const pause = this.pauseOf(entry.key);
    if (this.store.get(PLAYING) === entry.key) [DISK, PLAYING].forEach(this.store.remove.bind(this.store));
    this.setPause(entry.key, undefined);
    this.store.remove(entry.key);
    return () => {
      // Another tab may have gone on playing it.
      const back = this.put({ ...entry, key: this.find(entry.key) ? freshKey() : entry.key });
      this.setPause(back.key, pause);
      return back;
    };
  }

  pauseOf = (key: string) => parsePause(this.store.get(pauseKey(key)));

  setPause(key: string, pause: Pause | undefined): void {
    if (pause) this.store.set(pauseKey(key), JSON.stringify(pause), { isBulky: true });
    else this.store.remove(pauseKey(key));
  }

  /** Its pause, unless something that knows of none has saved the world since. */
  livePause({ key, latest }: Entry): Pause | undefined {
    const pause = this.pauseOf(key);
    return pause?.after === mark(latest.disk) ? pause : undefined;
  }

  /** Ends a pause that can't be taken up again, and keeps its unsaved work among the earlier versions. */
  setAside(entry: Entry): Entry {
    const { island, isUnsaved, time = 0 } = this.pauseOf(entry.key) ?? {};
    const kept = island && isUnsaved ? this.put({ ...entry, earlier: withVersion({ time, disk: island }, entry.earlier) }) : entry;
    if (this.store.isKeeping()) this.setPause(entry.key, undefined);
    return kept;
  }

  /** The world as it was last seen. */
  newest(entry: Entry): Version {
    const pause = this.livePause(entry);
    return pause?.island ? { time: pause.time, disk: pause.island } : entry.latest;
  }

  /** Each save that is on the shelf, by its mark, and a world that has it. */
  holders(): Map<number, Entry> {
    const versions = (entry: Entry) => [...entry.earlier, entry.latest, this.newest(entry)];
    return new Map(this.entries().reverse().flatMap((entry) => versions(entry).map(({ disk }) => [mark(disk), entry] as const)));
  }

  /** The world that has this save, or that came from it, or that it was made of. */
  known(disk: Stored): Entry | undefined {
    const wanted = mark(disk);
    return this.entries().find(({ marks }) => marks?.includes(wanted)) ?? this.holders().get(wanted);
  }

  /** Notes that `disk` has left as a file or a link, so that it is known if it comes back. */
  remember(entry: Entry, disk: Stored): void {
    const [first, ...later] = new Set([...(entry.marks ?? []), mark(disk)]);
    this.put({ ...entry, isGlimpse: false, marks: [first ?? 0, ...later.slice(1 - MOST_MARKS)] });
  }

  /** An earlier version is played as a world of its own, so that the latest stays as it is. */
  branchOff(entry: Entry, { disk, time }: Version): Entry {
    const isUntouched = (it: Entry) => it.from && it.latest.disk === disk && !this.pauseOf(it.key)?.isUnsaved;
    return this.entries().find(isUntouched) ?? this.add(disk, `Earlier ${entry.name}`, { from: { name: entry.name, time }, feats: entry.feats && { hardness: entry.feats.hardness } });
  }

  /** The world that the page opens with. */
  current = () => this.find(this.store.get(PLAYING));

  makeCurrent(entry: Entry): void {
    this.takeLeftOver();
    this.setOptions(this.options());
    const values = { [DISK]: entry.latest.disk, [KNOWN]: String(mark(entry.latest.disk)), [PLAYING]: entry.key };
    for (const [key, value] of Object.entries(values)) if (this.store.get(key) !== value) this.store.set(key, value);
  }

  /** Shelves a disk that a page without a shelf, or an older one, has left. Returns its world, if there was one. */
  takeLeftOver(): Entry | undefined {
    const stored = this.store.get(DISK) ?? "";
    const contents = examine(fromStored(stored));
    if (contents.holds === "nothing" || this.store.get(KNOWN) === String(mark(stored))) return undefined;
    const last = this.current();
    const lastWorld = worldIn(fromStored(last?.latest.disk ?? ""));
    // Classic worlds with no number can't be told apart, so each is kept.
    const isLast = contents.holds === "world" && contents.number !== 0 && contents.number === lastWorld?.number && contents.mode === lastWorld.mode;
    const holder = last && mark(last.latest.disk) === mark(stored) ? last : this.holders().get(mark(stored));
    return holder ?? (last && isLast ? this.save(last, stored, { isAsked: false }) : this.add(stored, modeOf(stored)));
  }

  /** The player's, as a disk has them. Before the page kept any, they were the disk's. */
  options = () => Number(this.store.get(OPTIONS) ?? optionsOf(fromStored(this.store.get(DISK) ?? ""))) | 0;

  setOptions(options: number): void {
    if (this.store.get(OPTIONS) !== String(options)) this.store.set(OPTIONS, String(options));
  }
}

// No world is lost: not to another world, another tab, a full browser or a stray key.

import assert from "node:assert/strict";
import { DISK_KEY, disk, inChromium, stored } from "./tab.mjs";

const ADVENTURE = disk("saves/campcraft/adventure-1");
const FORMAT_2 = disk("saves/campcraft/format-2");
const OPTIONS_TAB = [98, 16];
const MINUTE = 60_000;

inChromium("a world that WASM-4's bare page stored is on the shelf, once, and Continue opens it", async (profile) => {
  const worlds = [[ADVENTURE, "Adventure"], [FORMAT_2, "Adventure"], [disk("saves/06-house"), "Classic"]];
  for (const [bytes, name] of worlds) {
    const tab = await (await profile()).holding(bytes);
    assert.deepEqual(await (await tab.reload()).names(), [name]);
    assert.equal(stored(await tab.exported(name)), stored(bytes));
    await (await tab.press("x")).holdPickaxe();
    await tab.press("x");
    assert.notEqual(await tab.storedDisk(), stored(bytes));
    assert.deepEqual(await tab.names(), [name]);
  }
});

inChromium("a world that is replaced in the game can be played again from the shelf", async (profile) => {
  const tab = await (await profile()).holding(ADVENTURE);
  await (await tab.press("ArrowDown", "ArrowDown", "x")).walkToFireAndSave();
  await tab.press("ArrowDown", ["x", 60]);
  assert.deepEqual(await tab.names(), ["Classic", "Adventure"]);
  await tab.press("ArrowUp");
  await tab.click("Play", tab.world("Adventure"));
  assert.match(await tab.answer("Play anyway"), /will be lost/);
  await tab.started();
  assert.equal(await tab.storedDisk(), stored(ADVENTURE));
  await tab.press("x", "x");
  assert.deepEqual(await tab.names(), ["Adventure", "Classic"]);
});

inChromium("two tabs that each save a new world keep both", async (profile) => {
  const { open } = await profile();
  const [first, second] = [await open(), await open()];
  await (await first.press("x", "x")).walkToFireAndSave();
  const adventure = await first.storedDisk();
  await (await second.press("ArrowDown", "x")).walkToFireAndSave();
  assert.deepEqual(await (await first.reload()).names(), ["Classic", "Adventure"]);
  assert.equal(stored(await first.exported("Adventure")), adventure);
});

inChromium("an old tab's dawn is kept beside a newer save, and leaves it alone", async (profile) => {
  const { open, holding } = await profile();
  const old = await holding(disk("replays/faults/dawn-breaks-line"));
  const newer = await (await open()).press("x");
  const saved = await (await newer.frames(200)).storedDisk();
  await (await old.press("x", "ArrowUp")).frames(200);
  assert.match(await old.answer("OK"), /later save/);
  assert.equal(await old.storedDisk(), saved);
  assert.deepEqual(await old.names(), ["Adventure 2", "Adventure"]);
  assert.equal(stored(await old.exported("Adventure")), saved);
});

inChromium("an option changed in an old tab brings no old world back", async (profile) => {
  const { open } = await profile();
  const [old, newer] = [await open(), await open()];
  const saved = await (await (await newer.press("x", "x")).walkToFireAndSave()).storedDisk();
  await old.press("ArrowUp", "ArrowUp", "x", "x");
  assert.deepEqual([await old.storedDisk(), await old.names()], [saved, ["Adventure"]]);
});

inChromium("a save that the browser has no room for says so, and offers the file", async (profile) => {
  const tab = await (await profile()).open();
  await tab.page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await (await tab.press("ArrowDown", "x")).walkToFireAndSave();
  let words;
  const file = await tab.download(async () => (words = await tab.answer("Download")));
  assert.match(words, /^Not saved: the browser's storage is full/);
  assert.deepEqual([await tab.storedDisk(), await tab.names()], [null, []]);

  const elsewhere = await (await profile()).open();
  await elsewhere.import("rescued.disk", file);
  assert.match(await elsewhere.answer("Later"), /"rescued" is on your shelf/);
});

inChromium("with storage blocked the game still plays, and a save says so", async (profile) => {
  const { context, open } = await profile();
  await context.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  const tab = await (await (await open()).press("ArrowDown", "x")).walkToFireAndSave();
  assert.match(await tab.answer("Not now"), /^Not saved/);
});

inChromium("R, 2 and 4 do nothing", async (profile) => {
  const { holding } = await profile();
  const [tried, spared] = [await holding(ADVENTURE), await holding(ADVENTURE)];
  await tried.press("x", "2", ["ArrowLeft", 20], "4", "r", "R");
  await spared.press("x", "9", ["ArrowLeft", 20], "9", "9", "9");
  assert.equal(await tried.screen(), await spared.screen());
});

inChromium("leaving asks first only after play that is not saved", async (profile) => {
  const tab = await (await profile()).holding(ADVENTURE);
  const asks = async () => {
    let asked = false;
    tab.page.once("dialog", (dialog) => {
      asked = true;
      dialog.accept();
    });
    await tab.page.reload();
    tab.page.removeAllListeners("dialog");
    await tab.started();
    return asked;
  };
  assert.equal(await asks(), false);
  await tab.press("x", ["x", 10]);
  assert.equal(await asks(), false);
  await tab.press("x", "x", "ArrowUp");
  assert.equal(await asks(), true);
  await (await tab.press("x", "z")).page.mouse.click(...(await tab.place(...OPTIONS_TAB)));
  const before = await (await tab.frames(5)).storedDisk();
  await tab.press("x");
  assert.notEqual(await tab.storedDisk(), before, "an option was written");
  assert.equal(await asks(), true);
});

inChromium("a few earlier versions are kept, spaced out in time, and one can be played", async (profile) => {
  const tab = await (await profile()).holding(ADVENTURE);
  await tab.press("x");
  const start = Date.now();
  for (let save = 1; save <= 30; save++) {
    await tab.page.evaluate((now) => (Date.now = () => now), start + save * 3 * MINUTE);
    await tab.press("x");
  }
  const [[, entry]] = Object.entries(await tab.storage()).filter(([key]) => key.startsWith("campcraft-world-"));
  const times = JSON.parse(entry).earlier.map(({ time }) => time);
  assert.equal(times.length, 4);
  assert(times.slice(1).every((time, newer) => times[newer] - time >= 5 * MINUTE));

  await tab.world("Adventure").locator("summary").click({ force: true });
  await tab.click("Play", tab.world("Adventure").locator("li").last());
  assert.equal((await tab.storage())[DISK_KEY], stored(ADVENTURE));
  await (await tab.started()).press("x", "x");
  await tab.answer("OK");
  assert.deepEqual((await tab.names()).sort(), ["Adventure", "Adventure 2"]);
});

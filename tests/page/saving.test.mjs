// No world is lost: not to another world, another tab, a full browser or a stray key.

import assert from "node:assert/strict";
import { YARD, disk, inChromium, isSameSave, stored, unstored, wallsIn } from "./tab.mjs";

const ADVENTURE = disk("saves/campcraft/adventure-1");
const FORMAT_2 = disk("saves/campcraft/format-2");
const MINUTE = 60_000;

function fillStorage() {
  for (let size = 1 << 22, key = 0; size >= 1; key++) {
    try {
      localStorage.setItem(key, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

function blockStorage() {
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  }
}

inChromium("a world that WASM-4's bare page stored is on the shelf, once, and Continue opens it", async (profile) => {
  const worlds = [[ADVENTURE, "Adventure"], [FORMAT_2, "Adventure"], [disk("saves/06-house"), "Classic"]];
  for (const [bytes, name] of worlds) {
    const tab = await (await profile()).holding(bytes);
    assert.deepEqual(await (await tab.reload()).names(), [name]);
    assert.equal(stored(await tab.exported(name)), stored(bytes));
    await (await tab.press("x")).holdPickaxe();
    // No time passes in Classic, so the hero turns to make the save a new one.
    await tab.press(...(name === "Classic" ? ["ArrowUp"] : []), "x");
    assert.notEqual(await tab.storedDisk(), stored(bytes));
    assert.deepEqual(await tab.names(), [name]);
  }
});

inChromium("a second world saves with no question, outlives the first's deletion, and is not kept-marked", async (profile) => {
  const tab = await (await profile()).holding(ADVENTURE);
  await tab.press("ArrowDown", "ArrowDown", "ArrowDown", "x");
  await tab.click("Delete", tab.world("Adventure"));
  await tab.answer("Delete");
  const before = await tab.storedDisk();
  await tab.walkToFireAndSave();
  assert.deepEqual(await tab.names(), ["Farm"]);
  assert.notEqual(await tab.storedDisk(), before);
  assert.equal(unstored(await tab.storedDisk())[951], 0);
  assert.equal((await tab.exported("Farm"))[951], 0);
});

inChromium("New world and Play each lead past the title, and lose nothing of the world that is left", async (profile) => {
  const tab = await (await profile()).holding(YARD);
  const built = await (await (await tab.play("Classic")).build("ArrowUp")).exported("Classic");
  assert.equal(wallsIn(built), 2);
  for (const mode of ["Adventure", "Farm", "Frog", "Classic"]) {
    await tab.click("New world");
    await tab.answer(mode);
    await tab.frames(1);
  }
  assert.deepEqual((await tab.names()).sort(), ["Adventure", "Classic", "Classic 2", "Farm", "Frog"]);
  assert.match(await tab.world("Frog").locator("p").first().textContent(), /^Frog/);
  assert.equal(wallsIn(await (await (await tab.play("Classic")).build("ArrowLeft")).exported("Classic")), 1);
});

inChromium("a world that was only looked at leaves no card", async (profile) => {
  const tab = await (await profile()).holding(ADVENTURE);
  await tab.press("ArrowDown", "ArrowDown", "ArrowDown", "x", ["ArrowLeft", 20]);
  assert.deepEqual(await (await tab.play("Adventure")).names(), ["Adventure"]);
});

inChromium("two Adventures begun on the same frame of two visits are two worlds", async (profile) => {
  const { open, holding } = await profile();
  const tabs = [await holding(YARD), await open()];
  const saves = [];
  for (const tab of tabs) saves.push(await (await (await tab.press("ArrowDown", "x", "x")).walkToFireAndSave()).storedDisk());
  assert.deepEqual(...saves.map((save) => unstored(save).subarray(954, 956)), "they are on one island");
  assert.deepEqual((await tabs[1].names()).sort(), ["Adventure", "Adventure 2", "Classic"]);
});

inChromium("two tabs that save one world keep both saves, and a reload comes back to its own", async (profile) => {
  const { open, holding } = await profile();
  const [first, second] = [await holding(YARD), await open()];
  const theirs = await (await (await (await second.press("x")).build("ArrowLeft")).saveAtFire()).storedDisk();
  await (await (await first.press("x")).build("ArrowUp")).saveAtFire();
  assert.match(await first.line(), /Another tab has saved this world, so yours goes on as "Classic 2"/);
  const ours = await (await first.press("ArrowRight", "x")).storedDisk();
  await second.page.close();
  await first.reload();
  assert.deepEqual([await first.storedDisk(), await first.names()], [ours, ["Classic 2", "Classic"]]);
  assert((await first.saves()).includes(theirs));
});

inChromium("an option is the same in every world and tab, and doubles none", async (profile) => {
  const { open, holding } = await profile();
  const first = await (await (await (await holding(YARD)).press("x")).build("ArrowUp")).frames(200);
  const second = await (await (await open()).resume()).toggleMusic();
  await (await first.build("ArrowLeft")).saveAtFire();
  await (await second.frames(200)).hide();
  assert.deepEqual([await first.names(), await first.hasMusic()], [["Classic"], false]);
  assert.equal(wallsIn(unstored(await first.storedDisk())), 1);

  await first.import("other.disk", ADVENTURE);
  await first.answer("Play it");
  assert.equal(await (await first.frames(1)).hasMusic(), false);
  assert.equal(await (await (await (await first.reload()).resume()).frames(1)).hasMusic(), false);
});

for (const [trouble, cause] of [["full", fillStorage], ["blocked", blockStorage]]) {
  inChromium(`with storage ${trouble} a file plays and saves, with one quiet line and a way to download`, async (profile) => {
    const { context, open } = await profile();
    await context.addInitScript(cause);
    const tab = await open();
    await tab.import("rescued.disk", YARD);
    await tab.answer("Play it");
    await (await tab.build("ArrowUp")).saveAtFire();
    assert.match(await tab.line(), /storage is full or blocked/);
    assert.equal(wallsIn(await tab.download(() => tab.click("Download"))), 2);

    await tab.import("cavern.disk", disk("saves/campcraft/format-2-frog"));
    await tab.answer("Play it");
    await (await tab.holdPickaxe()).press(["ArrowDown", 5], "x", ["ArrowRight", 30]);
    assert.equal(await (await tab.frames(700)).page.locator("dialog").count(), 0);
    assert.equal((await tab.reload()).hasAsked, true);
  });
}

inChromium("what waited while storage was full is kept once there is room", async (profile) => {
  const tab = await (await (await profile()).holding(YARD)).press("x");
  await tab.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("pause")).forEach((key) => localStorage.removeItem(key)));
  await tab.page.evaluate(fillStorage);
  await (await tab.build("ArrowUp")).saveAtFire();
  assert.match(await tab.line(), /storage is full/);
  await tab.page.evaluate(() => localStorage.removeItem("0"));
  await tab.frames(200);
  assert.equal(await tab.line(), "");
  assert.equal(wallsIn(unstored(await (await tab.reload()).storedDisk())), 2);
  assert.equal(tab.hasAsked, false);
});

inChromium("R, 2 and 4 do nothing", async (profile) => {
  const [tried, spared] = [await (await profile()).holding(ADVENTURE), await (await profile()).holding(ADVENTURE)];
  await tried.press("x", "2", ["ArrowLeft", 20], "4", "r", "R");
  await spared.press("x", "9", ["ArrowLeft", 20], "9", "9", "9");
  assert.equal(await tried.screen(), await spared.screen());
});

inChromium("a few earlier versions are kept, and playing one leaves the latest untouched", async (profile) => {
  const tab = await (await profile()).holding(ADVENTURE);
  await tab.press("x");
  const start = Date.now();
  for (let save = 1; save <= 30; save++) {
    await tab.page.evaluate((now) => (Date.now = () => now), start + save * 3 * MINUTE);
    await tab.press("x");
  }
  const [[, entry]] = Object.entries(await tab.storage()).filter(([key]) => key.startsWith("campcraft-world-"));
  const { earlier, latest } = JSON.parse(entry);
  assert.equal(earlier.length, 4);
  assert(earlier.slice(1).every(({ time }, newer) => earlier[newer].time - time >= 5 * MINUTE));

  for (let twice = 0; twice < 2; twice++) {
    await tab.world("Adventure").locator("summary").click({ force: true });
    await tab.click("Play", tab.world("Adventure").locator("li").last());
  }
  assert(isSameSave(unstored(await tab.storedDisk()), ADVENTURE));
  await (await tab.toggleMusic()).reload();
  assert.deepEqual((await tab.names()).sort(), ["Adventure", "Earlier Adventure"]);
  assert.match(await tab.world("Earlier Adventure").textContent(), /From an earlier version of "Adventure"/);
  assert((await tab.saves()).includes(latest.disk));
});

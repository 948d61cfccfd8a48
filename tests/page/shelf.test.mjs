// Renaming, deleting, importing and linking.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import crc16 from "crc/calculators/crc16ccitt";
import { folderFor, until } from "../runtimes/scenario.mjs";
import { PAGE, YARD, disk, inChromium, stored, wallsIn } from "./tab.mjs";

const ADVENTURE = disk("saves/campcraft/adventure-1");
const HOUSE = disk("saves/06-house");
const changed = (bytes, at, value) => Buffer.from(bytes).fill(value, at, at + 1);

function inFormat(format) {
  const bytes = changed(ADVENTURE, 950, (ADVENTURE[950] & 0xf0) | format);
  bytes.writeUInt16BE(crc16(bytes.subarray(0, 1022)), 1022);
  return bytes;
}

inChromium("a name stays text, and typing it presses nothing in the game", async (profile) => {
  const tab = await (await profile()).holding(ADVENTURE);
  const [name, title] = ["<img src=x onerror=alert(1)> xz R24", await tab.screen()];
  await tab.click("Rename");
  await tab.page.keyboard.type(name);
  assert.equal(await (await tab.frames(30)).screen(), title);
  await tab.page.keyboard.press("Enter");
  await tab.world(name).waitFor();
  assert.deepEqual(await (await tab.reload()).names(), [name]);
  assert.equal(await tab.page.locator("#shelf h3 img").count(), 0);
});

inChromium("deleting asks first, and the world stays deleted", async (profile) => {
  const tab = await (await profile()).holding(ADVENTURE);
  await tab.click("Delete");
  assert.match(await tab.answer("Cancel"), /Delete "Adventure"/);
  assert.deepEqual(await tab.names(), ["Adventure"]);
  await tab.click("Delete");
  await tab.answer("Delete");
  assert.deepEqual([await (await tab.reload()).names(), await tab.storedDisk()], [[], null]);
});

inChromium("a deletion can be undone, unsaved work and all", async (profile) => {
  const tab = await (await (await (await profile()).holding(YARD)).press("x")).build("ArrowUp");
  await tab.click("Delete");
  await tab.answer("Delete");
  assert.deepEqual(await (await tab.frames(200)).names(), []);
  await tab.click("Undo");
  assert.equal(wallsIn(await (await tab.reload()).exported("Classic")), 2);
});

inChromium("a newer disk that the bare page left is kept, but can't be played", async (profile) => {
  const tab = await (await profile()).holding(inFormat(3));
  assert.equal(await tab.world("Unreadable").getByRole("button", { name: "Play" }).count(), 0);
  await (await tab.press("x", "x")).walkToFireAndSave();
  assert.deepEqual(await tab.exported("Unreadable"), inFormat(3));
});

inChromium("a disk is imported by the button or by a drop, Minicraft's too, and replaces nothing", async (profile, t) => {
  const tab = await (await profile()).holding(ADVENTURE);
  await tab.import("house.disk", HOUSE);
  await tab.answer("Later");
  await tab.drop("dense.disk", disk("saves/16-dense"));
  await tab.answer("Later");
  assert.deepEqual([await tab.names(), await tab.storedDisk()], [["dense", "house", "Adventure"], stored(ADVENTURE)]);
  await tab.click("Play", tab.world("house"));
  assert.equal(await (await tab.started()).storedDisk(), stored(HOUSE));
  await tab.page.screenshot({ path: path.join(folderFor(t), "desktop.png") });
});

inChromium("a wrong file gets a message that names the cause", async (profile) => {
  const tab = await (await profile()).open();
  for (const [bytes, cause] of [
    [Buffer.alloc(5_000_000, 1), /has 5,000,000 bytes, and a disk holds 1,024/],
    [Buffer.alloc(0), /it is empty/],
    [Buffer.from("HISCORE 9000"), /not a save of Campcraft or Minicraft/],
    [HOUSE.subarray(0, 900), /cut short/],
    [ADVENTURE.subarray(0, 1000), /cut short/],
    [changed(ADVENTURE, 500, 0x55), /damaged/],
    [changed(HOUSE, 946, 50), /off the map/],
    [inFormat(3), /from a newer version/],
  ]) {
    await tab.import("wrong.disk", bytes);
    assert.match(await tab.answer("OK"), cause);
  }
  assert.deepEqual(await tab.storage(), {});
});

async function linkTo(profile, bytes) {
  const tab = await (await profile()).holding(bytes);
  await tab.click("Link");
  return tab.page.getByLabel("Link", { exact: true }).inputValue();
}

inChromium("a link opened in a fresh profile gives the same world, once", async (profile) => {
  for (const bytes of [ADVENTURE, HOUSE]) {
    const tab = await (await profile()).open(await linkTo(profile, bytes));
    await tab.answer("Play it");
    await until("the world to be put in", async () => (await tab.storedDisk()) === stored(bytes));
    assert.deepEqual(await (await tab.reload()).names(), ["Shared world"]);
  }
});

inChromium("the same link or file again is the world that it made, however far that has come", async (profile) => {
  const [link, tab] = [await linkTo(profile, YARD), await (await profile()).open()];
  await tab.page.goto(link);
  await tab.answer("Play it");
  await (await tab.build("ArrowUp")).saveAtFire();
  await tab.page.goto(link);
  assert.match(await tab.answer("Play it"), /You already have this world, as "Shared world"/);
  const exported = await (await tab.build("ArrowLeft")).exported("Shared world");
  await tab.build("ArrowRight");
  for (const file of [YARD, exported]) {
    await tab.import("again.disk", file);
    await tab.answer("Later");
  }
  assert.deepEqual(await tab.names(), ["Shared world"]);

  await tab.import("again.disk", YARD);
  await tab.answer("Add a fresh copy");
  assert.equal(wallsIn(await (await tab.frames(1)).exported("again")), 3);
});

inChromium("a link holds the world as it is on the screen", async (profile) => {
  const tab = await (await (await (await profile()).holding(YARD)).press("x")).build("ArrowUp");
  const elsewhere = await (await profile()).open((await tab.link("Classic")).link);
  await elsewhere.answer("Later");
  assert.equal(wallsIn(await elsewhere.exported("Shared world")), 2);
});

inChromium("a cut or altered link says so, and adds nothing", async (profile) => {
  const [link, tab] = [await linkTo(profile, HOUSE), await (await profile()).open()];
  const altered = link.slice(0, -600) + (link.at(-600) === "A" ? "B" : "A") + link.slice(-599);
  for (const bad of [link.slice(0, -1), link.slice(0, -400), altered, link + link.slice(-900), `${PAGE}#world=<b>%`, `${PAGE}#world`]) {
    await tab.page.goto(bad);
    assert.match(await tab.answer("OK"), /cut or altered/);
  }
  assert.deepEqual(await tab.storage(), {});
});

inChromium("the keys alone reach the shelf, and come back to the game", async (profile) => {
  const tab = await (await profile({ viewport: { width: 640, height: 640 } })).holding(ADVENTURE);
  const focus = () => tab.page.evaluate(() => document.activeElement.textContent);
  const title = await tab.screen();
  await tab.press("Enter", ...Array(6).fill("ArrowDown"), "Tab", "Tab", "Tab");
  assert.equal(await focus(), "Export");
  assert((await tab.download(() => tab.press("x"))).equals(ADVENTURE));
  assert.equal(await tab.screen(), title);
  await tab.press("Escape", "x", "x");
  assert.notEqual(await tab.storedDisk(), stored(ADVENTURE));
});

inChromium("the button goes to full screen and back", async (profile) => {
  const tab = await (await profile()).open();
  for (const isFull of [true, false]) {
    await tab.click("Full screen");
    await until("the screen to change", async () => (await tab.page.evaluate(() => !!document.fullscreenElement)) === isFull);
  }
});

inChromium("a cavern is shown as Frog, in its own colours, and saves itself as the same world", async (profile) => {
  const cavern = disk("saves/campcraft/format-2-frog");
  const tab = await (await profile()).holding(cavern);
  assert.deepEqual(await tab.world("Frog").locator("p").allTextContents(), ["Frog", "No chest yet"]);
  assert.equal(await tab.cornerOf("Frog"), 0x150f1a);

  await (await tab.press("x")).holdPickaxe();
  await tab.page.keyboard.down("ArrowDown");
  await tab.press("x");
  await tab.page.keyboard.up("ArrowDown");
  assert.notEqual(await (await tab.frames(600)).storedDisk(), stored(cavern));
  assert.deepEqual(await tab.names(), ["Frog"]);
});

inChromium("an Adventure's card has its sea, and says how far it has come", async (profile) => {
  const tab = await (await profile()).holding(disk("saves/campcraft/format-2"));
  assert.deepEqual(await tab.world("Adventure").locator("p").allTextContents(), ["Adventure", "Day 7\nRaid 3 of 4"]);
  assert.equal(await tab.cornerOf("Adventure"), 0x2f6f73);
  assert(fs.statSync("dist/campcraft.html").size < 600_000);
});

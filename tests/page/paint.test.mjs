// Paint in the browser: by mouse, keys and fingers, and what it does to the shelf.

import assert from "node:assert/strict";
import { sheetOf } from "../../web/src/sheet.ts";
import { until } from "../runtimes/scenario.mjs";
import { sceneIn } from "./studio.mjs";
import { YARD, disk, inChromium, isSameSave, phone, wallsIn } from "./tab.mjs";

const scene = async (tab, name, ...box) => sceneIn((await tab.versionsOf(name))[0], ...box);
const isPainting = (tab) => tab.page.locator("#easel").isVisible();

inChromium("by mouse, a house becomes a street, is played and painted on, and outlives a killed tab", async (profile) => {
  const { open } = await profile();
  const tab = await open();
  for (const step of ["Paint an island", "Box", [[1, 1], [3, 3]], "Roof", "Fill", [[2, 2]], "Select", [[1, 1], [3, 3]], "Copy", "Copy", "Hero", [[2, 2]]]) {
    await (Array.isArray(step) ? tab.stroke(...step) : tab.click(step));
  }
  const street = "###.###.### #^#.#^#.#^# ###.###.###";
  assert.equal(await scene(tab, "Painting", 1, 1, 11, 3), street);
  assert.equal(sheetOf((await tab.versionsOf("Painting"))[0]).hero, 2);

  await tab.click("Play");
  assert.deepEqual([await isPainting(tab), await tab.isPaused()], [false, false]);
  await (await tab.press("ArrowLeft")).press("p");
  for (const name of ["Undo", "Undo", "Redo", "Brush"]) await tab.click(name);
  await tab.page.mouse.click(...(await tab.tile([1, 1])), { button: "right" });
  await tab.kill();
  const next = await open();
  assert.deepEqual([await scene(next, "Painting", 1, 1, 11, 3), await next.names()], [`.${street.slice(1)}`, ["Painting"]]);
});

inChromium("by keys alone, with the shortcuts of a paint program", async (profile) => {
  const tab = await (await profile()).open();
  const keys = async (...presses) => {
    for (const key of presses.flat()) await tab.page.keyboard.press(key);
  };
  const [right, down] = ["ArrowRight", "ArrowDown"].map((key) => (count) => Array(count).fill(key));
  await keys("Enter", down(4), "ArrowRight", "Enter", "Control+ArrowUp", "r", "Enter", right(2), down(2), "Enter", "2", "b", "ArrowRight");
  await tab.page.keyboard.down("Space");
  await keys(right(1));
  await tab.page.keyboard.up("Space");
  assert.equal(await scene(tab, "Painting", 25, 20, 5, 3), "###.. #.#.. ###++");
  await keys("m", "Enter", "ArrowLeft", "Enter", "ArrowUp", "Control+d", "Delete", "Control+z", "Control+z", "Control+Shift+z", "Escape");
  assert.equal(await scene(tab, "Painting", 25, 20, 8, 3), "###..... #.#++.++ ###.....");
  await keys("Escape");
  assert.deepEqual([await isPainting(tab), await tab.page.evaluate(() => document.activeElement.textContent)], [false, "Play"]);
});

inChromium("Alt picks, Ctrl drags a copy, the wheel zooms round the pointer, Space pans, and a pad paints", async (profile) => {
  const tab = await (await profile()).open();
  const { keyboard, mouse } = tab.page;
  const holding = async (key, ...tiles) => {
    await keyboard.down(key);
    await tab.stroke(...tiles);
    await keyboard.up(key);
  };
  await tab.click("Paint an island");
  await (await tab.stroke([1, 1])).click("Roof");
  await holding("Alt", [1, 1]);
  await (await tab.stroke([2, 1])).click("Select");
  await tab.stroke([1, 1], [2, 1]);
  await holding("Control", [1, 1], [4, 1]);
  assert.equal(await scene(tab, "Painting", 0, 1, 7, 1), ".##.##.");

  await tab.click("Brush");
  await mouse.move(...(await tab.tile([10, 10])));
  await tab.page.locator("#canvas").dispatchEvent("wheel", { deltaY: -600, ...Object.fromEntries((await tab.tile([10, 10])).map((at, nth) => [nth ? "clientY" : "clientX", at])) });
  await holding("Space", [10, 10], [18, 10]);
  await tab.stroke([10, 10]);
  for (const down of [13, -1, 0, -1]) {
    const buttons = Array.from({ length: 17 }, (_, nth) => ({ pressed: nth === down }));
    await tab.page.evaluate((buttons) => (navigator.getGamepads = () => [{ index: 0, id: "pad", mapping: "standard", axes: [], buttons }]), buttons);
    await tab.frames(2);
  }
  assert.equal(await scene(tab, "Painting", 7, 10, 4, 2), ".#.. .#..");
});

inChromium("on a phone one finger paints, and two zoom and pan and leave no mark", async (profile) => {
  const { open, context } = await profile(phone(360, 640));
  const tab = await open();
  await tab.click("Menu");
  const { x, y } = await tab.page.getByRole("button", { name: "Paint an island" }).boundingBox();
  await tab.page.mouse.dblclick(x + 20, y + 20);
  const boxes = await tab.page.locator("#easel button:visible").evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
  assert(boxes.every(({ right, bottom, width, height }) => right <= 360 && bottom <= 640 && width >= 32 && height >= 40));
  const devtools = await context.newCDPSession(tab.page);
  const touch = async (type, ...tiles) => {
    const touchPoints = (await Promise.all(tiles.map((tile) => tab.tile(tile)))).map(([x, y], id) => ({ x, y, id }));
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  // Twice as large, with tile 20 where 25 was. So what was tile 25 to 31 is now 20 to 23.
  await touch("touchStart", [15, 20], [25, 20]);
  await touch("touchMove", [15, 25], [35, 25]);
  await touch("touchEnd");
  await touch("touchStart", [25, 25]);
  await touch("touchMove", [31, 25]);
  await touch("touchEnd");
  await until("the stroke", async () => (await scene(tab, "Painting", 0, 0, 50, 50)).includes("#"));
  assert.equal(await scene(tab, "Painting", 19, 20, 6, 1), ".####.");
  assert.equal((await scene(tab, "Painting", 0, 0, 50, 50)).match(/#/g).length, 4);
  // At once after a quick stroke.
  const undo = await tab.page.locator("#undo").boundingBox();
  await tab.page.touchscreen.tap(undo.x + 9, undo.y + 9);
  await until("the undo", async () => !(await scene(tab, "Painting", 0, 0, 50, 50)).includes("#"));
});

inChromium("the world as it was stays an earlier version, with what was built and not yet saved", async (profile) => {
  const tab = await (await (await profile()).holding(YARD)).press("x");
  await tab.build("ArrowUp");
  await tab.click("Paint", tab.page.locator("#bar"));
  await tab.click("Worlds");
  assert.equal((await tab.versionsOf("Classic")).length, 1);
  for (const y of [0, 1, 2]) {
    await tab.click("Paint", tab.world("Classic"));
    await (await tab.stroke([0, y], [1, y])).stroke([3, y]);
    await tab.click("Play");
  }
  const [latest, unsaved, saved, ...older] = await tab.versionsOf("Classic");
  assert.deepEqual([wallsIn(latest), wallsIn(unsaved), isSameSave(saved, YARD), older], [2, 2, true, []]);
  assert.deepEqual([sceneIn(latest, 0, 0, 2, 3), sceneIn(unsaved, 0, 0, 2, 3)], ["## ## ##", sceneIn(YARD, 0, 0, 2, 3)]);
  await (await tab.frames(20)).holdPickaxe();
  await tab.saveAtFire();
  assert.deepEqual([await scene(tab, "Classic", 0, 0, 2, 3), await tab.names()], ["## ## ##", ["Classic"]]);
});

inChromium("two tabs that paint one world each keep their work, and full storage is told of", async (profile) => {
  const { holding, open } = await profile();
  const [first, second] = [await holding(YARD), await open()];
  for (const tab of [first, second]) await tab.click("Paint", tab.world("Classic"));
  await first.stroke([0, 0]);
  await until("the other tab to see it", async () => (await second.versionsOf("Classic")).length > 1);
  await second.stroke([1, 0]);
  assert.match(await second.line(), /your painting is now "Classic 2"/);
  assert.deepEqual([await isPainting(await second.reload()), await second.page.locator("#paint-name").textContent()], [true, "Classic 2"]);
  assert.deepEqual([await scene(second, "Classic", 0, 0, 2, 1), await scene(second, "Classic 2", 0, 0, 2, 1)], ["#.", ".#"]);

  await first.page.evaluate(() => (Storage.prototype.setItem = () => { throw new Error("full"); }));
  await first.stroke([2, 0]);
  assert.match(await first.line(), /storage is full/);
  assert.equal(sceneIn(await first.download(() => first.click("Download")), 0, 0, 3, 1), "#.#");
});

inChromium("an Adventure is painted only as a Classic copy", async (profile) => {
  const adventure = disk("saves/campcraft/format-2");
  const tab = await (await profile()).holding(adventure);
  await tab.click("Paint", tab.world("Adventure"));
  assert.match(await tab.answer("Paint a copy"), /An Adventure is earned/);
  await (await tab.stroke([0, 0])).click("Worlds");
  assert.equal(await tab.world("Copy of Adventure").locator("p").first().textContent(), "Classic");
  assert.equal(await scene(tab, "Copy of Adventure", 0, 0, 50, 50), `#${sceneIn(adventure, 0, 0, 50, 50).slice(1)}`);
  assert.deepEqual(await tab.versionsOf("Adventure"), [adventure]);
});

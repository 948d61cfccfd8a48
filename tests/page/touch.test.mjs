// The page fits every phone, upright and sideways.

import assert from "node:assert/strict";
import path from "node:path";
import { SCREEN, folderFor } from "../runtimes/scenario.mjs";
import { disk, inChromium, phone } from "./tab.mjs";

const SLOTS = 8;
const SLOT_WIDTH = 15;
const SIZES = [[320, 454, 2], [375, 553, 2], [360, 640, 3], [390, 844, 3], [768, 1024, 2], [454, 320, 2], [667, 331, 2], [915, 412, 2.625]];

/** Runs in the page: the boxes of the game and of all that is drawn around it. */
function boxes() {
  const app = document.querySelector("wasm4-app").shadowRoot;
  const box = (element) => element.getBoundingClientRect().toJSON();
  const pad = app.querySelector("wasm4-virtual-gamepad").shadowRoot;
  const cross = box(pad.querySelector(".dpad"));
  const arms = { ...cross, left: cross.left - 39, right: cross.right + 42 };
  const others = [...pad.querySelectorAll(".action1, .action2"), document.querySelector("#bar")].map(box);
  return { game: box(app.querySelector("canvas")), controls: [arms, ...others] };
}

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** The held item stands out of the row, so its slot's frame is the only light line in this row of the screen. */
function heldSlot() {
  const row = new Uint8Array(document.querySelector("wasm4-app").runtime.memory.buffer, 160 + 142 * 40, 40);
  const isLight = (x) => ((row[x >> 2] >> ((x & 3) * 2)) & 3) === 3;
  return [0, 1, 2, 3, 4, 5, 6, 7].filter((slot) => Array.from({ length: 14 }, (_, x) => slot * 15 + 1 + x).every(isLight));
}

for (const [width, height, density] of SIZES) {
  inChromium(`at ${width}x${height} nothing covers the game, and a tap holds each item of the hotbar`, async (profile, t) => {
    const tab = await (await profile(phone(width, height, density))).holding(disk("saves/07-full-stacks"));
    const { game, controls } = await tab.page.evaluate(boxes);
    const scale = (game.width * density) / SCREEN;
    assert(Math.abs(scale - Math.round(scale)) < 0.01 && game.width >= 240, `a pixel is ${scale} of the device's`);
    for (const [index, box] of [game, ...controls].entries()) {
      assert(box.left >= 0 && box.top >= 0 && box.right <= width + 0.01 && box.bottom <= height + 0.01, `box ${index} is cut`);
      assert(!controls.slice(index).some((other) => overlap(box, other)), `box ${index} is covered`);
    }

    const tap = async (x, y) => {
      await tab.page.touchscreen.tap(...(await tab.place(x, y)));
      await tab.frames(3);
    };
    await tap(126, 103);
    for (let slot = SLOTS - 1; slot >= 0; slot--) {
      await tap(slot * SLOT_WIDTH + 7, 155);
      assert.deepEqual(await tab.page.evaluate(heldSlot), [slot]);
    }
    await tab.page.screenshot({ path: path.join(folderFor(t), "game.png") });
  });
}

inChromium("on a phone the menu pauses the game, and touches on it press nothing", async (profile, t) => {
  const tab = await (await profile(phone(375, 553))).holding(disk("saves/campcraft/adventure-1"));
  const tapButton = async (name) => {
    const { x, y } = await tab.page.getByRole("button", { name }).boundingBox();
    await tab.page.touchscreen.tap(x + 20, y + 20);
  };
  const title = await tab.screen();
  await tapButton("Menu");
  await tab.page.getByRole("heading", { name: "Worlds" }).waitFor();
  await tab.page.touchscreen.tap(4, 500);
  assert.equal(await (await tab.frames(200)).screen(), title);
  await tab.page.screenshot({ path: path.join(folderFor(t), "menu.png") });
  await tapButton("Resume");
  await tab.page.locator("#panel").waitFor({ state: "hidden" });
  assert.notEqual(await (await tab.frames(200)).screen(), title);
});

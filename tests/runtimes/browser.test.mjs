// The HTML bundle in Chromium, opened from a file.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { KEYS, SCREEN, YARD, folderFor, needing, playBoth, until, which } from "./scenario.mjs";

const DISK_KEY = "campcraft-disk";
const Z85 = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-:+=^!/*?&<>()[]{}@%$#";
/** Each button of the on-screen pad: its element, and how far across and down it. */
const PAD = {
  X: [".action1", 0.5, 0.5],
  Z: [".action2", 0.5, 0.5],
  L: [".dpad", 0.15, 0.5],
  R: [".dpad", 0.85, 0.5],
  U: [".dpad", 0.5, 0.15],
  D: [".dpad", 0.5, 0.85],
};

/** A disk file as the runtime keeps it in local storage. */
function stored(file) {
  const disk = fs.readFileSync(file);
  const bytes = Buffer.concat([disk], Math.ceil(disk.length / 4) * 4);
  const digits = (word) => [4, 3, 2, 1, 0].map((place) => Z85[Math.floor(word / 85 ** place) % 85]).join("");
  return Array.from({ length: bytes.length / 4 }, (_, index) => digits(bytes.readUInt32BE(index * 4))).join("");
}

/** Runs in the page, and hands its animation frames to the test: a slow machine then plays the same game. */
function takeOverFrames() {
  let time = 0;
  window.waiting = [];
  window.requestAnimationFrame = (callback) => window.waiting.push(callback);
  window.playFrame = () => {
    // After a gap this long the runtime updates once, and doesn't catch up.
    time = Math.max(time, performance.now()) + 1000;
    for (const callback of window.waiting.splice(0)) callback(time);
  };
}

async function place(page, selector, across, down) {
  const box = await page.locator(selector).boundingBox();
  return { x: box.x + box.width * across, y: box.y + box.height * down };
}

const pixel = (page, x, y) => place(page, "wasm4-app canvas", (x + 0.5) / SCREEN, (y + 0.5) / SCREEN);

function keyboardAndMouse(page) {
  const key = (button) => ("LRUD".includes(button) ? "Arrow" : "") + KEYS[button];
  return {
    point: (x, y) => pixel(page, x, y).then((at) => page.mouse.move(at.x, at.y)),
    down: (button) => (button === "click" ? page.mouse.down() : page.keyboard.down(key(button))),
    up: (button) => (button === "click" ? page.mouse.up() : page.keyboard.up(key(button))),
  };
}

async function fingers(page) {
  const devtools = await page.context().newCDPSession(page);
  const touches = new Map();
  let pointer;
  return {
    point: async (x, y) => (pointer = await pixel(page, x, y)),
    async down(button) {
      touches.set(button, { id: touches.size, ...(button === "click" ? pointer : await place(page, ...PAD[button])) });
      await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [...touches.values()] });
    },
    async up(button) {
      await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [touches.get(button)] });
      touches.delete(button);
    },
  };
}

async function screen(page) {
  const url = await page.evaluate(() => {
    const { runtime } = document.querySelector("wasm4-app");
    // WebGL keeps a picture only until it is shown.
    runtime.composite();
    return runtime.canvas.toDataURL();
  });
  return PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));
}

let browser;
after(() => browser?.close());

for (const [how, replay, width, height, touch] of [
  ["keyboard", "wall-by-pad", 640, 640, false],
  ["mouse", "wall-by-pointer", 640, 640, false],
  ["two players", "wall-by-two", 640, 640, false],
  ["the touch pad", "wall-by-pad", 390, 844, true],
  ["the touch pad", "wall-by-pad", 375, 553, true],
  ["taps", "wall-by-pointer", 390, 844, true],
  ["taps", "wall-by-bag", 375, 553, true],
]) {
  test(`in Chromium at ${width}x${height}, a wall built by ${how} outlives a reload`, needing("chromium"), async (t) => {
    browser ??= await chromium.launch({ executablePath: which("chromium") });
    const page = await browser.newPage({ viewport: { width, height }, hasTouch: touch, isMobile: touch });
    t.after(() => page.close());
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const runtime = {
      ...(touch ? await fingers(page) : keyboardAndMouse(page)),
      frames: (length) => page.evaluate((length) => Array.from({ length }).forEach(window.playFrame), length),
      screen: () => screen(page),
    };
    const reload = async () => {
      await page.reload();
      await until("the cart to load", () => page.evaluate(() => window.waiting.length > 0));
    };

    await page.addInitScript(takeOverFrames);
    await page.goto(pathToFileURL("dist/campcraft.html").href);
    await page.evaluate(([key, disk]) => localStorage.setItem(key, disk), [DISK_KEY, stored(YARD)]);
    await reload();
    const folder = folderFor(t);
    const saved = await playBoth(runtime, replay, YARD, folder);
    assert.equal(await page.evaluate((key) => localStorage.getItem(key), DISK_KEY), stored(saved));
    // With only the save left, the page starts from the title as any runtime does.
    await page.evaluate((key) => {
      const disk = localStorage.getItem(key);
      addEventListener("pagehide", () => (localStorage.clear(), localStorage.setItem(key, disk)));
    }, DISK_KEY);
    await reload();
    await playBoth(runtime, "continue", saved, folder);
    assert.deepEqual(errors, []);
  });
}

// A restore writes every wasm global, and the shrinker adds many.
test("on WASM-4's own page, 4 goes back to the state that 2 saved", needing("chromium"), async (t) => {
  const file = `${folderFor(t)}/stock.html`;
  execFileSync("node_modules/.bin/w4", ["bundle", "dist/campcraft.wasm", "--html", file]);
  browser ??= await chromium.launch({ executablePath: which("chromium") });
  const page = await browser.newPage();
  t.after(() => page.close());
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  const hold = async (key, length) => {
    await page.keyboard.down(key);
    await page.evaluate((length) => Array.from({ length }).forEach(window.playFrame), length);
    await page.keyboard.up(key);
    return (await screen(page)).data;
  };

  await page.addInitScript(takeOverFrames);
  await page.goto(pathToFileURL(file).href);
  await until("the cart to load", () => page.evaluate(() => window.waiting.length > 0));
  await hold("ArrowDown", 2);
  await hold("x", 2);
  await hold("ArrowLeft", 60);
  await page.keyboard.press("2");
  const walked = await hold("ArrowRight", 40);
  assert(!walked.equals(await hold("z", 2).then(() => hold("ArrowRight", 40))), "the game has not moved on");
  await page.keyboard.press("4");
  assert(walked.equals(await hold("ArrowRight", 40)), "the same walk ends on another screen");
  assert.deepEqual(errors, []);
});

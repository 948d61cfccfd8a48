// A tab of Chromium with the page in it, whose frames the test plays one by one.

import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import * as z85 from "z85-codec";
import { markOf } from "../../web/src/disk.ts";
import { PAD, readReplay } from "../../web/src/replay.ts";
import "./studio.mjs";
import { SCREEN, needing, until, which } from "../runtimes/scenario.mjs";

export const PAGE = pathToFileURL("dist/campcraft.html").href;
export const DISK_KEY = "campcraft-disk";
export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const phone = (width, height, deviceScaleFactor = 2) => ({
  viewport: { width, height },
  deviceScaleFactor,
  hasTouch: true,
  isMobile: true,
});

export const disk = (name) => fs.readFileSync(`tests/${name}.disk`);
export const stored = (bytes) => z85.encode(Buffer.concat([bytes], Math.ceil(bytes.length / 4) * 4));

export const unstored = (text) => Buffer.from(z85.decode(text));
/** Whether two disks hold the same save, whatever their options. */
export const isSameSave = (one, other) => markOf(one) === markOf(other);
/** A Classic world, with three walls in the bag and the campfire below the hero. */
export const YARD = disk("replays/yard");
export const wallsIn = (bytes) => bytes[942];

let browser;
after(() => browser?.close());

/** `play` gets a function that opens a new profile. The test fails if any page throws or makes a request. */
export function inChromium(name, play) {
  test(name, needing("chromium"), async (t) => {
    // The page must play without WebGL.
    browser ??= await chromium.launch({ executablePath: which("chromium"), args: ["--disable-3d-apis"] });
    const faults = [];
    await play(async (device = DESKTOP, url = PAGE) => {
      const context = await browser.newContext(device);
      t.after(() => context.close());
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("request", (request) => {
        if (url.startsWith("file:") && !/^(file|blob|data):/.test(request.url())) faults.push(request.url());
      });
      context.on("page", (page) => page.on("websocket", (socket) => faults.push(socket.url())));
      await context.addInitScript(takeOverFrames);
      return { context, open: (link = url, first) => Tab.open(context, link, first), holding: (bytes) => Tab.open(context, url, bytes) };
    }, t);
    assert.deepEqual(faults, []);
  });
}

/** Runs in the page, and hands its animation frames to the test: a slow machine then plays the same game. */
export function takeOverFrames() {
  let time = 0;
  window.waiting = [];
  window.requestAnimationFrame = (callback) => window.waiting.push(callback);
  window.playFrame = () => {
    // After a gap this long the runtime updates once, and doesn't catch up.
    time = Math.max(time, performance.now()) + 1000;
    for (const callback of window.waiting.splice(0)) callback(time);
  };
}

export class Tab {
  /** With `bytes`, they are in storage first, as WASM-4's own page would have left them. */
  static async open(context, url, bytes) {
    const tab = Object.assign(new Tab(), { page: await context.newPage() });
    if (bytes) {
      await tab.page.goto(pathToFileURL("web/style.css").href);
      await tab.page.evaluate(([key, text]) => localStorage.setItem(key, text), [DISK_KEY, stored(bytes)]);
    }
    await tab.page.goto(url);
    return tab.started();
  }

  async started() {
    const isReady = () => window.waiting.length > 0 && document.querySelector("wasm4-app").runtime.pauseState === 0;
    await until("the cart to load", () => this.page.evaluate(isReady));
    return this.frames(2);
  }

  /** `hasAsked` then tells whether the browser asked before leaving. */
  async reload() {
    this.hasAsked = false;
    this.page.once("dialog", (dialog) => {
      this.hasAsked = true;
      dialog.accept();
    });
    await this.page.reload();
    this.page.removeAllListeners("dialog");
    return this.started();
  }

  /** Ends it with no event at all, as a phone does. */
  async kill() {
    await this.page.evaluate(() => (Storage.prototype.setItem = Storage.prototype.removeItem = () => {}));
    await this.page.close();
  }

  /** As when the player switches apps. */
  hide() {
    return this.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
  }

  isPaused() {
    return this.page.locator("#resume").isVisible();
  }

  async resume() {
    await this.click("Resume");
    // The pointer would aim at the tile under it.
    await this.page.mouse.move(0, 0);
    return this;
  }

  async play(name) {
    await this.click("Play", this.world(name));
    return this.frames(1);
  }

  /** In `YARD`: takes the wall in hand, and builds one toward `arrow`. */
  async build(arrow) {
    await this.holdPickaxe();
    await this.page.keyboard.down("z");
    await (await this.frames(1)).press("ArrowRight");
    await this.page.keyboard.up("z");
    return (await this.frames(20)).press(arrow, "x");
  }

  /** In `YARD`, whose campfire is below the hero. */
  saveAtFire() {
    return this.press(["ArrowDown", 40], "x");
  }

  /** By the bag's tab, and back to play. */
  async toggleMusic() {
    await (await this.press("z")).page.mouse.click(...(await this.place(98, 16)));
    await (await this.frames(20)).press("ArrowDown", "x", "z", "z", "z");
    return this;
  }

  /** By the disk that the cart reads. */
  async hasMusic() {
    const read = () => {
      const { runtime } = document.querySelector("wasm4-app");
      const memory = new Uint8Array(runtime.memory.buffer);
      const [before, length] = [memory.slice(), runtime.diskr(160, 1024)];
      const disk = [...memory.subarray(160, 160 + length)];
      memory.set(before);
      return disk;
    };
    return ((await this.page.evaluate(read))[951] & 8) === 0;
  }

  line() {
    return this.page.locator("#line").textContent();
  }

  /** Every version of every world, in the keys that all releases share. */
  async saves() {
    const entries = Object.entries(await this.storage()).filter(([key]) => key.startsWith("campcraft-world-"));
    return entries.map(([, json]) => JSON.parse(json)).flatMap(({ latest, earlier }) => [latest, ...earlier].map(({ disk }) => disk));
  }

  drop(name, bytes) {
    const drop = ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    };
    return this.page.evaluate(drop, [name, [...bytes]]);
  }

  async link(name) {
    await this.click("Link", this.world(name));
    const link = await this.page.getByLabel("Link", { exact: true }).inputValue();
    return { link, words: await this.answer("Close") };
  }

  async frames(length) {
    await this.page.evaluate((length) => Array.from({ length }).forEach(window.playFrame), length);
    return this;
  }

  /** Each of `keys` in turn: a key for a tap, or a key and the frames to hold it for. */
  async press(...keys) {
    for (const [key, frames = 1] of keys.map((key) => [key].flat())) {
      await this.page.keyboard.down(key);
      await this.frames(frames);
      await this.page.keyboard.up(key);
      await this.frames(20);
    }
    return this;
  }

  /** A replay's first pad, by keys and unseen. The tab has played its first two frames already. */
  async playInputs(text) {
    const play = ([runs, keys]) => {
      document.querySelector("wasm4-app").runtime.composite = () => {};
      runs[0].frames -= 2;
      let held = 0;
      for (const { frames, pad } of runs) {
        for (const [code, bit] of keys) if ((pad ^ held) & bit) dispatchEvent(new KeyboardEvent(pad & bit ? "keydown" : "keyup", { code, key: code }));
        held = pad;
        Array.from({ length: frames }).forEach(window.playFrame);
      }
    };
    const codes = { x: "KeyX", z: "KeyZ", left: "ArrowLeft", right: "ArrowRight", up: "ArrowUp", down: "ArrowDown" };
    await this.page.evaluate(play, [readReplay(text).runs, Object.entries(codes).map(([name, code]) => [code, PAD[name]])]);
  }

  /** With a shard in hand, X on the campfire would start a raid and not save. */
  async holdPickaxe() {
    await this.page.keyboard.down("z");
    await (await this.frames(1)).press("ArrowUp");
    await this.page.keyboard.up("z");
    return this.frames(20);
  }

  /** From a new world's first frame. */
  walkToFireAndSave() {
    return this.press(["ArrowRight", 20], "x");
  }

  /** Where a pixel of the game is in the window. */
  async place(x, y) {
    const box = await this.page.locator("wasm4-app canvas").boundingBox();
    return [box.x + (box.width * (x + 0.5)) / SCREEN, box.y + (box.height * (y + 0.5)) / SCREEN];
  }

  /** The framebuffer. */
  screen() {
    return this.page.evaluate(() => new Uint8Array(document.querySelector("wasm4-app").runtime.memory.buffer, 160, 6400).join());
  }

  storedDisk() {
    return this.page.evaluate((key) => localStorage.getItem(key), DISK_KEY);
  }

  storage() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  names() {
    return this.page.locator(".world h3").allTextContents();
  }

  world(name) {
    return this.page.locator(".world").filter({ has: this.page.getByRole("heading", { name, exact: true }) });
  }

  /** The colour at the top left of a card's picture. */
  async cornerOf(name) {
    const canvas = this.world(name).locator("canvas");
    await until("the picture", () => canvas.evaluate(({ width }) => width > 1));
    return Buffer.from(await canvas.evaluate((it) => [...it.getContext("2d").getImageData(0, 0, 1, 1).data])).readUIntBE(0, 3);
  }

  /** Its latest save, and then the earlier ones. */
  async versionsOf(name) {
    const entries = Object.entries(await this.storage()).flatMap(([key, json]) => (key.startsWith("campcraft-world-") ? JSON.parse(json) : []));
    const { latest, earlier } = entries.find((entry) => entry.name === name);
    return [latest, ...earlier].map(({ disk }) => unstored(disk));
  }

  /** Where a tile is in the window, while Paint shows the whole world. */
  async tile([x, y]) {
    const box = await this.page.locator("#canvas").boundingBox();
    const scale = (Math.min(box.width, box.height) - 8) / 50;
    return [box.x + box.width / 2 + (x - 24.5) * scale, box.y + box.height / 2 + (y - 24.5) * scale];
  }

  /** By mouse, in Paint. */
  async stroke(...tiles) {
    for (const tile of tiles) {
      await this.page.mouse.move(...(await this.tile(tile)));
      if (tile === tiles[0]) await this.page.mouse.down();
    }
    await this.page.mouse.up();
    return this;
  }

  /** Playwright's own wait for a button to be still would take the test's animation frames. */
  click(label, within = this.page) {
    return within.getByRole("button", { name: label, exact: true }).first().click({ force: true });
  }

  /** Gives `answer` to the dialog that is up, and returns its words. */
  async answer(answer) {
    const dialog = this.page.locator("dialog[open]").last();
    const [words, element] = [await dialog.locator("p").first().textContent(), await dialog.elementHandle()];
    // It takes no answer in its first moments.
    await until(`"${answer}" to be taken`, () =>
      element.evaluate((dialog, answer) => {
        const button = [...dialog.querySelectorAll("button")].find((button) => button.textContent === answer);
        if (!button) throw new Error(`no "${answer}" in: ${dialog.innerText}`);
        button.click();
        return !dialog.isConnected;
      }, answer),
    );
    return words;
  }

  /** The file that `act` downloads. */
  async download(act) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    return fs.readFileSync(await download.path());
  }

  exported(name) {
    return this.download(() => this.click("Export", this.world(name)));
  }

  async import(name, buffer) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.click("Import a file")]);
    await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer });
  }
}

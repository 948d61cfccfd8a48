// The native runtime, on an X server of its own.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { PNG } from "pngjs";
import { KEYS, SCREEN, until } from "./scenario.mjs";

const SCALE = 3;
const WINDOW = SCREEN * SCALE;
/** Magenta, which no palette has. */
const MARK = Buffer.from([255, 0, 255, 0]);

/** Where a pixel of the cart is in the window. Scaling rounds, so its edges may be a neighbour's. */
const middle = (pixel) => pixel * SCALE + 1;

/** Starts a server that the window fills, with its pixels in a file. */
export async function startDisplay(t, folder) {
  const options = ["-screen", "0", `${WINDOW}x${WINDOW}x24`, "-nolisten", "tcp", "-noreset", "-nocursor"];
  const xvfb = spawn("Xvfb", ["-displayfd", "1", "-fbdir", folder, ...options], { stdio: ["ignore", "pipe", "ignore"] });
  t.after(() => xvfb.kill());
  let number = "";
  xvfb.stdout.on("data", (text) => (number += text));
  await until("Xvfb to start", () => number.endsWith("\n"));

  const file = fs.openSync(path.join(folder, "Xvfb_screen0"), "r+");
  t.after(() => fs.closeSync(file));
  const start = fs.fstatSync(file).size - WINDOW * WINDOW * MARK.length;
  const read = (length) => {
    const bytes = Buffer.alloc(length);
    fs.readSync(file, bytes, 0, length, start);
    return bytes;
  };
  return {
    env: { ...process.env, DISPLAY: `:${number.trim()}` },
    mark: () => fs.writeSync(file, MARK, 0, MARK.length, start),
    isMarked: () => read(MARK.length).equals(MARK),
    screen() {
      const [pixels, png] = [read(WINDOW * WINDOW * MARK.length), new PNG({ width: SCREEN, height: SCREEN })];
      for (let at = 0; at < SCREEN * SCREEN; at++) {
        const from = (middle(Math.floor(at / SCREEN)) * WINDOW + middle(at % SCREEN)) * MARK.length;
        png.data.set([pixels[from + 2], pixels[from + 1], pixels[from], 255], at * 4);
      }
      return png;
    },
  };
}

/** `game` is the runtime's process, or one that has started it. */
export async function attach(t, display, game) {
  t.after(() => game.kill());
  const ended = () => game.exitCode !== null || game.signalCode !== null;
  const xdotool = (...words) => execFileSync("xdotool", words.map(String), { env: display.env, timeout: 60_000 });
  const runtime = {
    point: (x, y) => xdotool("mousemove", middle(x), middle(y)),
    down: (button) => (button === "click" ? xdotool("mousedown", 1) : xdotool("keydown", KEYS[button])),
    up: (button) => (button === "click" ? xdotool("mouseup", 1) : xdotool("keyup", KEYS[button])),
    screen: display.screen,
    // Each frame paints over the mark. The one under way may have missed the input, so it doesn't count.
    async frames(count) {
      for (let frame = 0; frame <= count; frame++) {
        display.mark();
        await until("a frame", () => ended() || !display.isMarked());
        assert(!ended(), "the native runtime stopped");
      }
    },
    // Only a clean exit writes the disk.
    async quit() {
      xdotool("keydown", "Escape");
      await until("the runtime to quit", ended);
      xdotool("keyup", "Escape");
      assert.equal(game.exitCode, 0);
    },
  };
  await runtime.frames(2);
  xdotool("search", "--sync", "--onlyvisible", "--name", "WASM-4", "windowfocus", "--sync");
  return runtime;
}

// The native runtime plays as the test console does.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { attach, startDisplay } from "./native.mjs";
import { YARD, folderFor, needing, playBoth } from "./scenario.mjs";

// `w4 run-native` starts this too, but exits 0 even on a trap.
const NATIVE = "node_modules/wasm4/assets/natives/wasm4-linux";

for (const [how, replay] of [
  ["keyboard", "wall-by-pad"],
  ["mouse", "wall-by-pointer"],
  ["two players", "wall-by-two"],
]) {
  test(`in the native runtime, a wall built by ${how} outlives a restart`, needing("Xvfb", "xdotool"), async (t) => {
    const folder = folderFor(t);
    const [cart, disk] = ["cart.wasm", "cart.disk"].map((name) => path.join(folder, name));
    fs.copyFileSync("dist/campcraft.wasm", cart);
    fs.copyFileSync(YARD, disk);
    const display = await startDisplay(t, folder);
    const session = async (replay, from) => {
      const runtime = await attach(t, display, spawn(NATIVE, [cart], { env: display.env, stdio: "ignore" }));
      // The pointer starts mid-window, where it would choose a menu's entry.
      runtime.point(0, 0);
      const saved = await playBoth(runtime, replay, from, folder);
      await runtime.quit();
      assert.deepEqual(fs.readFileSync(disk), fs.readFileSync(saved));
      return saved;
    };
    await session("continue", await session(replay, YARD));
  });
}

// `make native` loses no save, however it ends.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { attach, startDisplay } from "./native.mjs";
import { YARD, folderFor, needing, playBoth, until } from "./scenario.mjs";

function cartIn(folder) {
  const cart = path.relative(".", path.join(folder, "cart.wasm"));
  fs.copyFileSync("dist/campcraft.wasm", cart);
  return { disk: path.join(folder, "cart.disk"), make: ["--old-file=cart", "native", `CART=${cart}`] };
}

for (const [how, signal] of [["Ctrl-C", "SIGINT"], ["closing the terminal", "SIGHUP"]]) {
  test(`${how} ends make native, and keeps the save`, needing("Xvfb", "xdotool"), async (t) => {
    const folder = folderFor(t);
    const [{ disk, make }, display] = [cartIn(folder), await startDisplay(t, folder)];
    fs.copyFileSync(YARD, disk);
    const job = spawn("make", make, { env: display.env, stdio: "ignore", detached: true });
    const runtime = await attach(t, display, job);
    runtime.point(0, 0);
    const saved = await playBoth(runtime, "wall-by-pad", YARD, folder);
    // A terminal signals the whole job.
    process.kill(-job.pid, signal);
    await until("make to end", () => job.exitCode !== null || job.signalCode !== null);
    assert.deepEqual(fs.readFileSync(disk), fs.readFileSync(saved));
  });
}

test("make native refuses a disk file that can't be written, before play", (t) => {
  const { disk, make } = cartIn(folderFor(t));
  // Permissions would not stop root.
  fs.mkdirSync(disk);
  const { status, stderr } = spawnSync("make", make, { encoding: "utf8", timeout: 60_000 });
  assert.notEqual(status, 0);
  assert.match(stderr, /the game was not started: .*cart\.disk can't be written/);
});

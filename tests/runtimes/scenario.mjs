// What every real runtime must do, with the test console as the judge.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { PNG } from "pngjs";
import { PAD, readReplay } from "../../web/src/replay.ts";

export const SCREEN = 160;
export const YARD = "tests/replays/yard.disk";
/** The second pad's buttons are in lower case. */
export const KEYS = { X: "x", Z: "z", L: "Left", R: "Right", U: "Up", D: "Down", x: "q", l: "s", r: "f", u: "e", d: "d" };
/** Only a failing test waits this long. */
const PATIENCE_MS = 60_000;

export const which = (program) => spawnSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).stdout.trim();

/** Options for a test that needs `programs`. Most are in the Debian package of their name in lower case. */
export function needing(...programs) {
  const missing = programs.filter((program) => !which(program)).join(" ");
  const advice = missing && `needs ${missing}: sudo apt-get install ${missing.replace("WebKitWebDriver", "webkit2gtk-driver").toLowerCase()}`;
  assert(!advice || process.env.CI !== "true", advice);
  return { skip: advice || false };
}

/** Whole numbers below a limit, the same in every run. */
export const randomFrom = (seed) => (limit) => Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);

export async function until(what, condition) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await condition())) {
    assert(Date.now() < deadline, `gave up waiting for ${what}`);
    await setTimeout(2);
  }
}

/** An empty folder, kept after the test for a look at a failure. */
export function folderFor(test) {
  const folder = path.resolve("target/runtimes", test.name.replace(/\W+/g, "-"));
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder, { recursive: true });
  return folder;
}

/** Plays `replay` on the test console and in `runtime`, compares their screens, and gives the console's disk file. */
export async function playBoth(runtime, replay, disk, folder) {
  const [file, out] = [`tests/replays/${replay}.txt`, path.join(folder, replay)];
  execFileSync("target/debug/replay", ["dist/campcraft.wasm", "--disk", disk, "--out", out, "--scale", "1", file]);

  let [held, pointer] = [[], [0, 0]];
  for (const { frames, pad, secondPad, x, y, mouse } of readReplay(fs.readFileSync(file, "utf8")).runs) {
    const letters = (bits) => Object.keys(PAD).flatMap((name) => (bits & PAD[name] ? name[0] : []));
    const wanted = [...letters(pad).map((letter) => letter.toUpperCase()), ...letters(secondPad), ...(mouse === 1 ? ["click"] : [])];
    for (const button of held.filter((button) => !wanted.includes(button))) await runtime.up(button);
    if (x !== pointer[0] || y !== pointer[1]) await runtime.point(...(pointer = [x, y]));
    for (const button of wanted.filter((button) => !held.includes(button))) await runtime.down(button);
    held = wanted;
    await runtime.frames(frames);
  }

  const seen = await runtime.screen();
  fs.writeFileSync(path.join(out, "seen.png"), PNG.sync.write(seen));
  const expected = PNG.sync.read(fs.readFileSync(path.join(out, "last.png")));
  assert(seen.data.equals(expected.data), `seen.png differs from the test console's last.png in ${out}`);
  return path.join(out, "last.disk");
}

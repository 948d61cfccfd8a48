// Boots a cart and plays scenes on it, for `console.rs`. The cart may count its runs of code, in memory beyond the console's.
//
// The input is JSON. The output is the memory after `start`, and then rows of 32-bit numbers: a `Kind`, a spell's number,
// a length, and so many pairs of a run and its count.

import { readFileSync } from "node:fs";

/** @typedef {[pad: number, x: number, y: number, mouse: number]} Input */
/** @typedef {{name: string, disk: number[], spells: Input[][]}} Scene */

const PAGE = 65536;
const [GAMEPAD, MOUSE_X, MOUSE_Y, MOUSE_BUTTONS, FRAMEBUFFER, FRAMEBUFFER_END] = [0x16, 0x1a, 0x1c, 0x1e, 160, 6560];
const DISK_BYTES = 1024;
const Kind = { start: 0, typical: 1, most: 2, heavy: 3 };
/** A frame is heavy if it runs this many instructions beyond what the spell's heavy frames so far have run. */
const NEWS = 2000;

/** @type {{wasm: number[], pages: number, runs: number[], scenes: Scene[]}} */
const { wasm, pages, runs, scenes } = JSON.parse(readFileSync(0, "utf8"));
const memory = new WebAssembly.Memory({ initial: pages });
const [bytes, registers] = [new Uint8Array(memory.buffer), new DataView(memory.buffer)];
const counters = new Uint32Array(memory.buffer, PAGE, runs.length);
let disk = new Uint8Array();

/** @type {WebAssembly.ModuleImports} The disk works. Drawing and sound do nothing. */
const working = {
  memory,
  diskr(/** @type {number} */ at, /** @type {number} */ length) {
    bytes.set(disk.subarray(0, length), at);
    return Math.min(length, disk.length);
  },
  diskw(/** @type {number} */ at, /** @type {number} */ length) {
    disk = bytes.slice(at, at + Math.min(length, DISK_BYTES));
    return disk.length;
  },
};
const env = new Proxy(working, { get: (known, name) => known[String(name)] ?? (() => {}) });
const cart = new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(wasm)), { env });
const { start, update } = /** @type {Record<string, () => void>} */ (cart.exports);

/** @param {string} place @param {(() => void) | undefined} call */
function counted(place, call) {
  counters.fill(0);
  try {
    call?.();
  } catch (error) {
    console.error(`the cart trapped in ${place}: ${/** @type {Error} */ (error).message}`);
    process.exit(1);
  }
  return counters.slice();
}

/** @param {string} place @param {Input} input */
function frame(place, [pad, x, y, mouse]) {
  bytes[GAMEPAD] = pad;
  bytes[MOUSE_BUTTONS] = mouse;
  registers.setInt16(MOUSE_X, x, true);
  registers.setInt16(MOUSE_Y, y, true);
  bytes.fill(0, FRAMEBUFFER, FRAMEBUFFER_END);
  return counted(place, update);
}

/** @param {number} kind @param {number} spell @param {Uint32Array} counts */
function print(kind, spell, counts) {
  const row = [kind, spell, 0];
  counts.forEach((count, run) => count > 0 && row.push(run, count));
  row[2] = (row.length - 3) / 2;
  output.push(new Uint8Array(Uint32Array.from(row).buffer));
}

/**
 * The upper quartile is typical: it leaves out the few frames that lead to a scene, and keeps what is merely common.
 * @param {number} spell @param {Uint32Array[]} frames
 */
function summarise(spell, frames) {
  const [most, reached, known] = [0, 1, 2].map(() => new Uint32Array(runs.length));
  const heavy = new Set();
  let [heaviest, largest] = [frames[0], 0];
  for (const counts of frames) {
    let [total, news] = [0, 0];
    for (let run = 0; run < runs.length; run++) {
      const count = counts[run];
      if (count === 0) continue;
      most[run] = Math.max(most[run], count);
      reached[run]++;
      total += count * runs[run];
      if (count > known[run]) news += (count - known[run]) * runs[run];
    }
    if (total > largest) [heaviest, largest] = [counts, total];
    if (news < Math.max(NEWS, total / 10)) continue;
    print(Kind.heavy, spell, counts);
    heavy.add(counts);
    counts.forEach((count, run) => (known[run] = Math.max(known[run], count)));
  }
  const quartile = Math.floor((frames.length * 3) / 4);
  const column = new Uint32Array(frames.length);
  const typical = reached.map((often, run) => {
    if (often < frames.length - quartile) return 0;
    frames.forEach((counts, nth) => (column[nth] = counts[run]));
    return column.sort()[quartile];
  });
  if (!heavy.has(heaviest)) print(Kind.heavy, spell, heaviest);
  print(Kind.typical, spell, typical);
  print(Kind.most, spell, most);
}

const atStart = counted("`start`", start);
const started = bytes.slice(0, PAGE);
const output = [started];
print(Kind.start, 0, atStart);
let spell = 0;
for (const scene of scenes) {
  bytes.set(started);
  disk = Uint8Array.from(scene.disk);
  for (const inputs of scene.spells) summarise(spell++, inputs.map((input) => frame(scene.name, input)));
}
process.stdout.write(Buffer.concat(output));

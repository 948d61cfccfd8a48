// Plays scenes on a cart that counts its runs of code. `mod.rs` starts this, and reads what it prints.
//
// The input is JSON. The output is rows of a 32-bit count for each run: first that of `start`, then for each spell
// the typical frame's and the most in any frame.

import { readFileSync } from "node:fs";

const PAGE = 65536;
const [GAMEPAD, FRAMEBUFFER, FRAMEBUFFER_END] = [0x16, 160, 6560];
const DISK_BYTES = 1024;

const { wasm, pages, runs, scenes } = JSON.parse(readFileSync(0, "utf8"));
const memory = new WebAssembly.Memory({ initial: pages });
const bytes = new Uint8Array(memory.buffer);
const counters = new Uint32Array(memory.buffer, PAGE, runs);
let disk = [];

// The disk works. Drawing and sound do nothing.
const working = {
  memory,
  diskr(at, length) {
    bytes.set(disk.slice(0, length), at);
    return Math.min(length, disk.length);
  },
  diskw: (at, length) => (disk = bytes.slice(at, at + Math.min(length, DISK_BYTES))).length,
};
const env = new Proxy(working, { get: (known, name) => known[name] ?? (() => {}) });
const { start, update } = new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(wasm)), { env }).exports;

function counted(call) {
  counters.fill(0);
  call?.();
  return counters.slice();
}

function frame(pad) {
  bytes[GAMEPAD] = pad;
  bytes.fill(0, FRAMEBUFFER, FRAMEBUFFER_END);
  return counted(update);
}

/** The upper quartile is typical: it leaves out the few frames that lead to a scene, and keeps what is merely common. */
function typicalAndMost(frames) {
  const [most, reached] = [new Uint32Array(runs), new Uint32Array(runs)];
  for (const counts of frames) {
    for (let run = 0; run < runs; run++) {
      if (counts[run] === 0) continue;
      most[run] = Math.max(most[run], counts[run]);
      reached[run]++;
    }
  }
  const quartile = Math.floor((frames.length * 3) / 4);
  const column = new Uint32Array(frames.length);
  const typical = reached.map((often, run) => {
    if (often < frames.length - quartile) return 0;
    frames.forEach((counts, nth) => (column[nth] = counts[run]));
    return column.sort()[quartile];
  });
  return [typical, most];
}

const rows = [counted(start)];
const started = bytes.slice();
for (const scene of scenes) {
  bytes.set(started);
  disk = scene.disk;
  try {
    for (const pads of scene.spells) rows.push(...typicalAndMost(pads.map(frame)));
  } catch (error) {
    console.error(`the cart trapped in ${scene.name}: ${error.message}`);
    process.exit(1);
  }
}
process.stdout.write(Buffer.concat(rows.map((row) => new Uint8Array(row.buffer))));

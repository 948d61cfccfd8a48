// Prints what a frame of each scene costs. See docs/performance.md.

import { mkdirSync, readFileSync } from "node:fs";
import { counting } from "./count.mjs";
import { nativeTime } from "./native.mjs";
import { rasteriser } from "./rasteriser.ts";
import { peerScene, play, SCENES } from "./scenes.ts";
import { Console } from "../node/console.ts";

const OUT = "target/bench";
const WARM_UPS = 3;
const REPEATS = 7;
const LONG_REPEATS = 2;
const FRAME_MS = 1000 / 60;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const whole = (value) => Math.round(value).toLocaleString("en");
const print = (name, ...cells) => console.log(name.padEnd(12) + cells.map((cell) => cell.padStart(12)).join(""));

function load(path) {
  const wasm = readFileSync(path);
  const boot = (bytes) => {
    const module = new WebAssembly.Module(bytes);
    return () => new Console(module, { drawing });
  };
  return { wasm, timed: boot(wasm), counted: boot(counting(wasm)) };
}

function microseconds(call) {
  const began = performance.now();
  call();
  return (performance.now() - began) * 1000;
}

/** Each frame's instructions, and all that is needed to repeat the frame with the most. */
function count({ counted }, scene) {
  let worst = { instructions: 0 };
  const counts = play(counted, scene, (call, { memory, loaded, exports, disk }) => {
    const before = new Uint8Array(memory);
    exports.executed.value = 0;
    call();
    const [name, instructions] = [scene.inputs.length ? "update" : "start", exports.executed.value];
    if (instructions > worst.instructions) worst = { name, loaded: new Uint8Array(loaded), before, after: new Uint8Array(memory), disk, instructions };
    return instructions;
  });
  return { counts, worst };
}

const [cartPath, peerPath] = process.argv.slice(2);
mkdirSync(OUT, { recursive: true });
const drawing = await rasteriser();
const cart = load(cartPath);
const rows = SCENES.map((scene) => ({ cart, scene }));
const peer = peerPath && { cart: load(peerPath), scene: peerScene() };
if (peer) rows.push(peer);

// The scenes take turns, so that a busy spell slows them alike. Noise only adds, so each frame keeps its least time.
for (let round = -WARM_UPS; round < REPEATS; round++) {
  for (const row of rows) {
    if (row.scene.isLong && (round < 0 || round >= LONG_REPEATS)) continue;
    const times = play(row.cart.timed, row.scene, microseconds);
    row.times = round > 0 ? times.map((time, frame) => Math.min(time, row.times[frame])) : times;
  }
}

print("", "Node, µs", "", "instructions", "", "native, ms", ...(peer ? ["to peer"] : []));
print("scene", "typical", "worst", "typical", "worst", "worst", ...(peer ? ["typical"] : []));
for (const { cart, scene, times } of rows) {
  const { counts, worst } = count(cart, scene);
  const native = nativeTime(cart.wasm, worst, `${OUT}/repeating`);
  const figures = [median(times.slice(scene.arrival)), times.reduce((a, b) => Math.max(a, b)), median(counts.slice(scene.arrival)), worst.instructions].map(whole);
  const ratio = peer ? [(median(times.slice(scene.arrival)) / median(peer.times.slice(peer.scene.arrival))).toFixed(3)] : [];
  print(scene.name, ...figures, native.toFixed(2), ...ratio, ...(native > FRAME_MS ? ["  over a frame"] : []));
}

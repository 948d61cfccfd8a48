// Times one call of a cart in the real native runtime.
//
// That runtime has no clock to read, so the cart gets a wasm start function that repeats the call from the same memory
// and then traps. It runs before the window opens. Two runs of different lengths cancel the cost of starting up.

import binaryen from "binaryen";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { read } from "./count.mjs";

const BINARIES = { linux: "wasm4-linux", darwin: "wasm4-mac", win32: "wasm4-windows.exe" };
const RUNTIME = `node_modules/wasm4/assets/natives/${BINARIES[process.platform]}`;
const INSTRUCTIONS_A_RUN = 200e6;
const RUNS = 5;

/** Milliseconds for the export `name`, which takes the memory from `before` to `after` in `instructions`. */
export function nativeTime(wasm, { name, loaded, before, after, disk, instructions }, stem) {
  const best = (calls) => {
    writeFileSync(`${stem}.wasm`, repeating(wasm, name, calls, loaded, before, after));
    return Math.min(...Array.from({ length: RUNS }, () => run(stem, disk)));
  };
  const calls = Math.ceil(INSTRUCTIONS_A_RUN / instructions);
  return (best(1 + calls) - best(1)) / calls;
}

function run(stem, disk) {
  writeFileSync(`${stem}.disk`, disk);
  const began = performance.now();
  const { error, stderr } = spawnSync(RUNTIME, [`${stem}.wasm`], { encoding: "utf8" });
  if (!stderr?.includes("divide by zero")) throw new Error(`the native runtime stopped early: ${error ?? stderr}`);
  return performance.now() - began;
}

function repeating(wasm, name, calls, loaded, before, after) {
  const module = read(wasm);
  const { i32, local } = module;
  const words = (memory) => new Int32Array(memory.buffer);
  const restore = (from) =>
    [...words(before).entries()]
      .filter(([index, word]) => word !== from[index])
      .map(([index, word]) => i32.store(0, 4, i32.const(4 * index), i32.const(word)));
  const call = module.call(binaryen.getExportInfo(module.getExport(name)).value, [], binaryen.none);
  const count = local.tee(0, i32.add(local.get(0, binaryen.i32), i32.const(1)), binaryen.i32);
  const again = module.br("again", i32.ne(count, i32.const(calls)));
  const body = module.block(null, [
    ...restore(words(loaded)),
    module.loop("again", module.block(null, [call, ...restore(words(after)), again])),
    // Rust checks its divisions, so this trap can't be mistaken for the cart's own.
    module.drop(i32.div_u(i32.const(1), i32.const(0))),
  ]);
  module.setStart(module.addFunction("repeat", binaryen.none, binaryen.none, [binaryen.i32], body));
  return module.emitBinary();
}

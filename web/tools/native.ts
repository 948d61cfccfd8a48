// native.ts CART: plays the cart in WASM-4's native runtime, and writes each save to its `.disk` file as it is made.
//
// The runtime alone writes that file only on a clean exit. So it gets a copy of the cart that also prints what it saves.

import { spawn } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import binaryen from "binaryen";

const [cartPath = "dist/campcraft.wasm"] = process.argv.slice(2);
const diskPath = cartPath.replace(/\.wasm$/, "") + ".disk";
const PROGRAMS: Partial<Record<string, string>> = { darwin: "wasm4-mac", win32: "wasm4-windows.exe" };
const RUNTIME = `node_modules/wasm4/assets/natives/${PROGRAMS[process.platform] ?? "wasm4-linux"}`;
const DISK_WORDS = 256;
/** In the bytes that WASM-4 reserves and no cart uses: "=%x", for `tracef`. */
const [FORMAT_AT, FORMAT] = [0x40, 0x78_25_3d];
/** The runtime's output waits in a buffer, which so many empty lines push out on any system. */
const FLUSHING_LINES = 70_000;

function printingSaves(cart: Uint8Array): Uint8Array {
  const module = binaryen.readBinary(cart);
  const { i32, local } = module;
  const [pair, [address, length, line]] = [binaryen.createType([binaryen.i32, binaryen.i32]), [0, 1, 2]];
  const get = (index: number) => local.get(index, binaryen.i32);
  const functions = Array.from({ length: module.getNumFunctions() }, (_, nth) => binaryen.getFunctionInfo(module.getFunctionByIndex(nth)));
  const diskw = functions.find(({ base }) => base === "diskw")?.name ?? "diskw";
  module.removeFunction(diskw);
  module.addFunctionImport("real", "env", "diskw", pair, binaryen.i32);
  module.addFunctionImport("tracef", "env", "tracef", pair, binaryen.none);
  const format = module.select(i32.lt_u(get(line), i32.const(DISK_WORDS)), i32.const(FORMAT_AT), i32.const(FORMAT_AT + 3));
  const word = i32.add(get(address), i32.shl(i32.rem_u(get(line), i32.const(DISK_WORDS)), i32.const(2)));
  const isLeft = i32.lt_u(local.tee(line, i32.add(get(line), i32.const(1)), binaryen.i32), i32.const(FLUSHING_LINES));
  const body = [
    i32.store(0, 4, i32.const(FORMAT_AT), i32.const(FORMAT)),
    module.loop("next", module.block(null, [module.call("tracef", [format, word], binaryen.none), module.br("next", isLeft)])),
    module.call("real", [get(address), get(length)], binaryen.i32),
  ];
  module.addFunction(diskw, pair, binaryen.i32, [binaryen.i32], module.block(null, body, binaryen.i32));
  return module.emitBinary();
}

function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

let disk: Buffer;
try {
  fs.closeSync(fs.openSync(diskPath, "a"));
  disk = fs.readFileSync(diskPath);
} catch (error) {
  console.error(`No save could be kept, so the game was not started: ${diskPath} can't be written (${reasonOf(error)}).`);
  process.exit(1);
}

const folder = fs.mkdtempSync(path.join(tmpdir(), "campcraft-"));
fs.writeFileSync(path.join(folder, "cart.wasm"), printingSaves(fs.readFileSync(cartPath)));
fs.writeFileSync(path.join(folder, "cart.disk"), disk);
const game = spawn(RUNTIME, [path.join(folder, "cart.wasm")], { stdio: ["ignore", "pipe", "inherit"] });

let words: number[] = [];
let isKept = true;
createInterface(game.stdout).on("line", (line) => {
  if (line.startsWith("=")) words.push(Number.parseInt(line.slice(1), 16));
  else if (line) console.log(line);
  if (words.length < DISK_WORDS) return;
  disk = Buffer.from(Uint32Array.from(words).buffer);
  words = [];
  try {
    // In place, so that the old save is never cut before the new one is there.
    fs.writeFileSync(diskPath, disk, { flag: fs.existsSync(diskPath) ? "r+" : "w" });
    isKept = true;
  } catch (error) {
    isKept = false;
    fs.writeFileSync(path.join(folder, "rescued.disk"), disk);
    console.error(`${diskPath} can't be written (${reasonOf(error)}). The save is in ${path.join(folder, "rescued.disk")}.`);
  }
});

// What the game has printed is still read after it has gone.
for (const signal of ["SIGINT", "SIGHUP", "SIGTERM"]) process.on(signal, () => game.kill());
game.on("close", (status) => {
  if (isKept) fs.rmSync(folder, { recursive: true });
  process.exitCode = status ?? 1;
});

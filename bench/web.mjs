// A console under Node that draws with the web runtime's own rasteriser.

import { readFileSync } from "node:fs";

const BUTTON_BITS = { "-": 0, X: 1, Z: 2, L: 16, R: 32, U: 64, D: 128 };
const [PALETTE, DRAW_COLORS, GAMEPAD, MOUSE_X, MOUSE_Y, MOUSE_BUTTONS, SYSTEM_FLAGS] = [4, 20, 22, 26, 28, 30, 31];
const PRESERVE_FRAMEBUFFER = 1;
const DISK_BYTES = 1024;

// The package's bundle needs a page, but its source map has the rasteriser, which lacks only its types to be JavaScript.
const map = JSON.parse(readFileSync("node_modules/wasm4/assets/runtime/developer-build/wasm4.js.map"));
const source = (file) =>
  map.sourcesContent[map.sources.findIndex((path) => path.endsWith(`/src/${file}`))]
    .replace(/^import [^;]*;|^export /gm, "")
    .replace(/: *(number|void|boolean|ArrayBuffer|Uint\d+Array)(\[\])?( *\| *\w+(\[\])?)*/g, "");
const rasteriser = `"use strict";${source("constants.ts")}${source("framebuffer.ts")};return Framebuffer`;
const Framebuffer = new Function("WASM4_GAMEDEV_MODE", rasteriser)(false);

/** The input of each frame of a replay. */
export function frames(replay = "") {
  const lines = replay.split(/[,\n]/).map((line) => line.split("#")[0].trim());
  return lines.filter(Boolean).flatMap((line) => {
    const fields = line.match(/^(\d+) +(-|[XZLRUD]+)(?: +(-?\d+) +(-?\d+)(?: +([0-7]))?)?$/);
    if (!fields) throw new Error(`"${line}" is not FRAMES BUTTONS [MOUSE_X MOUSE_Y MOUSE_BUTTONS]`);
    const [, count, buttons, x, y, mouse = 0] = fields;
    const pad = [...buttons].reduce((bits, letter) => bits | BUTTON_BITS[letter], 0);
    return Array(Number(count)).fill({ pad, pointer: x && [Number(x), Number(y)], mouse: Number(mouse) });
  });
}

export class Console {
  constructor(module) {
    const memory = new WebAssembly.Memory({ initial: 1, maximum: 1 });
    const bytes = (at, length) => new Uint8Array(memory.buffer, at, length);
    const screen = new Framebuffer(memory.buffer);
    const blitSub = (at, x, y, width, height, fromX, fromY, stride, flags) =>
      screen.blit(bytes(at), x, y, width, height, fromX, fromY, stride, flags & 1, flags & 2, flags & 4, flags & 8);
    const silent = () => {};
    const env = {
      memory,
      blitSub,
      blit: (at, x, y, width, height, flags) => blitSub(at, x, y, width, height, 0, 0, width, flags),
      rect: screen.drawRect.bind(screen),
      oval: screen.drawOval.bind(screen),
      line: screen.drawLine.bind(screen),
      hline: screen.drawHLine.bind(screen),
      vline: screen.drawVLine.bind(screen),
      text: (at, x, y) => screen.drawText(bytes(at), x, y),
      textUtf8: (at, length, x, y) => screen.drawText(bytes(at, length), x, y),
      textUtf16: (at, length, x, y) => screen.drawText(new Uint16Array(memory.buffer, at, length >> 1), x, y),
      diskr: (at, length) => {
        const read = this.disk.subarray(0, length);
        bytes(at).set(read);
        return read.length;
      },
      diskw: (at, length) => (this.disk = bytes(at, Math.min(length, DISK_BYTES)).slice()).length,
      ...{ tone: silent, trace: silent, tracef: silent, traceUtf8: silent, traceUtf16: silent },
    };
    Object.assign(this, { screen, memory: bytes(0), registers: new DataView(memory.buffer) });
    this.instantiate = () => new WebAssembly.Instance(module, { env });
    this.palette = new Uint32Array(memory.buffer, PALETTE, 4);
  }

  /** Plays `scene` from power-on. Each measured call goes through `measure(call)`; returns what that gave. */
  play(scene, measure) {
    this.disk = scene.disk ? readFileSync(scene.disk) : new Uint8Array();
    this.memory.fill(0);
    this.exports = this.instantiate().exports;
    this.loaded = this.memory.slice();
    this.palette.set([0xe0f8cf, 0x86c06c, 0x306850, 0x071821]);
    this.registers.setUint16(DRAW_COLORS, 0x1203, true);
    const { _start, _initialize, start, update } = this.exports;
    if (!scene.replay) return [measure(start)];
    for (const hook of [_start, _initialize, start]) hook?.();
    for (const input of frames(scene.setup)) {
      this.#prepare(input);
      update();
    }
    return frames(scene.replay).map((input) => {
      this.#prepare(input);
      return measure(update);
    });
  }

  #prepare({ pad, pointer, mouse }) {
    this.memory[GAMEPAD] = pad;
    this.memory[MOUSE_BUTTONS] = mouse;
    if (pointer) {
      this.registers.setInt16(MOUSE_X, pointer[0], true);
      this.registers.setInt16(MOUSE_Y, pointer[1], true);
    }
    if (!(this.memory[SYSTEM_FLAGS] & PRESERVE_FRAMEBUFFER)) this.screen.clear();
  }

  /** The screen as a PPM picture. */
  picture() {
    const colours = [...this.screen.bytes].flatMap((byte) => [0, 2, 4, 6].map((at) => this.palette[(byte >> at) & 3]));
    return Buffer.concat([Buffer.from("P6 160 160 255\n"), Buffer.from(colours.flatMap((c) => [c >> 16, c >> 8, c]))]);
  }
}

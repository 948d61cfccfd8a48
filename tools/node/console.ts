// A WASM-4 console in Node, which plays a cart many times faster than `wasmi`. It has a disk, and no sound.

import type { Input } from "../../web/src/replay";

export const PAGE = 65536;
export const [NETPLAY, FRAMEBUFFER, FRAMEBUFFER_END] = [0x20, 0xa0, 0x19a0];
const [PALETTE, DRAW_COLORS, GAMEPADS, MOUSE_X, MOUSE_Y, MOUSE_BUTTONS, SYSTEM_FLAGS] = [0x04, 0x14, 0x16, 0x1a, 0x1c, 0x1e, 0x1f];
const BOOT_PALETTE = [0xe0f8cf, 0x86c06c, 0x306850, 0x071821];
const BOOT_DRAW_COLORS = 0x1203;
const PRESERVE_FRAMEBUFFER = 1;
const DISK_BYTES = 1024;

export interface Wiring {
  disk?: Uint8Array;
  /** For a cart that keeps counters beyond the console's one page. */
  pages?: number;
  /** Without these, a cart's calls to draw do nothing. */
  drawing?: (memory: ArrayBuffer) => WebAssembly.ModuleImports;
}

export class Console {
  readonly memory: Buffer;
  readonly exports: WebAssembly.Exports;
  /** The memory as the cart was loaded into it. */
  readonly loaded: Buffer;
  disk: Uint8Array;
  /** Failed ones too. */
  writes = 0;
  /** While set, a write changes nothing and says so. */
  writesFail = false;

  /** Loads the cart. `start` comes next. */
  constructor(cart: WebAssembly.Module, { disk = new Uint8Array(), pages = 1, drawing }: Wiring = {}) {
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    [this.memory, this.disk] = [Buffer.from(memory.buffer), disk];
    const working: WebAssembly.ModuleImports = { memory, diskr: this.read, diskw: this.write, ...drawing?.(memory.buffer) };
    const env = new Proxy(working, { get: (known, name) => known[String(name)] ?? (() => undefined) });
    this.exports = new WebAssembly.Instance(cart, { env }).exports;
    this.loaded = Buffer.copyBytesFrom(this.memory, 0, PAGE);
  }

  /** Sets the registers as the runtimes do. The shrinker leaves that out, to see only what the cart does. */
  powerOn(): this {
    new Uint32Array(this.memory.buffer, PALETTE).set(BOOT_PALETTE);
    this.memory.writeUint16LE(BOOT_DRAW_COLORS, DRAW_COLORS);
    return this;
  }

  start = () => {
    for (const hook of ["_start", "_initialize", "start"]) (this.exports[hook] as (() => void) | undefined)?.();
    return this;
  };

  /** All of a frame but the cart's own part, which is `update`. */
  prepare({ pad, secondPad, x, y, mouse }: Input): void {
    const { memory } = this;
    [memory[GAMEPADS], memory[GAMEPADS + 1], memory[MOUSE_BUTTONS]] = [pad, secondPad, mouse];
    memory.writeInt16LE(x, MOUSE_X);
    memory.writeInt16LE(y, MOUSE_Y);
    if (!(memory.readUint8(SYSTEM_FLAGS) & PRESERVE_FRAMEBUFFER)) memory.fill(0, FRAMEBUFFER, FRAMEBUFFER_END);
  }

  update = () => {
    (this.exports.update as () => void)();
  };

  frame(input: Input): void {
    this.prepare(input);
    this.update();
  }

  /** The palette's 16 bytes, and then the framebuffer. */
  screen = () => Buffer.concat([this.memory.subarray(PALETTE, DRAW_COLORS), this.memory.subarray(FRAMEBUFFER, FRAMEBUFFER_END)]);

  private readonly read = (address: number, size: number) => {
    this.memory.set(this.disk.subarray(0, size), address);
    return Math.min(size, this.disk.length);
  };

  private readonly write = (address: number, size: number) => {
    this.writes++;
    return this.writesFail ? 0 : (this.disk = Buffer.copyBytesFrom(this.memory, address, Math.min(size, DISK_BYTES))).length;
  };
}

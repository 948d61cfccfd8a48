// A second copy of the cart, on which netplay guesses and rolls back. It is what both players see and hear, and it has no disk.
// So no guess ever reaches the shelf, and a guest's own game is left just as it was.

import crc32 from "crc/calculators/crc32";
import type { Cart } from "../cart";
import { FRAMEBUFFER, FRAMEBUFFER_END, GAMEPADS, NETPLAY, PALETTE, PALETTE_END } from "../wasm4";
import type { Machine } from "./netplay";

const IN_NETPLAY = 0b100;
const PAGES = { initial: 1, maximum: 1 };

export type Mishap = "other version" | "broken";

export class Twin implements Machine {
  readonly memory = new WebAssembly.Memory(PAGES);
  /** A copy of the memory is a whole state, and in netplay the cart keeps its disk there. */
  readonly wasm = { exports: {} };
  diskSize = 0;
  readonly diskBuffer = new ArrayBuffer(0);
  readonly wasmBuffer: Uint8Array;
  private readonly bytes = new Uint8Array(this.memory.buffer);
  private tones: number[][] = [];
  private play: () => void = () => undefined;

  constructor(
    private readonly cart: Cart,
    private readonly onMishap: (mishap: Mishap) => void,
  ) {
    this.wasmBuffer = cart.wasm;
  }

  async start(): Promise<void> {
    const env = { memory: this.memory, diskr: () => 0, diskw: () => 0, tone: (...parts: number[]) => this.tones.push(parts) };
    this.play = (await WebAssembly.instantiate(this.cart.wasm.slice(), { env })).instance.exports.update as () => void;
  }

  /** The host's game, as a friend comes in. */
  takeUp(): void {
    this.bytes.set(this.cart.memory);
  }

  /** The host sends its cart. The page runs none but its own. */
  load(wasm: Uint8Array): Promise<void> {
    if (crc32(wasm) === this.cart.id) return Promise.resolve();
    this.onMishap("other version");
    return new Promise(() => undefined);
  }

  setNetplay(player: number): void {
    this.bytes[NETPLAY] = IN_NETPLAY | player;
  }

  setGamepad(player: number, buttons: number): void {
    this.bytes[GAMEPADS + player] = buttons;
  }

  update(): void {
    this.tones = [];
    this.play();
  }

  blueScreen(): void {
    this.onMishap("broken");
  }

  /** Of the last frame only, so a frame that is played again is not heard again. */
  sound(): void {
    this.cart.dub(this.tones);
  }

  /** The cart draws its palette and its picture afresh in each frame, so its own game is none the worse. */
  show(): void {
    this.cart.memory.set(this.bytes.subarray(PALETTE, PALETTE_END), PALETTE);
    this.cart.memory.set(this.bytes.subarray(FRAMEBUFFER, FRAMEBUFFER_END), FRAMEBUFFER);
  }
}

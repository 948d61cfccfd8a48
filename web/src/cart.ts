// The cart, as the page drives it: frames, its memory, and what it tells through `peek`.

import { DISK_BYTES } from "./disk";
import type { Input } from "./replay";
import { FRAMEBUFFER } from "./wasm4";

/** In the order of `src/app/peeking.rs`, and of the title's menu. */
const PLACES = ["title", "open", "below", "raid"] as const;
export const STARTS = ["Continue", "Adventure", "Classic", "Farm", "Frog"] as const;

export type Place = (typeof PLACES)[number];
export type Start = (typeof STARTS)[number];

export interface Drive {
  disk: Uint8Array;
}

export interface Cart {
  /** It differs between builds. */
  id: number;
  wasm: Uint8Array;
  memory: Uint8Array;
  /** The memory at power-on. A copy of the memory is a whole state. */
  fresh: Uint8Array;
  /** A write replaces the drive's `disk`. */
  frame: (input: Input, drive: Drive, isHeard: boolean) => void;
  /** Sounds one frame of a game that is played elsewhere. */
  dub: (tones: number[][]) => void;
  peek: (wantsSave: number) => number;
}

export interface Standing {
  place: Place;
  isUnsaved: boolean;
  /** How the world in play was entered, and a count that moves on with each. */
  start: Start;
  entered: number;
}

export function standingOf(cart: Cart): Standing {
  const bits = cart.peek(0);
  const byte = (nth: number) => (bits >>> (8 * nth)) & 0xff;
  return { place: PLACES[byte(0)] ?? "title", isUnsaved: byte(1) !== 0, start: STARTS[byte(2)] ?? "Continue", entered: byte(3) };
}

/** The world in play as a save, if it is in the open. The cart lends the picture's memory for that. */
export function saveOf(cart: Cart): Uint8Array | undefined {
  if (standingOf(cart).place !== "open") return undefined;
  const lent = cart.memory.subarray(FRAMEBUFFER, FRAMEBUFFER + DISK_BYTES);
  const picture = lent.slice();
  cart.peek(1);
  const save = lent.slice();
  lent.set(picture);
  return save;
}

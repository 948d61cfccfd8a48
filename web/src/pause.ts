// A game as it was left: the cart's memory, and for when that no longer fits, the island as a save.

import crc32 from "crc/calculators/crc32";
import { deflateSync, inflateSync } from "fflate";
import type { Cart, Place } from "./cart";
import { isWorld } from "./disk";
import { fromStored, type Stored, toStored } from "./storage";

/** A world on the shelf, and the save of it from which a sitting descends. */
export interface Claim {
  key: string;
  name: string;
  base: Stored;
}

export interface Pause {
  time: number;
  /** The mark of the save that it follows. */
  after: number;
  place: Place;
  isUnsaved: boolean;
  /** It changes with all that is worth keeping. */
  work: number;
  /** Missing below ground and in a raid, where the last save is the island. */
  island?: Stored | undefined;
  snapshot?: Packed | undefined;
}

export interface Snapshot {
  memory: Uint8Array;
  /** What the cart's drive holds, and whose save that is. */
  disk: Stored;
  inDrive: Claim | undefined;
  /** The replay that leads here from power-on, unless that is too long to keep. */
  replay: { disk: Stored; runs: number[][] } | undefined;
}

interface Packed {
  /** A snapshot fits only the cart that made it. */
  cart: number;
  bytes: Stored;
  check: number;
}

/** Most of the memory is as it was at power-on, and so comes out as zeroes. */
const difference = (memory: Uint8Array, cart: Cart) => memory.map((byte, at) => byte ^ (cart.fresh[at] ?? 0));

export function pack({ memory, ...rest }: Snapshot, cart: Cart): Packed {
  const words = new TextEncoder().encode(JSON.stringify(rest));
  const whole = new Uint8Array(memory.length + words.length);
  whole.set(difference(memory, cart));
  whole.set(words, memory.length);
  const bytes = toStored(deflateSync(whole, { level: 1 }));
  return { cart: cart.id, bytes, check: crc32(fromStored(bytes)) };
}

export function unpack({ snapshot }: Pause, cart: Cart): Snapshot | undefined {
  if (snapshot?.cart !== cart.id || typeof snapshot.bytes !== "string") return undefined;
  const bytes = fromStored(snapshot.bytes);
  if (bytes.length === 0 || crc32(bytes) !== snapshot.check) return undefined;
  const [whole, length] = [inflateSync(bytes), cart.fresh.length];
  const rest = JSON.parse(new TextDecoder().decode(whole.subarray(length))) as Omit<Snapshot, "memory">;
  return { ...rest, memory: difference(whole.subarray(0, length), cart) };
}

/** A damaged one is as good as none, and a damaged island is left out. */
export function parsePause(json: string | undefined): Pause | undefined {
  try {
    const pause = JSON.parse(json ?? "") as Pause;
    const island = typeof pause.island === "string" && isWorld(fromStored(pause.island)) ? pause.island : undefined;
    return Number.isFinite(pause.time) ? { ...pause, island } : undefined;
  } catch {
    return undefined;
  }
}

// What the page asks about a disk. The game's crate answers, so no format is known here.

import crc32 from "crc/calculators/crc32";
import { call, query } from "./studio";

/** WASM-4's limit. */
export const DISK_BYTES = 1024;

export interface World {
  holds: "world";
  mode: "Classic" | "Adventure" | "Frog";
  /** 0 for a Classic world that was begun with none. */
  number: number;
}

/** `cause` completes "It can't be opened:". The cart may still salvage the buildings of a disk in trouble. */
export type Contents = (World | { holds: "nothing" | "trouble" | "newer"; cause: string }) & {
  options: number;
  /** It tells the cart that every world is on a shelf, so that it replaces the disk without asking. */
  isKept: boolean;
};

export interface Progress {
  words: string;
  /** The rest is of an Adventure. */
  island: number;
  nights: number;
  raids: number;
  isWon: boolean;
  /** The disk's difficulty, as a place in `difficulties`. */
  hardness: number;
}

export const examine = (disk: Uint8Array) => query("examine", [disk]) as Contents;

export const isWorld = (disk: Uint8Array) => examine(disk).holds === "world";

export function worldIn(disk: Uint8Array): World | undefined {
  const contents = examine(disk);
  return contents.holds === "world" ? contents : undefined;
}

export const progressOf = (disk: Uint8Array) => query("progress", [disk]) as Progress | null;

/** From the gentlest. */
export const difficulties = () => query("difficulties", []) as string[];

export const randomNumber = () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

/** A disk with only options. The cart counts new worlds from `number`. */
export const blankDisk = (number: number): Uint8Array => call("blank_disk", [], number);

export const optionsOf = (disk: Uint8Array) => examine(disk).options;

export const isKept = (disk: Uint8Array) => examine(disk).isKept;

/** As the cart is to see it on this page. A disk that can't be read is left as it is. */
export const forCart = (disk: Uint8Array, options: number): Uint8Array => call("with_options", [disk], options, true);

/** As any other runtime is to see it, where nothing else keeps its world. */
export const forShelf = (disk: Uint8Array): Uint8Array => (isKept(disk) ? call("with_options", [disk], optionsOf(disk), false) : disk);

/** Tells one save from another, whatever their options. */
export const markOf = (disk: Uint8Array) => crc32(call("with_options", [disk], 0, false)) >>> 0;

/** The same for only the tiles and the blocks in the bag, which time and walking leave alone. */
export const workOf = (disk: Uint8Array) => crc32(call("work", [disk])) >>> 0;

// The little that the page knows of a disk: Minicraft's part, the format, the options, the mode, the world's number and the checksum.

import crc16 from "crc/calculators/crc16ccitt";
import crc32 from "crc/calculators/crc32";

export const DISK_BYTES = 1024;
/** The map's width and height in tiles. */
export const SIDE = 50;

const MINICRAFT_VERSION = 1;
const MAP = 1;
const CODE_BITS = 3;
const COUNTS = 938;
const POSITIONS = 946;
const MINICRAFT_BYTES = 950;
/** Z85 pads Minicraft's disk to this many bytes. */
const PADDED_BYTES = 952;
const FORMAT = 950;
const FORMAT_MASK = 0x0f;
const NEWEST_FORMAT = 2;
const OPTIONS = 951;
export const OPTIONS_MASK = 0x7f;
/** Tells the cart that every world is on a shelf, so that it replaces the disk without asking. */
const KEPT = 0x80;
const MODE = 952;
/** That byte, on a disk with only options. */
const NO_WORLD = 0xc0;
const NUMBER = 954;
const CHECKSUM = DISK_BYTES - 2;
/** The fourth mode is a disk with only options. */
const MODES = ["Classic", "Adventure", "Frog"] as const;

export interface World {
  holds: "world";
  mode: (typeof MODES)[number];
  /** 0 for a Classic world that was begun with none. */
  number: number;
}

/** `cause` completes "It can't be opened:". The cart may still salvage the buildings of a disk in trouble. */
export type Contents = World | { holds: "nothing" | "trouble" | "newer"; cause: string };

/** A value's lowest bit comes first, and a byte fills from its highest. */
function field(disk: Uint8Array, firstBit: number, width: number): number {
  let value = 0;
  for (let bit = 0; bit < width; bit++) {
    const at = firstBit + bit;
    value |= (((disk[at >> 3] ?? 0) >> (7 - (at & 7))) & 1) << bit;
  }
  return value;
}

const isZero = (bytes: Uint8Array) => bytes.every((byte) => byte === 0);
const trouble = (cause: string): Contents => ({ holds: "trouble", cause });

/** Whether `bytes` end with the CRC-16/IBM-3740 of the rest. */
const isSealed = (bytes: Uint8Array) => crc16(bytes) === 0;

const isFromMinicraft = (disk: Uint8Array) => disk.length <= PADDED_BYTES || isZero(disk.subarray(MINICRAFT_BYTES));

export function examine(disk: Uint8Array): Contents {
  if (isZero(disk)) return { holds: "nothing", cause: "it is empty" };
  if (disk[0] !== MINICRAFT_VERSION) return trouble("it is not a save of Campcraft or Minicraft");
  if (disk.length < MINICRAFT_BYTES) return trouble("it is cut short");
  const isMinicraft = isFromMinicraft(disk);
  if (!isMinicraft && disk.length < DISK_BYTES) return trouble("it is cut short");
  if (!isMinicraft && !isSealed(disk)) return trouble("it is damaged, and its checksum is wrong");
  const format = (disk[FORMAT] ?? 0) & FORMAT_MASK;
  if (!isMinicraft && (format < 1 || format > NEWEST_FORMAT)) return { holds: "newer", cause: "it is from a newer version of Campcraft" };
  if (disk.subarray(POSITIONS, MINICRAFT_BYTES).some((position) => position >= SIDE)) {
    return trouble("it puts the hero or the campfire off the map");
  }
  const mode = MODES[isMinicraft ? 0 : field(disk, MODE * 8, 2)];
  if (!mode) return { holds: "nothing", cause: "it holds options, and no world" };
  return { holds: "world", mode, number: field(disk, NUMBER * 8, 16) };
}

export const isWorld = (disk: Uint8Array) => examine(disk).holds === "world";

/** The same save with another byte of options. Minicraft's gets the tail that the cart would give it. */
function withOptions(disk: Uint8Array, options: number): Uint8Array {
  const whole = new Uint8Array(DISK_BYTES);
  whole.set(disk.subarray(0, isFromMinicraft(disk) ? MINICRAFT_BYTES : DISK_BYTES));
  if (isFromMinicraft(disk)) whole[FORMAT] = ((disk[COUNTS] ?? 0) & 0x80) | 1;
  whole[OPTIONS] = options;
  new DataView(whole.buffer).setUint16(CHECKSUM, crc16(whole.subarray(0, CHECKSUM)));
  return whole;
}

/** A disk with only options. The cart counts new worlds from `number`. */
export function blankDisk(number: number): Uint8Array {
  const disk = new Uint8Array(DISK_BYTES);
  disk.set([MINICRAFT_VERSION]);
  disk.set([1, 0, NO_WORLD], FORMAT);
  for (let bit = 0; bit < 16; bit++) disk[NUMBER + (bit >> 3)] = (disk[NUMBER + (bit >> 3)] ?? 0) | (((number >> bit) & 1) << (7 - (bit & 7)));
  return withOptions(disk, 0);
}

/** A disk that can't be read is left as it is. */
const isSound = (disk: Uint8Array) => !isZero(disk) && ["world", "nothing"].includes(examine(disk).holds);

export const optionsOf = (disk: Uint8Array) => (isSound(disk) && !isFromMinicraft(disk) ? (disk[OPTIONS] ?? 0) & OPTIONS_MASK : 0);

export const isKept = (disk: Uint8Array) => isSound(disk) && ((disk[OPTIONS] ?? 0) & KEPT) !== 0;

/** As the cart is to see it on this page. */
export const forCart = (disk: Uint8Array, options: number) => (isSound(disk) ? withOptions(disk, options | KEPT) : disk);

/** As any other runtime is to see it, where nothing else keeps its world. */
export const forShelf = (disk: Uint8Array) => (isKept(disk) ? withOptions(disk, optionsOf(disk)) : disk);

/** Tells one save from another, whatever their options. */
export const markOf = (disk: Uint8Array) => crc32(isSound(disk) ? withOptions(disk, 0) : disk) >>> 0;

/** The same for only the tiles and the blocks in the bag, which time and walking leave alone. */
export const workOf = (disk: Uint8Array) => crc32(disk.subarray(0, POSITIONS)) >>> 0;

/** A tile's code, from 0 to 7. */
export const tileAt = (disk: Uint8Array, x: number, y: number) =>
  field(disk, MAP * 8 + (y * SIDE + x) * CODE_BITS, CODE_BITS);

/** In Frog, that place is the chest's. */
export const campfireOf = (disk: Uint8Array) => ({ x: disk[POSITIONS + 2] ?? 0, y: disk[POSITIONS + 3] ?? 0 });

export const playerOf = (disk: Uint8Array) => ({ x: disk[POSITIONS] ?? 0, y: disk[POSITIONS + 1] ?? 0 });

// The little that the page knows of a disk: Minicraft's part, the mode, the world's number and the checksum.

import crc16 from "crc/calculators/crc16ccitt";

export const DISK_BYTES = 1024;
/** The map's width and height in tiles. */
export const SIDE = 50;

const MINICRAFT_VERSION = 1;
const MAP = 1;
const CODE_BITS = 3;
const POSITIONS = 946;
const MINICRAFT_BYTES = 950;
/** Z85 pads Minicraft's disk to this many bytes. */
const PADDED_BYTES = 952;
const MODE = 952;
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

/** `cause` completes "It can't be opened:". */
export type Contents = World | { holds: "nothing" | "trouble"; cause: string };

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

export function examine(disk: Uint8Array): Contents {
  if (isZero(disk)) return { holds: "nothing", cause: "it is empty" };
  if (disk[0] !== MINICRAFT_VERSION) return trouble("it is not a save of Campcraft or Minicraft");
  if (disk.length < MINICRAFT_BYTES) return trouble("it is cut short");
  const isMinicraft = disk.length <= PADDED_BYTES || isZero(disk.subarray(MINICRAFT_BYTES));
  if (!isMinicraft && disk.length < DISK_BYTES) return trouble("it is cut short");
  if (!isMinicraft && !isSealed(disk)) return trouble("it is damaged, and its checksum is wrong");
  if (disk.subarray(POSITIONS, MINICRAFT_BYTES).some((position) => position >= SIDE)) {
    return trouble("it puts the hero or the campfire off the map");
  }
  const mode = MODES[field(disk, MODE * 8, 2)];
  if (!mode) return { holds: "nothing", cause: "it holds options, and no world" };
  return { holds: "world", mode, number: field(disk, NUMBER * 8, 16) };
}

export function isSameWorld(one: Uint8Array, other: Uint8Array): boolean {
  const [a, b] = [examine(one), examine(other)];
  return a.holds === "world" && b.holds === "world" && a.mode === b.mode && a.number === b.number;
}

/** Whether `after` is `before` with nothing changed but what lies between Minicraft's part and the mode. */
export function isChangeOfOptions(before: Uint8Array, after: Uint8Array): boolean {
  const changed = [...after.subarray(0, CHECKSUM).keys()].filter((at) => after[at] !== (before[at] ?? 0));
  return changed.length > 0 && changed.every((at) => at >= MINICRAFT_BYTES && at < MODE);
}

/** A tile's code, from 0 to 7. */
export const tileAt = (disk: Uint8Array, x: number, y: number) =>
  field(disk, MAP * 8 + (y * SIDE + x) * CODE_BITS, CODE_BITS);

/** In Frog, that place is the chest's. */
export const campfireOf = (disk: Uint8Array) => ({ x: disk[POSITIONS + 2] ?? 0, y: disk[POSITIONS + 3] ?? 0 });

export const playerOf = (disk: Uint8Array) => ({ x: disk[POSITIONS] ?? 0, y: disk[POSITIONS + 1] ?? 0 });

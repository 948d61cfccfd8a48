// A world's tiles, as Paint and the pictures see them, to and from a disk and the game's art.

import { borrow, call, query } from "./studio";

/** The map's width and height in tiles, and a tile's in pixels. */
export const SIDE = 50;
export const TILE = 12;
export const PIXELS = SIDE * TILE;
/** A paint is a block's code, or one of the two after them. In Frog they are the chest and the frog. */
export const GROUND = 0;
export const BLOCKS = 8;
export const FIRE = 8;
export const HERO = 9;
export const NOWHERE = 0xffff;

export interface Point {
  x: number;
  y: number;
}

/** `fire` and `hero` are places in `codes`, or `NOWHERE`. */
export interface Sheet {
  codes: Uint8Array;
  fire: number;
  hero: number;
}

export interface Paint {
  name: string;
  /** In a world's picture, as 0xRRGGBB. */
  color: number;
}

export const isOnMap = ({ x, y }: Point) => Math.min(x, y) >= 0 && Math.max(x, y) < SIDE;
export const tileAt = ({ x, y }: Point) => y * SIDE + x;
export const pointOf = (tile: number): Point => ({ x: tile % SIDE, y: Math.floor(tile / SIDE) });

export const paintsOf = (isFrog: boolean) => query("blocks", [], isFrog) as Paint[];

/** Bare grass, or a cavern as the game makes it. */
export const newWorld = (isFrog: boolean, number: number): Uint8Array => call("new_world", [], isFrog, number);

/** Of an Adventure, it is a Classic copy's. */
export function sheetOf(disk: Uint8Array): Sheet {
  const bytes = call("sheet_of", [disk]);
  const [fire = NOWHERE, hero = NOWHERE] = new Uint16Array(bytes.buffer, SIDE * SIDE);
  return { codes: bytes.subarray(0, SIDE * SIDE), fire, hero };
}

/** `disk` with other tiles. The crate moves or places the hero and the fire as it must, so that the world can be played. */
export const painted = (disk: Uint8Array, { codes, fire, hero }: Sheet): Uint8Array =>
  call("painted", [codes, new Uint8Array(Uint16Array.of(fire, hero).buffer), disk]);

/**
 * The whole world as RGBA, in the palette of `options`. A cavern that `keepsSecrets` hides its chest and its iron.
 * The pixels last until the studio's next call: a copy for each step of a stroke would soon stop the page to be collected.
 */
export function drawnBriefly(disk: Uint8Array, options: number, { keepsSecrets }: { keepsSecrets: boolean }): Uint8ClampedArray<ArrayBuffer> {
  const { buffer, byteOffset, length } = borrow("drawn", [disk], options, keepsSecrets);
  return new Uint8ClampedArray(buffer, byteOffset, length);
}

export const drawn = (...request: Parameters<typeof drawnBriefly>) => drawnBriefly(...request).slice();

// What is on the easel: a sheet, and maybe a patch that floats over it. Every change makes a new one, which is all that undo needs.

import { clamp } from "../clamp";
import { FIRE, GROUND, HERO, isOnMap, type Point, type Sheet, SIDE, tileAt } from "../sheet";

/** In a patch, where what is under it shows. */
export const CLEAR = 0xff;

export interface Box extends Point {
  width: number;
  height: number;
}

export interface Patch extends Box {
  codes: Uint8Array;
}

export interface Drawing {
  sheet: Sheet;
  /** The selection. It is lifted off the sheet, so moving it destroys nothing that it passes over. */
  patch?: Patch | undefined;
}

export const ontoMap = ({ x, y }: Point): Point => ({ x: clamp(x, 0, SIDE - 1), y: clamp(y, 0, SIDE - 1) });

export const boxBetween = (from: Point, to: Point): Box => ({
  x: Math.min(from.x, to.x),
  y: Math.min(from.y, to.y),
  width: Math.abs(from.x - to.x) + 1,
  height: Math.abs(from.y - to.y) + 1,
});

export const holds = (box: Box, { x, y }: Point) => x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;

/** Row by row. */
export const pointsIn = ({ x, y, width, height }: Box): Point[] =>
  Array.from({ length: width * height }, (_, at) => ({ x: x + (at % width), y: y + Math.floor(at / width) }));

/** The sheet as it is seen and saved. */
export function flatten({ sheet, patch }: Drawing): Sheet {
  if (!patch) return sheet;
  const codes = sheet.codes.slice();
  pointsIn(patch).forEach((point, at) => {
    const code = patch.codes[at] ?? CLEAR;
    if (code !== CLEAR && isOnMap(point)) codes[tileAt(point)] = code;
  });
  return { ...sheet, codes };
}

/** There is one hero and one campfire, so those go to the last of `points`. */
export function daub(drawing: Drawing, points: Point[], paint: number): Drawing {
  const [sheet, tiles] = [flatten(drawing), points.filter(isOnMap).map(tileAt)];
  if (paint === FIRE) return { sheet: { ...sheet, fire: tiles.at(-1) ?? sheet.fire } };
  if (paint === HERO) return { sheet: { ...sheet, hero: tiles.at(-1) ?? sheet.hero } };
  const codes = sheet.codes.slice();
  for (const tile of tiles) codes[tile] = paint;
  return { sheet: { ...sheet, codes } };
}

export function lift(drawing: Drawing, box: Box): Drawing {
  const [{ codes }, points] = [flatten(drawing), pointsIn(box)];
  return { ...daub(drawing, points, GROUND), patch: { ...box, codes: Uint8Array.from(points, (point) => codes[tileAt(point)] ?? CLEAR) } };
}

/** What floated before is put down. */
export const float = (drawing: Drawing, patch: Patch | undefined): Drawing => ({ sheet: flatten(drawing), patch });

/** A tile of it always stays on the map, to take hold of. */
export const moved = (patch: Patch, across: number, down: number): Patch => ({
  ...patch,
  x: clamp(patch.x + across, 1 - patch.width, SIDE - 1),
  y: clamp(patch.y + down, 1 - patch.height, SIDE - 1),
});

/** Where its next copy goes: to the right with a tile between, or at the edge in a new row. */
export function beside(patch: Patch): Patch {
  const [x, y] = [patch.x + patch.width + 1, patch.y + patch.height + 1];
  if (x + patch.width <= SIDE) return { ...patch, x };
  return y + patch.height <= SIDE ? { ...patch, x: patch.x % (patch.width + 1), y } : moved(patch, -1, -1);
}

export const flipped = (patch: Patch): Patch => ({
  ...patch,
  codes: patch.codes.map((_, at) => patch.codes[at + patch.width - 1 - 2 * (at % patch.width)] ?? CLEAR),
});

// What a tool is. Each is a function from a stroke so far to the drawing that it would leave.

import { BLOCKS, type Point, SIDE } from "../../sheet";
import { daub, type Drawing } from "../drawing";

export interface Stroke {
  /** As it was when the pen came down. */
  drawing: Drawing;
  from: Point;
  to: Point;
  /** Each tile at which the pen was seen. */
  path: Point[];
  paint: number;
  isMirrored: boolean;
  /** Shift makes a line straight and a shape square. Ctrl or Alt copies a selection. */
  isEven: boolean;
  isCopying: boolean;
}

export interface Tool {
  name: string;
  /** The first is the one that is shown. */
  keys: string;
  hint: string;
  /** Rows of pixels. */
  icon: string;
  /** By keys, one press begins it and the next ends it. */
  spans?: boolean;
  isForIslands?: boolean;
  /** A number is a paint to take up. */
  use: (stroke: Stroke) => Drawing | number;
}

export const reflection = ({ x, y }: Point): Point => ({ x: SIDE - 1 - x, y });

/** Paints `points`, and their mirror image if that is on. */
export const mark = ({ drawing, paint, isMirrored }: Stroke, points: Point[]) =>
  daub(drawing, isMirrored && paint < BLOCKS ? [...points, ...points.map(reflection)] : points, paint);

/** The far corner of a box, or of a square if the stroke is even. */
export function cornerOf({ from, to, isEven }: Stroke): Point {
  const side = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return isEven ? { x: from.x + (to.x < from.x ? -side : side), y: from.y + (to.y < from.y ? -side : side) } : to;
}

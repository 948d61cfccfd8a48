import type { Point } from "../../sheet";
import { type Box, boxBetween, holds, pointsIn } from "../drawing";
import { cornerOf, mark, type Tool } from "./tool";

export const neighbours = ({ x, y }: Point): Point[] => [{ x: x - 1, y }, { x: x + 1, y }, { x, y: y - 1 }, { x, y: y + 1 }];

/** The rim of a shape in `box`. Nobody can walk through it, and so no fill leaks. */
export const rimOf = (box: Box, isInside: (point: Point) => boolean) =>
  pointsIn(box).filter((point) => isInside(point) && !neighbours(point).every(isInside));

export const box: Tool = {
  name: "Box",
  keys: "ru",
  hint: "Drag from corner to corner.",
  icon: "######### #.......# #.......# #.......# #.......# #.......# #.......# #.......# #########",
  spans: true,
  use(stroke) {
    const bounds = boxBetween(stroke.from, cornerOf(stroke));
    return mark(stroke, rimOf(bounds, holds.bind(null, bounds)));
  },
};

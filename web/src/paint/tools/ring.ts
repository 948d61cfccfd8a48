import type { Point } from "../../sheet";
import { boxBetween } from "../drawing";
import { rimOf } from "./box";
import { cornerOf, mark, type Tool } from "./tool";

/** A little short of the whole, or the smallest rings would be boxes. */
const ROUNDING = 0.2;

export const ring: Tool = {
  name: "Ring",
  keys: "oc",
  hint: "Drag from corner to corner.",
  icon: "...###... .##...##. .#.....#. #.......# #.......# #.......# .#.....#. .##...##. ...###...",
  spans: true,
  use(stroke) {
    const bounds = boxBetween(stroke.from, cornerOf(stroke));
    // Across a ring that is two tiles thin, both are on its axis.
    const share = (at: number, length: number) => (length <= 2 && at >= 0 && at < length ? 0 : (2 * at + 1 - length) / (length - ROUNDING));
    const isInside = ({ x, y }: Point) => Math.hypot(share(x - bounds.x, bounds.width), share(y - bounds.y, bounds.height)) <= 1;
    return mark(stroke, rimOf(bounds, isInside));
  },
};

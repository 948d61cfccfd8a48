import type { Point } from "../../sheet";
import { cornerOf, mark, type Stroke, type Tool } from "./tool";

export function lineBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (start: number, end: number, step: number) => start + Math.round(((end - start) * step) / (steps || 1));
  return Array.from({ length: steps + 1 }, (_, step) => ({ x: along(from.x, to.x, step), y: along(from.y, to.y, step) }));
}

/** An even line runs across, down or along a diagonal, whichever is nearest. */
function endOf(stroke: Stroke): Point {
  const { from, to, isEven } = stroke;
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  if (isEven && across > 2 * down) return { x: to.x, y: from.y };
  return isEven && down > 2 * across ? { x: from.x, y: to.y } : cornerOf(stroke);
}

export const line: Tool = {
  name: "Line",
  keys: "l",
  hint: "Drag from one end to the other.",
  icon: ".......## ......### .....###. ....###.. ...###... ..###.... .###..... ###...... ##.......",
  spans: true,
  use: (stroke) => mark(stroke, lineBetween(stroke.from, endOf(stroke))),
};

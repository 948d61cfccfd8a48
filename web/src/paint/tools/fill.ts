import { BLOCKS, isOnMap, type Point, pointOf, tileAt } from "../../sheet";
import { daub, flatten } from "../drawing";
import { neighbours } from "./box";
import { reflection, type Tool } from "./tool";

function areaAround(codes: Uint8Array, start: Point): Point[] {
  const area = new Set(isOnMap(start) ? [tileAt(start)] : []);
  // A set's loop also meets what is added on the way.
  for (const tile of area) {
    for (const next of neighbours(pointOf(tile)).filter(isOnMap).map(tileAt)) if (codes[next] === codes[tile]) area.add(next);
  }
  return [...area].map(pointOf);
}

export const fill: Tool = {
  name: "Fill",
  keys: "fg",
  hint: "Tap inside a shape.",
  icon: "...#..... ..#.#.... .#...#... #.....#.. ########. .#####.#. ..###..## ...#...## .........",
  use({ drawing, to, paint, isMirrored }) {
    const starts = isMirrored ? [to, reflection(to)] : [to];
    return daub(drawing, paint < BLOCKS ? starts.flatMap(areaAround.bind(null, flatten(drawing).codes)) : [to], paint);
  },
};

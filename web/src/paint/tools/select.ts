import { boxBetween, float, holds, lift, moved, ontoMap } from "../drawing";
import { cornerOf, type Tool } from "./tool";

export const select: Tool = {
  name: "Select",
  keys: "ms",
  hint: "Drag a box round what you want to move or copy.",
  icon: "##.###.## #.......# ......... #.......# #.......# #.......# ......... #.......# ##.###.##",
  spans: true,
  use(stroke) {
    const { drawing, from, to, path, isCopying } = stroke;
    if (drawing.patch && holds(drawing.patch, from)) {
      const patch = moved(drawing.patch, to.x - from.x, to.y - from.y);
      return isCopying ? float(drawing, patch) : { ...drawing, patch };
    }
    // A tap beside a selection only puts it down.
    return path.length === 1 && drawing.patch ? float(drawing, undefined) : lift(drawing, boxBetween(ontoMap(from), ontoMap(cornerOf(stroke))));
  },
};

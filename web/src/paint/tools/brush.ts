import { lineBetween } from "./line";
import { mark, type Tool } from "./tool";

export const brush: Tool = {
  name: "Brush",
  keys: "b",
  hint: "Tap or drag to paint.",
  icon: "......##. .....#### ....#.### ...###.#. ..#####.. .#####... #..##.... #...#.... ####.....",
  // A quick hand skips tiles.
  use: (stroke) => mark(stroke, stroke.path.flatMap((point, at) => lineBetween(stroke.path[at - 1] ?? point, point))),
};

import { GROUND, tileAt } from "../../sheet";
import { flatten, ontoMap } from "../drawing";
import type { Tool } from "./tool";

export const picker: Tool = {
  name: "Pick",
  keys: "i",
  hint: "Tap a block to paint with it.",
  icon: "......### ....##### .....#### ....#.##. ...#.#.#. ..#.#.... .#.#..... .##...... #........",
  use: ({ drawing, to }) => flatten(drawing).codes[tileAt(ontoMap(to))] ?? GROUND,
};

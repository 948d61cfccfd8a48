import { boxBetween, float, pointsIn } from "../drawing";
import { cornerOf, type Tool } from "./tool";

/** Their places among the paints. */
const [ROOF, WALL, GLASS, SAND] = [3, 4, 5, 6];
const USUAL = { width: 7, height: 4 };
const LEAST = { width: 3, height: 2 };

/** A roof over a front with a doorway and windows, as on the farm. It is left selected, ready to be copied. */
export const house: Tool = {
  name: "House",
  keys: "t",
  hint: "Tap for a house, or drag for its size.",
  icon: "....#.... ...###... ..#####.. .#######. ######### .#.....#. .#.###.#. .#.#.#.#. .###.###.",
  spans: true,
  isForIslands: true,
  use(stroke) {
    const drawn = boxBetween(stroke.from, cornerOf(stroke));
    const size = { width: Math.max(drawn.width, LEAST.width), height: Math.max(drawn.height, LEAST.height) };
    const isTap = drawn.width === 1 && drawn.height === 1;
    const box = isTap ? { x: drawn.x - (USUAL.width >> 1), y: drawn.y - (USUAL.height >> 1), ...USUAL } : { ...drawn, ...size };
    const front = (x: number) => {
      const fromDoor = Math.abs(x - (box.width >> 1));
      if (fromDoor === 0) return SAND;
      return fromDoor % 2 === 0 && x > 0 && x < box.width - 1 ? GLASS : WALL;
    };
    const codes = Uint8Array.from(pointsIn({ ...box, x: 0, y: 0 }), ({ x, y }) => (y < box.height - 1 ? ROOF : front(x)));
    return float(stroke.drawing, { ...box, codes });
  },
};

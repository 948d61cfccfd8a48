// A world's picture, from Minicraft's part of its disk.

import { campfireOf, examine, playerOf, SIDE, tileAt } from "./disk";
import { make } from "./dom";

/** Grass, fence, tree, roof, wall, glass, sand and bush. */
const ISLAND = ["#8fbf5a", "#7a4460", "#2f6f73", "#b0483c", "#1f2233", "#9fdcec", "#fbf1c7", "#5c9a5c"];
/** Air, mud, leaves, stone, iron, bedrock, root and rope. The chest and iron look like stone, to keep the secret. */
const CAVERN = ["#150f1a", "#a0785a", "#5c9a5c", "#76647a", "#76647a", "#3a2c3c", "#c8a878", "#f5deb0"];
const STONE = 3;
const FIRE = "#ff8a2a";
const FROG = "#8fe05a";

export function mapOf(disk: Uint8Array): HTMLImageElement {
  const canvas = make("canvas", { width: SIDE, height: SIDE });
  const context = canvas.getContext("2d");
  if (context) paint(context, disk);
  return make("img", { src: canvas.toDataURL(), alt: "Map" });
}

function paint(context: CanvasRenderingContext2D, disk: Uint8Array): void {
  const contents = examine(disk);
  const isFrog = contents.holds === "world" && contents.mode === "Frog";
  const chest = campfireOf(disk);
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) {
      const code = isFrog && x === chest.x && y === chest.y ? STONE : tileAt(disk, x, y);
      context.fillStyle = (isFrog ? CAVERN : ISLAND)[code] ?? FIRE;
      context.fillRect(x, y, 1, 1);
    }
  }
  const mark = isFrog ? playerOf(disk) : campfireOf(disk);
  context.fillStyle = isFrog ? FROG : FIRE;
  context.fillRect(mark.x - 1, mark.y, 3, 1);
  context.fillRect(mark.x, mark.y - 1, 1, 3);
}

// A world's picture, from Minicraft's part of its disk.

import { campfireOf, SIDE, tileAt } from "./disk";
import { make } from "./dom";

/** Grass, fence, tree, roof, wall, glass, sand and bush. */
const COLORS = ["#8fbf5a", "#7a4460", "#2f6f73", "#b0483c", "#1f2233", "#9fdcec", "#fbf1c7", "#5c9a5c"];
const FIRE = "#ff8a2a";

export function mapOf(disk: Uint8Array): HTMLImageElement {
  const canvas = make("canvas", { width: SIDE, height: SIDE });
  const context = canvas.getContext("2d");
  if (context) paint(context, disk);
  return make("img", { src: canvas.toDataURL(), alt: "Map" });
}

function paint(context: CanvasRenderingContext2D, disk: Uint8Array): void {
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) {
      context.fillStyle = COLORS[tileAt(disk, x, y)] ?? FIRE;
      context.fillRect(x, y, 1, 1);
    }
  }
  const fire = campfireOf(disk);
  context.fillStyle = FIRE;
  context.fillRect(fire.x - 1, fire.y, 3, 1);
  context.fillRect(fire.x, fire.y - 1, 1, 3);
}

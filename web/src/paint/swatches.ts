// Each paint as the game draws it: a small picture for its button, and how light it looks from afar.

import { make } from "../dom";
import { drawn, FIRE, HERO, newWorld, type Paint, painted, paintsOf, PIXELS, SIDE, TILE, tileAt } from "../sheet";
import { daub, type Drawing, pointsIn } from "./drawing";

/** In tiles. A lone tile would be mostly its edges. */
const PATCH = 4;
const ROW = 20;

export interface Swatch extends Paint {
  /** From 0 to 255. */
  tone: number;
  picture: () => HTMLCanvasElement;
}

export const toneOf = (red: number, green: number, blue: number) => 0.3 * red + 0.59 * green + 0.11 * blue;

export function swatchesOf(isFrog: boolean, options: number): Swatch[] {
  const paints = paintsOf(isFrog);
  const placeOf = (paint: number) => ({ x: paint * (PATCH + 1), y: ROW });
  const bare: Drawing = { sheet: { codes: new Uint8Array(SIDE * SIDE), fire: tileAt(placeOf(FIRE)), hero: tileAt(placeOf(HERO)) } };
  const { sheet } = paints.slice(0, FIRE).reduce((drawing, _, paint) => daub(drawing, pointsIn({ ...placeOf(paint), width: PATCH, height: PATCH }), paint), bare);
  const image = new ImageData(drawn(painted(newWorld(isFrog, 0), sheet), options, { keepsSecrets: false }), PIXELS);
  return paints.map((it, paint) => {
    const [left, top] = [placeOf(paint).x * TILE, ROW * TILE];
    const tones = pointsIn({ x: left + TILE, y: top + TILE, width: 2 * TILE, height: 2 * TILE }).map(({ x, y }) => {
      const [red = 0, green = 0, blue = 0] = image.data.subarray(4 * (y * PIXELS + x));
      return toneOf(red, green, blue);
    });
    const picture = () => {
      const canvas = make("canvas", { width: TILE, height: TILE, className: "swatch" });
      // A wall shows its face in a patch's last row.
      canvas.getContext("2d")?.putImageData(image, -left - (paint < FIRE ? TILE : 0), -top - (paint < FIRE ? (PATCH - 1) * TILE : 0));
      return canvas;
    };
    return { ...it, tone: tones.reduce((sum, tone) => sum + tone) / tones.length, picture };
  });
}

// The page's font, logo and icon, cut from the game's own assets.

import { readFileSync } from "node:fs";
import opentype from "opentype.js";
import { PNG } from "pngjs";

const INK = [0x1f, 0x22, 0x33, 0xff];
const TILE = 12;
/** Where `tiles.png` has the campfire. */
const FIRE = { x: 7 * TILE, y: 2 * TILE };
/** In the font's sheet. */
const CELL = { width: 10, height: 8, across: 16, baseline: 6 };
const SPACE_WIDTH = 2;
const UNITS_A_PIXEL = 128;

const sheet = (name: string) => PNG.sync.read(readFileSync(`assets/${name}.png`));

/** A pixel's red, green, blue and alpha. The assets mark what is clear with magenta, or with no alpha. */
function pixel(png: PNG, x: number, y: number): number[] | undefined {
  const [red, green, blue, alpha] = png.data.subarray((y * png.width + x) * 4);
  return alpha && !(red === 0xff && green === 0 && blue === 0xff) ? [red ?? 0, green ?? 0, blue ?? 0, alpha] : undefined;
}

function picture(width: number, height: number, color: (x: number, y: number) => number[] | undefined): Buffer {
  const png = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) png.data.set(color(at % width, Math.floor(at / width)) ?? [0, 0, 0, 0], at * 4);
  return PNG.sync.write(png);
}

export function logo(): Buffer {
  const png = sheet("logo");
  return picture(png.width, png.height, pixel.bind(null, png));
}

/** The campfire, with a margin that a phone may round off. `size` is a multiple of 16. */
export function icon(size: number): Buffer {
  const tiles = sheet("tiles");
  return picture(size, size, (across, down) => {
    const [x, y] = [Math.floor((across * 16) / size) - 2, Math.floor((down * 16) / size) - 2];
    const isInside = Math.min(x, y) >= 0 && Math.max(x, y) < TILE;
    return (isInside ? pixel(tiles, FIRE.x + x, FIRE.y + y) : undefined) ?? INK;
  });
}

function glyph(png: PNG, code: number): opentype.Glyph {
  const [path, cell] = [new opentype.Path(), code - " ".charCodeAt(0)];
  const [left, top] = [(cell % CELL.across) * CELL.width, Math.floor(cell / CELL.across) * CELL.height];
  let width = 0;
  for (let x = 0; x < CELL.width; x++) {
    for (let y = 0; y < CELL.height; y++) {
      if (!pixel(png, left + x, top + y)) continue;
      const [west, north] = [x * UNITS_A_PIXEL, (CELL.baseline - y) * UNITS_A_PIXEL];
      path.moveTo(west, north);
      path.lineTo(west, north - UNITS_A_PIXEL);
      path.lineTo(west + UNITS_A_PIXEL, north - UNITS_A_PIXEL);
      path.lineTo(west + UNITS_A_PIXEL, north);
      path.close();
      width = x + 1;
    }
  }
  const advanceWidth = ((width || SPACE_WIDTH) + 1) * UNITS_A_PIXEL;
  return new opentype.Glyph({ name: `uni${code.toString(16).padStart(4, "0")}`, unicode: code, advanceWidth, path });
}

/** Printable ASCII as OpenType, sharp at multiples of 8 pixels. */
export function font(): Buffer {
  const png = sheet("font");
  const missing = new opentype.Glyph({ name: ".notdef", advanceWidth: 0, path: new opentype.Path() });
  const glyphs = [missing, ...Array.from({ length: 95 }, (_, index) => glyph(png, " ".charCodeAt(0) + index))];
  const [ascender, descender] = [(CELL.baseline + 1) * UNITS_A_PIXEL, (CELL.baseline - CELL.height) * UNITS_A_PIXEL];
  const unitsPerEm = CELL.height * UNITS_A_PIXEL;
  const face = new opentype.Font({ familyName: "Campcraft", styleName: "Regular", unitsPerEm, ascender, descender, glyphs });
  return Buffer.from(face.toArrayBuffer());
}

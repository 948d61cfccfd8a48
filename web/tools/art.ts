// The page's font, logo and icon, cut from the game's own assets.

import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import svg2ttf from "svg2ttf";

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

const units = (pixels: number) => String(pixels * UNITS_A_PIXEL);

function glyph(png: PNG, code: number): string {
  const cell = code - " ".charCodeAt(0);
  const [left, top] = [(cell % CELL.across) * CELL.width, Math.floor(cell / CELL.across) * CELL.height];
  let [path, width] = ["", 0];
  for (let x = 0; x < CELL.width; x++) {
    for (let y = 0; y < CELL.height; y++) {
      if (!pixel(png, left + x, top + y)) continue;
      path += `M${units(x)} ${units(CELL.baseline - y)}h${units(1)}v${units(-1)}h${units(-1)}z`;
      width = x + 1;
    }
  }
  return `<glyph unicode="&#${String(code)};" horiz-adv-x="${units((width || SPACE_WIDTH) + 1)}" d="${path}"/>`;
}

/** Printable ASCII as TrueType, sharp at multiples of 8 pixels. It has no date, so every build gives the same bytes. */
export function font(): Buffer {
  const png = sheet("font");
  const glyphs = Array.from({ length: 95 }, (_, index) => glyph(png, " ".charCodeAt(0) + index)).join("");
  const lines = `ascent="${units(CELL.baseline + 1)}" descent="${units(CELL.baseline - CELL.height)}"`;
  const face = `<font-face font-family="Campcraft" units-per-em="${units(CELL.height)}" ${lines}/>`;
  return Buffer.from(svg2ttf(`<svg><font id="Campcraft">${face}${glyphs}</font></svg>`, { ts: 0, url: " " }).buffer);
}

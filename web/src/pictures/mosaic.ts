// Any picture as blocks. The game has four colours, so a block is chosen mostly for how light it looks.

import { CLEAR, type Patch, pointsIn } from "../paint/drawing";
import { type Swatch, toneOf } from "../paint/swatches";
import { type Bitmap, distance, isClear, opaque, type Pixel, pixelAt } from "./files";

/** How much a block's colour in the legend counts, against its tone: enough to tell apart blocks of about one tone. */
const HUE_WEIGHT = 0.2;
/** So near to a colour of the legend, a pixel means that block. */
const MEANT = 4;
/** The darkest and lightest tiles are taken for specks, up to this share. */
const SPECKS = 0.02;
/** A picture with less contrast than this is not stretched further. */
const LEAST_RANGE = 48;

export type Block = Pick<Swatch, "tone" | "color"> & { code: number };

/** Each tile is the mean of the pixels under it, by how solid they are. */
function shrunk(bitmap: Bitmap, width: number, height: number): Pixel[] {
  const span = (at: number, tiles: number, pixels: number) => {
    const first = Math.floor((at * pixels) / tiles);
    return [first, Math.max(1, Math.floor(((at + 1) * pixels) / tiles) - first)] as const;
  };
  return pointsIn({ x: 0, y: 0, width, height }).map((tile) => {
    const [[x, across], [y, down]] = [span(tile.x, width, bitmap.width), span(tile.y, height, bitmap.height)];
    const pixels = pointsIn({ x, y, width: across, height: down }).map((point) => pixelAt(bitmap, point.x, point.y));
    const weight = pixels.reduce((sum, pixel) => sum + pixel[3], 0);
    const mean = (channel: 0 | 1 | 2) => pixels.reduce((sum, pixel) => sum + pixel[channel] * pixel[3], 0) / (weight || 1);
    return [mean(0), mean(1), mean(2), weight / pixels.length];
  });
}

/** `size` is its longer side, in tiles. */
export function mosaicOf(bitmap: Bitmap, size: number, blocks: Block[]): Patch {
  const scale = size / Math.max(bitmap.width, bitmap.height);
  const [width, height] = [Math.max(1, Math.round(bitmap.width * scale)), Math.max(1, Math.round(bitmap.height * scale))];
  const pixels = shrunk(bitmap, width, height);
  const toneIn = ([red, green, blue]: Pixel) => toneOf(red, green, blue);
  const tones = pixels.filter((pixel) => !isClear(pixel)).map(toneIn).sort((one, other) => one - other);
  const [darkest = 0, lightest = 0xff] = [SPECKS, 1 - SPECKS].map((share) => tones[Math.floor(share * tones.length)]);
  const [low, high] = lightest - darkest < LEAST_RANGE ? [0, 0xff] : [darkest, lightest];
  const [least, most] = [Math.min(...blocks.map(({ tone }) => tone)), Math.max(...blocks.map(({ tone }) => tone))];
  const codeOf = (pixel: Pixel) => {
    const wanted = least + ((most - least) * (toneIn(pixel) - low)) / (high - low);
    const cost = ({ tone, color }: Block) => {
      const apart = distance(pixel, opaque(color));
      return apart <= MEANT ? -1 : Math.abs(tone - wanted) + HUE_WEIGHT * apart;
    };
    return blocks.reduce<Block | undefined>((best, block) => (best && cost(best) <= cost(block) ? best : block), undefined)?.code ?? CLEAR;
  };
  return { x: 0, y: 0, width, height, codes: Uint8Array.from(pixels, (pixel) => (isClear(pixel) ? CLEAR : codeOf(pixel))) };
}

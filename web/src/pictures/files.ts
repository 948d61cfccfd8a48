// Picture files, to and from pixels.

import { make } from "../dom";
import { call, query } from "../studio";

/** Above what a phone's camera makes: a photo of 108 million pixels, or a PNG of one of 24. */
export const LARGEST_PICTURE = 64 * 1024 * 1024;
const MOST_PIXELS = 120_000_000;
/** Beyond this a canvas may be refused. */
const LONGEST_SIDE = 32_000;

/** As `ImageData`, which Node lacks. */
export interface Bitmap {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

export interface Inspected {
  isPng: boolean;
  width: number;
  height: number;
}

/** From the header and the checksums alone. A string completes "It can't be opened:". */
export function inspect(file: Uint8Array): Inspected | string {
  const found = query("inspect", [file]) as Inspected | { cause: string };
  if ("cause" in found) return found.cause;
  const size = `it is ${found.width.toLocaleString("en")} by ${found.height.toLocaleString("en")} pixels, and a picture has at most`;
  if (found.width * found.height > MOST_PIXELS) return `${size} ${String(MOST_PIXELS / 1e6)} million`;
  return Math.max(found.width, found.height) > LONGEST_SIDE ? `${size} ${LONGEST_SIDE.toLocaleString("en")} a side` : found;
}

/** It must have at most 256 colours. */
export const pngOf = ({ width, height, data }: Bitmap, ...cargo: ArrayLike<number>[]) => call("encode_png", [data, ...cargo], width, height);

export const cargoOf = (png: Uint8Array) => call("cargo_of", [png]);

/** The numbers that the file holds, untouched by the browser. */
export function exactly(png: Uint8Array, { width, height }: Inspected): Bitmap | undefined {
  const data = call("decode_png", [png]);
  return data.length > 0 ? { width, height, data } : undefined;
}

/** As the browser shows it: upright, in sRGB, and no more than `longest` a side. */
export function asShown(image: ImageBitmap, longest: number, { isSmooth }: { isSmooth: boolean }): Bitmap | undefined {
  const scale = Math.min(1, longest / Math.max(image.width, image.height));
  const [width, height] = [Math.max(1, Math.round(image.width * scale)), Math.max(1, Math.round(image.height * scale))];
  const context = make("canvas", { width, height }).getContext("2d", { willReadFrequently: true });
  if (context) Object.assign(context, { imageSmoothingEnabled: isSmooth, imageSmoothingQuality: "high" }).drawImage(image, 0, 0, width, height);
  return context?.getImageData(0, 0, width, height);
}

/** Red, green, blue and alpha. */
export type Pixel = [number, number, number, number];

export function pixelAt({ width, data }: Bitmap, x: number, y: number): Pixel {
  const at = 4 * (y * width + x);
  return [data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0, data[at + 3] ?? 0];
}

export const opaque = (color: number): Pixel => [color >> 16, (color >> 8) & 0xff, color & 0xff, 0xff];
export const isClear = ([, , , alpha]: Pixel) => alpha < 0x80;
export const distance = (one: Pixel, other: Pixel) => Math.hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2]);

// The card that a world's picture is mounted on. Only its words pass through a canvas.

import { make } from "../dom";
import { PIXELS } from "../sheet";
import { type Bitmap, distance, opaque, pixelAt } from "./files";

const [INK, DIM, MID, LIGHT] = [0x1f2233, 0x2f6f73, 0x8fbf5a, 0xfbf1c7];
const MARGIN = 20;
const WIDTH = PIXELS + 2 * MARGIN;
const HEIGHT = 740;
/** Along the top and the bottom. They are coarse, so that a card is still known when it has been shrunk. */
const STRIPES = { count: 16, height: 12 };
const CAPTION = { top: MARGIN + PIXELS, height: HEIGHT - MARGIN - PIXELS - STRIPES.height };
const FOOTER_TOP = 83;

export interface Caption {
  title: string;
  detail: string;
  footer: string;
}

function lettering({ title, detail, footer }: Caption): Uint8ClampedArray | undefined {
  const context = make("canvas", { width: PIXELS, height: CAPTION.height }).getContext("2d", { willReadFrequently: true });
  if (!context) return undefined;
  for (const [words, sizes, baseline] of [[title, [40, 32, 24, 16], 44], [detail, [24, 16], 74], [footer, [16], 98]] as const) {
    // The game's font is sharp at these sizes.
    sizes.find((size) => Object.assign(context, { font: `${String(size)}px Campcraft, monospace` }).measureText(words).width <= PIXELS);
    context.fillText(words, 0, baseline, PIXELS);
  }
  return context.getImageData(0, 0, PIXELS, CAPTION.height).data;
}

/** `world` is RGBA. */
export function mount(world: Uint8ClampedArray, caption: Caption): Bitmap {
  const data = new Uint8ClampedArray(4 * WIDTH * HEIGHT);
  const pixels = new Uint32Array(data.buffer);
  const fill = (color: number, left: number, top: number, width: number, height: number) => {
    const [word = 0] = new Uint32Array(Uint8Array.from(opaque(color)).buffer);
    for (let y = top; y < top + height; y++) pixels.fill(word, y * WIDTH + left, y * WIDTH + left + width);
  };
  fill(INK, 0, 0, WIDTH, HEIGHT);
  for (let nth = 0; nth < STRIPES.count; nth++) {
    for (const top of [0, HEIGHT - STRIPES.height]) fill(nth % 2 ? LIGHT : DIM, (nth * WIDTH) / STRIPES.count, top, WIDTH / STRIPES.count, STRIPES.height);
  }
  for (let y = 0; y < PIXELS; y++) data.set(world.subarray(4 * y * PIXELS, 4 * (y + 1) * PIXELS), 4 * ((MARGIN + y) * WIDTH + MARGIN));
  const letters = lettering(caption) ?? [];
  for (let at = 0; at < letters.length / 4; at++) {
    const y = Math.floor(at / PIXELS);
    if ((letters[4 * at + 3] ?? 0) >= 0x80) fill(y < FOOTER_TOP ? LIGHT : MID, MARGIN + (at % PIXELS), CAPTION.top + y, 1, 1);
  }
  return { width: WIDTH, height: HEIGHT, data };
}

/** The world's part of what was such a card, at any size and after any compression. */
export function unmount(card: Bitmap): Bitmap | undefined {
  const scale = card.width / WIDTH;
  const isStripe = (nth: number, y: number) => {
    const pixel = pixelAt(card, Math.floor(((nth + 0.5) * card.width) / STRIPES.count), y);
    return distance(pixel, opaque(nth % 2 ? LIGHT : DIM)) < distance(opaque(LIGHT), opaque(DIM)) / 3;
  };
  const isCard = Array.from({ length: STRIPES.count }, (_, nth) => isStripe(nth, 0) && isStripe(nth, card.height - 1)).every(Boolean);
  if (!isCard || Math.abs(card.height - HEIGHT * scale) > 2) return undefined;
  const [margin, side] = [Math.round(MARGIN * scale), Math.floor(PIXELS * scale)];
  const data = new Uint8Array(4 * side * side);
  for (let y = 0; y < side; y++) data.set(card.data.subarray(4 * ((margin + y) * card.width + margin)).subarray(0, 4 * side), 4 * y * side);
  return { width: side, height: side, data };
}

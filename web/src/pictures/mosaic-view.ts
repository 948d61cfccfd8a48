// The question that turns a picture into a mosaic: its size and its blocks, with a preview.

import { ask } from "../dialog";
import { button, make } from "../dom";
import { flatten, type Patch } from "../paint/drawing";
import { swatchesOf } from "../paint/swatches";
import { BLOCKS, drawn, newWorld, painted, PIXELS, SIDE, TILE } from "../sheet";
import type { Bitmap } from "./files";
import { mosaicOf } from "./mosaic";

const SIZES = [16, 24, 32, SIDE];
const USUAL_SIZE = 32;

interface Setting {
  isFrog: boolean;
  /** The picture shows a whole island. */
  wasWorld: boolean;
  options: number;
}

export async function askForMosaic(words: string, bitmap: Bitmap, { isFrog, wasWorld, options }: Setting): Promise<Patch | undefined> {
  const swatches = swatchesOf(isFrog, options).slice(0, BLOCKS).map((swatch, code) => ({ ...swatch, code }));
  const longest = Math.max(bitmap.width, bitmap.height);
  // A small picture is pixel art, and best at its own size.
  let size = longest <= SIDE ? longest : wasWorld ? SIDE : USUAL_SIZE;
  const sizes = [...new Set([size, ...SIZES])].sort((one, other) => one - other);
  const used = new Set(swatches);
  const mosaic = () => mosaicOf(bitmap, size, [...used]);

  const preview = make("canvas", { className: "preview", role: "img", ariaLabel: "The mosaic" });
  const sizeButtons = sizes.map((it) => button(String(it), () => { size = it; show(); }));
  const blockButtons = swatches.map((swatch) => {
    const toggle = button("", () => {
      if (!used.has(swatch)) used.add(swatch);
      else if (used.size > 1) used.delete(swatch);
      show();
    });
    toggle.append(swatch.picture(), make("span", {}, swatch.name));
    return toggle;
  });
  function show(): void {
    // In the far corner from a cavern's rope, with the hero and the fire out of sight if there is room.
    const patch = mosaic();
    const [x, y] = [SIDE - patch.width, SIDE - patch.height];
    const sheet = flatten({ sheet: { codes: new Uint8Array(SIDE * SIDE), fire: 1, hero: 0 }, patch: { ...patch, x, y } });
    const image = new ImageData(drawn(painted(newWorld(isFrog, 0), sheet), options, { keepsSecrets: false }), PIXELS);
    Object.assign(preview, { width: patch.width * TILE, height: patch.height * TILE }).getContext("2d")?.putImageData(image, -x * TILE, -y * TILE);
    sizes.forEach((it, nth) => sizeButtons[nth]?.setAttribute("aria-pressed", String(it === size)));
    swatches.forEach((it, nth) => blockButtons[nth]?.setAttribute("aria-pressed", String(used.has(it))));
  }
  show();
  const body = make(
    "div",
    {},
    preview,
    make("div", { className: "row choices", role: "group", ariaLabel: "Size in tiles" }, make("span", {}, "Size"), ...sizeButtons),
    make("div", { className: "palette", role: "group", ariaLabel: "Blocks to use" }, ...blockButtons),
  );
  return (await ask(words, ["Cancel", "Place it"], { body })) === "Cancel" ? undefined : mosaic();
}

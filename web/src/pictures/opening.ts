// What a picture from outside turns out to be: a postcard, a world, or only a picture.

import { SIDE } from "../sheet";
import { asShown, type Bitmap, exactly, inspect } from "./files";
import { maybePlan, paintsIn, SLACK, straysIn } from "./plan";
import { carriedBy } from "./postcard";
import { unmount } from "./stationery";

/** Eight pixels to a tile of the largest mosaic. */
const SAMPLED_SIDE = 8 * SIDE;
const DAMAGED = { is: "refused", cause: "it is damaged" } as const;

export type Opened =
  | { is: "refused"; cause: string }
  | { is: "postcard"; disk: Uint8Array; name: string }
  | { is: "world"; paints: number[] }
  | { is: "picture"; bitmap: Bitmap; note: string };

const isWhole = (paints: (number | undefined)[]): paints is number[] => paints.length > 0 && !paints.includes(undefined);

export async function openPicture(file: Uint8Array<ArrayBuffer>): Promise<Opened> {
  const found = inspect(file);
  if (typeof found === "string") return { is: "refused", cause: found };
  const carried = carriedBy(file);
  if (carried) return { is: "postcard", ...carried };

  const exact = maybePlan(found) ? exactly(file, found) : undefined;
  if (maybePlan(found) && !exact) return DAMAGED;
  const paints = exact ? paintsIn(exact) : [];
  if (isWhole(paints)) return { is: "world", paints };

  const image = await createImageBitmap(new Blob([file])).catch(() => undefined);
  // An editor may have converted the colours to its own profile, which the browser undoes.
  const converted = image && exact && asShown(image, SAMPLED_SIDE, { isSmooth: false });
  const bitmap = image && (converted ?? asShown(image, SAMPLED_SIDE, { isSmooth: true }));
  image?.close();
  // If nearly all its colours are right as they are, no profile has moved the rest.
  const restored = converted && !straysIn(paints) ? paintsIn(converted, SLACK.converted) : [];
  if (isWhole(restored)) return { is: "world", paints: restored };
  if (!bitmap) return DAMAGED;
  const island = unmount(bitmap);
  const lost = "It was a postcard, but it has lost its world: something on the way stripped or shrank it. Ask for it again as a file, not as a photo.";
  return { is: "picture", bitmap: island ?? bitmap, note: island ? lost : straysIn(paints) };
}

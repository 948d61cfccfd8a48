// A world as a picture of one pixel a tile, out and in.

import crc32 from "crc/calculators/crc32";
import { FIRE, GROUND, HERO, newWorld, NOWHERE, painted, paintsOf, pointOf, type Sheet, sheetOf, SIDE } from "../sheet";
import { type Bitmap, distance, type Inspected, isClear, opaque, type Pixel, pixelAt } from "./files";

/** A hundred pixels a tile. */
const LONGEST_SIDE = 5000;
/** How far a colour may be from the legend's. The way to a narrow colour profile and back moves the brightest a long way. */
export const SLACK = { exact: 14, converted: 48 };

const legend = () => paintsOf(false).map(({ color }) => opaque(color));
const placeOf = (tile: number) => `${String(pointOf(tile).x)}, ${String(pointOf(tile).y)}`;

export function planOf(disk: Uint8Array): Bitmap {
  const [{ codes, fire, hero }, colors] = [sheetOf(disk), legend()];
  const paints = [...codes].map((code, tile) => (tile === fire ? FIRE : code));
  // A pixel holds one thing, so a hero who stands on anything is shown on the nearest bare tile.
  const away = (tile: number) => Math.hypot(pointOf(tile).x - pointOf(hero).x, pointOf(tile).y - pointOf(hero).y);
  const [bare] = [...paints.keys()].filter((tile) => paints[tile] === GROUND).sort((one, other) => away(one) - away(other));
  if (bare !== undefined) paints[bare] = HERO;
  return { width: SIDE, height: SIDE, data: Uint8Array.from(paints.flatMap((paint) => colors[paint] ?? [])) };
}

export const maybePlan = ({ isPng, width, height }: Inspected) => isPng && width === height && width % SIDE === 0 && width <= LONGEST_SIDE;

/** Each tile's paint. It has none if its pixels differ, or are of no colour in the legend. What was erased is ground. */
export function paintsIn(bitmap: Bitmap, slack = SLACK.exact): (number | undefined)[] {
  const [scale, colors] = [bitmap.width / SIDE, legend()];
  const paintOf = (pixel: Pixel) => {
    const distances = colors.map((color) => distance(color, pixel));
    return isClear(pixel) ? GROUND : distances.indexOf(Math.min(slack, ...distances));
  };
  const samples = [...new Set([0, scale >> 1, scale - 1])];
  return Array.from({ length: SIDE * SIDE }, (_, tile) => {
    const { x, y } = pointOf(tile);
    const [first = -1, ...rest] = samples.flatMap((down) => samples.map((across) => paintOf(pixelAt(bitmap, x * scale + across, y * scale + down))));
    return first >= 0 && rest.every((paint) => paint === first) ? first : undefined;
  });
}

/** For a picture that is a world but for a few tiles, which those are. */
export function straysIn(paints: (number | undefined)[]): string {
  const strays = [...paints.keys()].filter((tile) => paints[tile] === undefined);
  if (strays[0] === undefined || strays.length > paints.length / 10) return "";
  const others = strays.length > 1 ? `, nor are ${String(strays.length - 1)} more` : "";
  return `It is nearly a world's picture, but the pixel at ${placeOf(strays[0])} is not one of the ten colours${others}.`;
}

/** Whether it has a cavern's rope. */
export function maybeCavern(paints: number[]): boolean {
  const bare = new Uint8Array(SIDE * SIDE);
  const { codes, fire } = sheetOf(painted(newWorld(true, 0), { codes: bare, fire: NOWHERE, hero: NOWHERE }));
  return codes.every((code, tile) => code === GROUND || tile === fire || paints[tile] === code);
}

/** The same picture always gives the same disk, so the shelf knows it again. `notes` say what was done about the hero and the fire. */
export function worldOf(paints: number[], isFrog: boolean): { disk: Uint8Array; notes: string[] } {
  const codes = Uint8Array.from(paints, (paint) => (paint < FIRE ? paint : GROUND));
  const [fires = [], heroes = []] = [FIRE, HERO].map((figure) => [...paints.keys()].filter((tile) => paints[tile] === figure));
  const sheet: Sheet = { codes, fire: fires[0] ?? NOWHERE, hero: heroes[0] ?? NOWHERE };
  const disk = painted(newWorld(isFrog, crc32(Uint8Array.from(paints))), sheet);
  const [placed, names] = [sheetOf(disk), paintsOf(isFrog).map(({ name }) => name.toLowerCase())];
  const note = (name = "", [first, second, ...more]: number[], tile: number) => {
    if (first === undefined) return `It had no ${name}, so one is at ${placeOf(tile)}.`;
    if (second === undefined) return [];
    return `A second ${name}, at ${placeOf(second)}, was left out${more.length > 0 ? `, with ${String(more.length)} more` : ""}.`;
  };
  return { disk, notes: [note(names[HERO], heroes, placed.hero), note(names[FIRE], fires, placed.fire)].flat() };
}

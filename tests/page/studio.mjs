// Gives the page's modules their studio, for tests that call them in Node, and reads a world's tiles for them.

import fs from "node:fs";
import { sheetOf } from "../../web/src/sheet.ts";
import { loadStudio } from "../../web/src/studio.ts";

await loadStudio(fs.readFileSync("target/studio/wasm32-unknown-unknown/release/campcraft_studio.wasm"));

/** Grass, fence, tree, roof, wall, glass, sand and bush. */
export const LETTERS = ".+T^#o:*";

/** Part of a sheet, as rows of `LETTERS` with a space between. */
export const rowsOf = ({ codes }, left, top, width, height) =>
  Array.from({ length: height }, (_, y) => [...codes.subarray((top + y) * 50 + left).subarray(0, width)].map((code) => LETTERS[code]).join("")).join(" ");

export const sceneIn = (disk, ...box) => rowsOf(sheetOf(disk), ...box);

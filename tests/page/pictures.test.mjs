// Worlds as pictures, postcards and mosaics. `tests/pictures/` has `saves/06-house.disk` as ImageMagick 6.9 saves its picture.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import crc32 from "crc/calculators/crc32";
import { PNG } from "pngjs";
import { examine } from "../../web/src/disk.ts";
import { exactly, inspect, pngOf } from "../../web/src/pictures/files.ts";
import { mosaicOf } from "../../web/src/pictures/mosaic.ts";
import { maybeCavern, paintsIn, planOf, straysIn, worldOf } from "../../web/src/pictures/plan.ts";
import { carriedBy } from "../../web/src/pictures/postcard.ts";
import { newWorld, painted, sheetOf } from "../../web/src/sheet.ts";
import { call } from "../../web/src/studio.ts";
import { randomFrom } from "../runtimes/scenario.mjs";
import { LETTERS, sceneIn } from "./studio.mjs";
import { disk, inChromium, unstored } from "./tab.mjs";

const HOUSE = disk("saves/06-house");
const picture = (name) => fs.readFileSync(`tests/pictures/${name}`);
const tilesOf = (bytes) => [sceneIn(bytes, 0, 0, 50, 50), sheetOf(bytes).fire];
const paintsOf = (png) => paintsIn(exactly(png, inspect(png)));

test("every world comes back from its picture with each tile the same, wherever the hero stood", () => {
  const random = randomFrom(1);
  const crowded = (kinds) => ({ codes: Uint8Array.from({ length: 2500 }, () => 7 - random(kinds)), fire: 9, hero: random(2) ? 9 : random(2500) });
  const saves = fs.readdirSync("tests/saves").filter((name) => name.endsWith(".disk")).map((name) => fs.readFileSync(`tests/saves/${name}`));
  const islands = [...saves, ...Array.from({ length: 24 }, (_, run) => painted(newWorld(false, run), crowded(1 + (run % 8))))];
  for (const [isFrog, worlds] of [[false, islands], [true, [disk("saves/campcraft/format-2-frog"), newWorld(true, 7)]]]) {
    for (const world of worlds) assert.deepEqual(tilesOf(worldOf(paintsOf(pngOf(planOf(world))), isFrog).disk), tilesOf(world));
  }
  assert.deepEqual([HOUSE, newWorld(true, 7)].map((world) => maybeCavern(paintsIn(planOf(world)))), [false, true]);
});

test("a world's picture is in the legend's first ten colours", () => {
  const legend = [...fs.readFileSync("assets/maps.toml", "utf8").matchAll(/color = "(\w+)"/g)].slice(0, 10).map(([, color]) => color);
  const codes = new Uint8Array(2500).map((_, tile) => (tile < 8 ? tile : 0));
  const { width, height, data } = PNG.sync.read(Buffer.from(pngOf(planOf(painted(newWorld(false, 1), { codes, fire: 8, hero: 9 })))));
  assert.deepEqual([width, height, legend.map((_, x) => data.toString("hex", 4 * x, 4 * x + 3))], [50, 50, legend]);
});

test("a missing hero or campfire is placed, a second is named, and so is a stray colour", () => {
  const paints = Array(2500).fill(0);
  assert.deepEqual(worldOf(paints, false).notes, ["It had no hero, so one is at 25, 25.", "It had no campfire, so one is at 27, 25."]);
  const { disk: crowded, notes } = worldOf(Object.assign(paints, { 1: 9, 53: 9, 60: 8, 170: 8, 171: 8 }), false);
  assert.deepEqual(notes, ["A second hero, at 3, 1, was left out.", "A second campfire, at 20, 3, was left out, with 1 more."]);
  assert.deepEqual([sheetOf(crowded).hero, sheetOf(crowded).fire], [1, 60]);
  assert.match(straysIn(Object.assign(paints, { 107: undefined })), /the pixel at 7, 2 is not/);
});

test("a picture that is cut anywhere, or has any bit of a PNG changed, is refused before it is decoded", () => {
  for (const file of [picture("indexed-interlaced.png"), picture("ramp.jpg")]) {
    assert.equal(typeof inspect(Buffer.concat([file, Buffer.from("a phone's trailer")])), "object");
    for (let length = 0; length < file.length; length++) assert.equal(typeof inspect(file.subarray(0, length)), "string");
  }
  const png = picture("indexed-interlaced.png");
  for (let at = 0; at < png.length; at++) assert.equal(typeof inspect(png.map((byte, nth) => (nth === at ? byte ^ (1 << at % 8) : byte))), "string");
});

test("the README's postcard opens", () => {
  const { name, disk: carried } = carriedBy(fs.readFileSync("docs/pictures/postcard.png"));
  assert.deepEqual([name, examine(carried).mode], ["Heart Street", "Classic"]);
});

test("disks are still read after a picture that the studio had no memory for", () => {
  assert.throws(() => call("inspect", [{ length: 2 ** 31 }]));
  assert.equal(examine(HOUSE).mode, "Classic");
});

test("a mosaic keeps the picture's shape, its clear parts and its order of light, in the chosen blocks", () => {
  const blocks = [["^", 90], [".", 160], [":", 230]].map(([letter, tone]) => ({ code: LETTERS.indexOf(letter), tone, color: 0x123456 }));
  const row = [[20, 255], [20, 255], [70, 255], [70, 255], [120, 255], [120, 255], [0, 0], [0, 0]].flatMap(([grey, alpha]) => [grey, grey, grey, alpha]);
  const spell = (chosen) => {
    const { width, height, codes } = mosaicOf({ width: 8, height: 2, data: Uint8Array.from([...row, ...row]) }, 4, chosen);
    return [width, height, [...codes].map((code) => LETTERS[code] ?? " ").join("")];
  };
  assert.deepEqual([spell(blocks), spell(blocks.slice(1, 2))], [[4, 1, "^.: "], [4, 1, "... "]]);
});

inChromium("a world's picture opens as paint programs save it", async (profile) => {
  const tab = await (await profile()).holding(HOUSE);
  await tab.click("Picture");
  await tab.drop("house.png", await tab.download(() => tab.answer("Save 50x50")));
  assert.equal(await tab.answer("Later"), '"house" is on your shelf.');
  assert.deepEqual(tilesOf((await tab.versionsOf("house"))[0]), tilesOf(HOUSE));
  for (const name of fs.readdirSync("tests/pictures").filter((name) => name.endsWith(".png"))) {
    await tab.drop(name, picture(name));
    assert.match(await tab.answer("Later"), /^You already have this world, as "house"/, name);
  }
});

/** Runs in the page, as a browser that guards against fingerprinting might. */
function spoilCanvases() {
  CanvasRenderingContext2D.prototype.getImageData = (x, y, width, height) => new ImageData(new Uint8ClampedArray(4 * width * height).map((_, at) => at * 37 % 251), width);
  HTMLCanvasElement.prototype.toDataURL = HTMLCanvasElement.prototype.toBlob = undefined;
}

inChromium("a postcard carries the save bit for bit and the name as text, whatever is done to canvases, and can be shared", async (profile) => {
  const [sender, friend, name] = [await profile(), await profile(), '<b>../Zoë "&" 島</b>'];
  for (const { context } of [sender, friend]) await context.addInitScript(spoilCanvases);
  await sender.context.addInitScript(() => Object.assign(navigator, { canShare: () => true, share: async ({ files }) => (window.shared = files[0]) }));
  const [adventure, tab] = [disk("saves/campcraft/format-2"), await sender.open()];
  await tab.drop(`${name}.disk`, adventure);
  await tab.answer("Later");
  await tab.click("Picture");
  await tab.answer("Share");
  const [file, bytes] = await tab.page.evaluate(async () => [window.shared.name, [...new Uint8Array(await window.shared.arrayBuffer())]]);
  assert.equal(file, "_b_.._Zoë _&_ 島__b_.png");

  const other = await friend.open();
  await other.drop("no ending", bytes);
  assert.equal(await other.answer("Later"), `"${name}" is on your shelf.`);
  assert.deepEqual([(await other.saves()).map(unstored), await other.page.locator("#shelf b").count()], [[adventure], 0]);
});

inChromium("a stripped or shrunk postcard is said to have lost its world, and any picture becomes a mosaic", async (profile) => {
  const tab = await (await profile()).holding(HOUSE);
  await tab.click("Picture");
  const postcard = await tab.download(() => tab.answer("Save picture"));
  assert.deepEqual(Buffer.from(carriedBy(postcard).disk), await tab.exported("Classic"));
  const shrink = async (bytes) => {
    const canvas = new OffscreenCanvas(221, 256);
    canvas.getContext("2d").drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, 221, 256);
    return [...new Uint8Array(await (await canvas.convertToBlob({ type: "image/jpeg", quality: 0.5 })).arrayBuffer())];
  };
  for (const [name, bytes] of [["stripped.png", PNG.sync.write(PNG.sync.read(postcard))], ["shrunk.jpg", await tab.page.evaluate(shrink, [...postcard])]]) {
    await tab.drop(name, bytes);
    assert.match(await tab.answer("Cancel"), /was a postcard, but it has lost its world.*mosaic/);
  }
  assert.deepEqual(await tab.names(), ["Classic"]);

  await tab.drop("ramp.jpg", picture("ramp.jpg"));
  for (const name of ["16", "Grass", "Fence", "Tree", "Wall", "Glass", "Bush"]) await tab.click(name, tab.page.locator("dialog[open]"));
  await tab.answer("Place it");
  await tab.stroke([25, 25], [8, 6]);
  assert.equal(sceneIn((await tab.versionsOf("ramp"))[0], 15, 0, 2, 13), `${"^. ".repeat(6)}${":. ".repeat(6)}..`);
});

inChromium("a damaged or oversized picture is refused by name, undecoded, and changes nothing", async (profile) => {
  const { holding, context } = await profile();
  await context.addInitScript(() => (window.createImageBitmap = undefined));
  const tab = await holding(HOUSE);
  const sealed = (png) => (png.writeInt32BE(crc32(png.subarray(12, 29)) | 0, 29), png);
  const [before, png, jpeg] = [await tab.storage(), picture("16-bit.png"), picture("ramp.jpg")];
  for (const [name, bytes, cause] of [
    ["cut.png", png.subarray(0, 900), /cut short/],
    ["cut.jpg", jpeg.subarray(0, -9), /cut short/],
    ["changed.png", Buffer.from(png).fill(0, 500, 504), /checksum/],
    ["wrong-depth.png", sealed(Buffer.from(png).fill(3, 24, 25)), /damaged/],
    ["bomb.png", sealed(Buffer.from(png).fill(Buffer.from([0, 0, 0x4e, 0x20]), 16, 24)), /20,000 by 20,000 pixels, and a picture has at most 120 million/],
    ["moving.png", Buffer.from("GIF89a"), /not a PNG or a JPEG/],
    ["cargo.png", pngOf(planOf(HOUSE), [3, 0xb6], HOUSE.subarray(0, 100)), /cut short/],
    ["overladen.png", pngOf(planOf(HOUSE), [8, 0], HOUSE, new Uint8Array(2000)), /larger than a disk/],
  ]) {
    await tab.drop(name, bytes);
    const words = await tab.answer("OK");
    assert(words.includes(`"${name}" can't be opened`) && cause.test(words), words);
  }
  await tab.page.evaluate(() => dispatchEvent(Object.assign(new Event("drop"), { dataTransfer: { files: [new File([new Uint8Array(2 ** 26 + 1)], "huge.jpg")] } })));
  assert.match(await tab.answer("OK"), /"huge.jpg" can't be opened: it has 67,108,865 bytes/);
  assert.deepEqual(await tab.storage(), before);
});

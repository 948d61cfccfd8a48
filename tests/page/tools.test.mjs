// Paint's tools and history, and the rules that keep a painted world playable. No browser is needed.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { Console } from "../../tools/node/console.ts";
import { examine } from "../../web/src/disk.ts";
import { Editor } from "../../web/src/paint/editor.ts";
import { TOOLS } from "../../web/src/paint/tools/index.ts";
import { IDLE, PAD } from "../../web/src/replay.ts";
import { NOWHERE, drawn, newWorld, painted, sheetOf } from "../../web/src/sheet.ts";
import { randomFrom } from "../runtimes/scenario.mjs";
import { LETTERS, rowsOf, sceneIn } from "./studio.mjs";

const CART = new WebAssembly.Module(fs.readFileSync("dist/campcraft.wasm"));
const [ROCK, ROPE, CHEST_TILE] = [5, 7, 48 * 50 + 3];

function editing() {
  const editor = new Editor(sheetOf(newWorld(false, 1)), false, () => {});
  const use = (name, points, grip = {}) => {
    editor.setTool(TOOLS.find((tool) => tool.name === name));
    points.forEach(([x, y], nth) => editor[nth ? "drag" : "press"]({ x, y }, grip));
    editor.release();
  };
  return { editor, use, scene: (...box) => rowsOf(editor.sheet(), ...box) };
}

for (const [name, points, grip, rows] of [
  ["Brush", [[0, 0], [4, 0], [4, 2]], {}, "#####. ....#. ....#. ...... ......"],
  ["Brush", [[-3, 1], [1, 1]], {}, "...... ##.... ...... ...... ......"],
  ["Line", [[0, 0], [5, 4], [4, 2]], {}, "#..... .##... ...##. ...... ......"],
  ["Line", [[0, 0], [5, 1]], { isEven: true }, "###### ...... ...... ...... ......"],
  ["Box", [[4, 3], [1, 1]], {}, "...... .####. .#..#. .####. ......"],
  ["Box", [[0, 0], [2, 1]], { isEven: true }, "###... #.#... ###... ...... ......"],
  ["Ring", [[0, 0], [4, 4]], {}, ".###.. #...#. #...#. #...#. .###.."],
  ["House", [[0, 1], [5, 3]], {}, "...... ^^^^^^ ^^^^^^ #o#:## ......"],
  ["House", [[2, 2]], {}, "^^^^^^ ^^^^^^ ^^^^^^ o#:#o# ......"],
  ["Ring", [[0, 0], [5, 0]], {}, "###### ...... ...... ...... ......"],
]) {
  test(`${name} through ${points.join(" to ")} leaves ${rows}`, () => {
    const { use, scene } = editing();
    use(name, points, grip);
    assert.equal(scene(0, 0, 6, 5), rows);
  });
}

test("no fill leaks out of a ring of any size, which touches each side of its box", () => {
  for (let width = 5; width <= 48; width += 7) {
    for (let height = 5; height <= 48; height += 3) {
      const { editor, use, scene } = editing();
      use("Ring", [[1, 1], [width, height]]);
      for (const side of [[1, 1, width, 1], [1, height, width, 1], [1, 1, 1, height], [width, 1, 1, height]]) assert.match(scene(...side), /#/);
      editor.setPaint(LETTERS.indexOf("^"));
      use("Fill", [[(width + 1) >> 1, (height + 1) >> 1]]);
      assert.deepEqual([scene(0, 0, 1, 1), scene((width + 1) >> 1, (height + 1) >> 1, 1, 1)], [".", "^"]);
    }
  }
});

test("the mirror paints both halves, and the picker goes back to the tool that was in hand", () => {
  const { editor, use, scene } = editing();
  editor.toggleMirror();
  use("Line", [[21, 0], [22, 0]]);
  assert.equal(scene(20, 0, 10, 1), ".##....##.");
  editor.setPaint(0);
  use("Pick", [[28, 0]]);
  assert.deepEqual([LETTERS[editor.paint], editor.tool.name], ["#", "Line"]);
});

test("a selection is copied into a street, flipped, moved over a neighbour without harm, and undone step by step", () => {
  const { editor, use, scene } = editing();
  const steps = [[scene(0, 0, 9, 2)]];
  const step = (act, rows) => {
    act();
    assert.equal(scene(0, 0, 9, 2), rows);
    steps.push([rows]);
  };
  step(() => use("Brush", [[1, 0], [0, 0], [0, 1]]), "##....... #........");
  use("Select", [[0, 0], [1, 1]]);
  step(editor.duplicate, "##.##.... #..#.....");
  step(editor.duplicate, "##.##.##. #..#..#..");
  step(editor.flip, "##.##.##. #..#...#.");
  step(() => use("Select", [[6, 0], [3, 0]]), "##.##.... #...#....");
  step(() => editor.nudge(4, 0), "##.##..## #..#....#");
  step(editor.cut, "##.##.... #..#.....");
  step(() => editor.paste({ x: 7, y: 1 }), "##.##.##. #..#...#.");
  for (const [move, order] of [[editor.undo, steps.toReversed()], [editor.redo, steps]]) {
    for (const [rows] of order) {
      assert.equal(scene(0, 0, 9, 2), rows);
      move();
    }
  }
});

test("undo has no end", () => {
  const { editor, use, scene } = editing();
  for (let tile = 0; tile < 1000; tile++) use("Brush", [[tile % 50, Math.floor(tile / 50)]]);
  for (let tile = 0; tile < 1000; tile++) editor.undo();
  assert.doesNotMatch(scene(0, 0, 50, 20), /#/);
});

/** From one block all over to all eight mixed, with the figures anywhere or nowhere. */
function randomSheet(random) {
  const kinds = Array.from({ length: 1 + random(4) }, () => random(8));
  const place = () => [NOWHERE, 0, 25, 75, 2499, random(2500)][random(6)];
  return { codes: Uint8Array.from({ length: 2500 }, () => kinds[random(kinds.length)]), fire: place(), hero: place() };
}

const around = (tile) => [tile % 50 > 0 && tile - 1, tile % 50 < 49 && tile + 1, tile >= 50 && tile - 50, tile < 2450 && tile + 50].filter((next) => next !== false);

test("whatever is painted, the hero stands free, and no tile changes but under the fire or for room to stand", () => {
  const random = randomFrom(1);
  const isOpen = (code) => ".:*".includes(LETTERS[code]);
  for (let run = 0; run < 300; run++) {
    const wanted = randomSheet(random);
    const disk = painted(newWorld(false, run), wanted);
    const { codes, fire, hero } = sheetOf(disk);
    assert.deepEqual([examine(disk).mode, [disk[946], disk[947]]], ["Classic", [hero % 50, Math.floor(hero / 50)]]);
    assert(isOpen(codes[hero]) && (hero !== fire || around(hero).some((next) => isOpen(codes[next]))), `run ${run}`);
    assert(fire === wanted.fire || (wanted.fire === NOWHERE && fire < 2500));
    const changed = [...codes.keys()].filter((tile) => codes[tile] !== wanted.codes[tile] && tile !== fire);
    assert.deepEqual(changed, wanted.codes.some(isOpen) ? [] : [hero], `run ${run}`);
  }
});

test("whatever is painted, a cavern has its rope and its chest, and no bedrock parts them from the frog", () => {
  const random = randomFrom(2);
  for (let run = 0; run < 200; run++) {
    const { codes, fire, hero } = sheetOf(painted(newWorld(true, run), randomSheet(random)));
    const reached = new Set([25]);
    for (const tile of reached) for (const next of around(tile)) if (codes[next] !== ROCK) reached.add(next);
    assert.deepEqual([codes[25], codes[75], codes[125]], [ROPE, ROPE, ROPE]);
    assert(reached.has(fire) && reached.has(hero) && hero !== fire && [0, 6, ROPE].includes(codes[hero]), `run ${run}`);
  }
});

test("painting changes nothing but the tiles, and an Adventure can't be painted", () => {
  const house = fs.readFileSync("tests/saves/06-house.disk");
  assert.deepEqual([...painted(house, sheetOf(house)).subarray(0, 950)], [...house]);
  const adventure = fs.readFileSync("tests/saves/campcraft/format-2.disk");
  assert.equal(painted(adventure, sheetOf(adventure)).length, 0);
});

test("the cart opens a painted world, shows what the page drew, and saves it again", () => {
  const random = randomFrom(3);
  const codes = Uint8Array.from({ length: 2500 }, () => random(8)).fill(0, 1275, 1276);
  const disk = painted(newWorld(false, 1), { codes, fire: 1276, hero: 1275 });
  const machine = new Console(CART, { disk }).powerOn().start();
  const hold = (pad, frames) => Array.from({ length: frames }, () => machine.frame({ ...IDLE, pad }));
  for (const [pad, frames] of [[0, 2], [PAD.x, 1], [0, 200]]) hold(pad, frames);
  // The rows above the hero and below the notices. The hero's tile is at 74, 66.
  const [picture, screen] = [Buffer.from(drawn(disk, 0, { keepsSecrets: false })), machine.screen()];
  for (let at = 30 * 160; at < 64 * 160; at++) {
    const color = screen.readUInt32LE(4 * ((screen[16 + (at >> 2)] >> (2 * (at & 3))) & 3));
    assert.equal(picture.readUIntBE(4 * ((Math.floor(at / 160) + 234) * 600 + (at % 160) + 226), 3), color);
  }
  for (const [pad, frames] of [[PAD.right, 10], [0, 20], [PAD.x, 1], [0, 20]]) hold(pad, frames);
  assert.deepEqual([machine.writes, sceneIn(machine.disk, 0, 0, 50, 50)], [1, sceneIn(disk, 0, 0, 50, 50)]);
});

test("a cavern's picture hides its chest and its iron", () => {
  const cavern = (code, fire) => painted(newWorld(true, 1), { codes: new Uint8Array(2500).fill(code, 500), fire, hero: 0 });
  const [one, other] = [cavern(3, CHEST_TILE), cavern(4, CHEST_TILE + 9)];
  const isAlike = (keepsSecrets) => Buffer.from(drawn(one, 0, { keepsSecrets })).equals(Buffer.from(drawn(other, 0, { keepsSecrets })));
  assert.deepEqual([isAlike(true), isAlike(false)], [true, false]);
});

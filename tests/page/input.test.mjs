// The parts of the input that need no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BUTTONS, PLAYERS, PRESETS, actionOf, isBindable, isKeys, keyAt, namesOf, rebind } from "../../web/src/keys.ts";
import { Pads } from "../../web/src/pads.ts";
import { Repeater } from "../../web/src/repeat.ts";
import { PAD } from "../../web/src/replay.ts";
import { Settings } from "../../web/src/settings.ts";
import { Store } from "../../web/src/storage.ts";

const { Arrows, WASD } = PRESETS;
const does = (keys, place, typed) => Object.values(actionOf(keys, keyAt(place, typed)) ?? {}).join(" ");
const pad = (index, { down = [], axes = [0, 0], mapping = "standard" } = {}) => ({
  index, id: "pad", mapping, axes, buttons: Array.from({ length: 17 }, (_, nth) => ({ pressed: down.includes(nth) })),
});

test("the keys marked X and Z work on every layout, and another script goes by place", () => {
  for (const [layout, keys, place, typed, action] of [
    ["AZERTY", Arrows, "KeyW", "z", "hero z"],
    ["AZERTY, by place", Arrows, "KeyZ", "w", "hero z"],
    ["AZERTY, walking", WASD, "KeyW", "z", "hero up"],
    ["QWERTZ", Arrows, "KeyY", "z", "hero z"],
    ["QWERTZ, under the frog's Shift", Arrows, "KeyY", "Z", "hero z"],
    ["QWERTZ", WASD, "KeyY", "z", "hero z"],
    ["Dvorak", Arrows, "KeyB", "x", "hero x"],
    ["BEPO", Arrows, "KeyC", "x", "hero x"],
    ["Russian", Arrows, "KeyZ", "я", "hero z"],
    ["Greek", Arrows, "KeyX", "χ", "hero x"],
    ["Russian", Arrows, "KeyE", "у", "frog up"],
    ["QWERTY", Arrows, "KeyW", "w", ""],
  ]) assert.equal(does(keys, place, typed), action, `${layout}: ${place}`);
});

test("keys are named by their marks, and one that does something else is not named", () => {
  const azerty = { KeyW: "z", KeyZ: "w", KeyQ: "a", KeyA: "q", Comma: ";" };
  const names = (keys, button, marks) => namesOf(keys, { player: "hero", button }, marks);
  assert.deepEqual(names(Arrows, "x", {}), ["X", "V", "Space", "."]);
  assert.deepEqual(names(Arrows, "z", azerty), ["Z", "W", "C", ";"]);
  assert.deepEqual([names(WASD, "up", azerty), names(WASD, "z", azerty)], [["Z", "Up"], ["W", "A"]]);
});

test("any rebinding gives the key its button, and leaves every other button a key of its own", () => {
  const places = Object.values(PRESETS).flatMap((keys) => PLAYERS.flatMap((player) => Object.values(keys[player]).flat())).filter(isBindable);
  let keys = Arrows;
  for (const key of [keyAt("KeyW", "z"), keyAt("KeyY", "z"), ...places.map((place) => keyAt(place))]) {
    for (const action of PLAYERS.flatMap((player) => BUTTONS.map((button) => ({ player, button })))) {
      keys = rebind(keys, action, key);
      for (const each of [keys, rebind(Arrows, action, key), rebind(WASD, action, key)]) {
        assert.deepEqual(actionOf(each, key), action);
        assert(isKeys(each), JSON.stringify(each));
      }
    }
  }
  assert.equal(does(rebind(Arrows, { player: "hero", button: "up" }, keyAt("KeyE")), "ArrowUp"), "frog up");
  assert.deepEqual(["Enter", "NumpadEnter", "Escape", "ControlLeft", "AltRight", "MetaLeft", "F5", ""].filter(isBindable), []);
});

test("a damaged setting is the default", () => {
  const withUp = (up) => JSON.stringify({ keys: { ...WASD, frog: { ...WASD.frog, up } }, marks: {} });
  const read = (value) => new Settings(new Store(() => ({ getItem: () => value })));
  for (const value of [null, "", "{", "null", "[]", "-1", "101", "1e1", '{"keys":{"hero":null},"marks":{}}', ...[[], ["i"], ["KeyW"], ["Enter"], [7], "KeyI"].map(withUp)]) {
    const { keys, volume, firstPad } = read(value);
    assert.deepEqual([keys, volume, firstPad], [Arrows, 100, "hero"], value);
  }
  assert.deepEqual([read(withUp(["KeyI"])).keys, read("0").volume], [WASD, 0]);
});

test("pads keep the order in which they came, whatever their slots", () => {
  const [pads, x, z] = [new Pads(), pad(3, { down: [0] }), pad(1, { down: [1] })];
  assert.deepEqual(pads.poll([pad(0, { mapping: "" }), null, null, x]).pads, [PAD.x]);
  assert.deepEqual(pads.poll([null, z, null, x]).pads, [PAD.x, PAD.z]);
  assert.deepEqual(pads.poll([null, z]).pads, [PAD.z]);
  assert.deepEqual(pads.poll([null, z, null, x]).pads, [PAD.z, PAD.x]);
});

test("a trembling stick is one press, and so is a held Start", () => {
  const pads = new Pads();
  const leans = [0.49, 0.51, 0.48, 0.52, 0.35, 0.29, 0.31, 0.49, -0.51].map((lean) => pads.poll([pad(0, { axes: [lean, 0] })]).pads[0]);
  assert.deepEqual(leans, [0, PAD.right, PAD.right, PAD.right, PAD.right, 0, 0, 0, PAD.left]);
  assert.deepEqual([[9], [9], [], [9]].map((down) => pads.poll([pad(0, { down })]).isStarted), [true, false, false, true]);
});

test("in the panel a held direction repeats, but not X, nor what was held in play", () => {
  const framesOf = (held, wasInPlay) => {
    const repeater = new Repeater();
    if (wasInPlay) repeater.presses(held, false);
    return [...Array(40).keys()].filter(() => repeater.presses(held, true) === held);
  };
  assert.deepEqual([framesOf(PAD.down), framesOf(PAD.x), framesOf(PAD.down, true)], [[0, 24, 30, 36], [0], []]);
});

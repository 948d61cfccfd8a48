// What `make bench` plays. From power-on with `disk`, `setup` leads to the scene and the frames of `replay` are
// measured. Both are replays, with commas for line ends. A scene with no replay measures `start`.

import { readFileSync } from "node:fs";

const HOUSE = "tests/saves/06-house.disk";
const CONTINUE = "10 -, 1 X, 20 -";
// `tools/src/bin/bench-disks.rs` writes these.
const [DAY, NIGHT, CAMP, WELL] = ["day", "night", "camp", "well"].map((name) => `target/bench/${name}.disk`);
const recorded = (name) => {
  const [setup, replay] = ["setup", "replay"].map((part) => readFileSync(`target/bench/${name}.${part}`, "utf8"));
  return { name, disk: `target/bench/${name}.disk`, setup, replay };
};
// `tools/scenes` writes these, for the shrinker. They are measured from power-on.
const profiled = (name, file) => ({
  name,
  disk: `target/scenes/${file}.disk`,
  replay: readFileSync(`target/scenes/${file}.replay`, "utf8"),
});
// To and fro in front of the house.
const WALK = "30 L, 45 R, 45 L, 45 R, 45 L, 30 R";
const LOOK = "1 Z, 1 ZD, 1 -";
// Toward the house and away, and once round.
const TOUR = "36 D, 1 L, 20 -, 1 L, 20 -, 1 L, 20 -, 1 L, 20 -, 36 U, 1 R, 20 -, 1 L, 20 -";
const DESCEND = `${CONTINUE}, 1 X, 60 -`;
// The bag, its last tab, and "Go home".
const LEAVE = "1 Z, 1 -, 1 U, 1 -, 1 R, 1 -, 1 R, 1 -, 1 R, 1 -, 1 X, 1 -, 1 D, 1 -";
const PEER_CONTINUE = "10 -, 1 X, 10 -, 1 X, 10 -";

export const SCENES = [
  { name: "start" },
  { name: "title", replay: "300 -" },
  { name: "walking", disk: HOUSE, setup: CONTINUE, replay: WALK },
  {
    name: "building",
    disk: "tests/saves/07-full-stacks.disk",
    setup: `${CONTINUE}, 30 U, 10 -, 1 Z, 1 ZR, 1 -`,
    replay: "40 XU, 60 XL, 40 XD, 30 XR",
  },
  { name: "bag", disk: HOUSE, setup: CONTINUE, replay: "1 Z, 30 -, 1 R, 30 -, 1 D, 30 -" },
  { name: "crafting", disk: HOUSE, setup: `${CONTINUE}, 1 Z, 1 -`, replay: "1 Z, 30 -, 1 D, 30 -, 30 X" },
  { name: "map", disk: HOUSE, setup: `${CONTINUE}, 20 L, 10 -, 1 Z, 1 ZL, 1 Z, 1 ZL, 10 -`, replay: "1 X, 90 -" },
  { name: "generating", setup: "10 -, 1 D, 1 -", replay: "1 X" },
  { name: "loading", disk: HOUSE, setup: "10 -", replay: "1 X" },
  { name: "saving", disk: HOUSE, setup: CONTINUE, replay: "1 X, 30 -" },
  { name: "day", disk: DAY, setup: CONTINUE, replay: WALK },
  { name: "night", disk: NIGHT, setup: `${CONTINUE}, 3000 -`, replay: WALK },
  { name: "island", setup: "10 -", replay: "1 X" },
  { name: "island load", disk: CAMP, setup: "10 -", replay: "1 X" },
  { name: "island save", disk: CAMP, setup: CONTINUE, replay: "1 X, 30 -" },
  { name: "well", disk: WELL, setup: DESCEND, replay: WALK },
  { name: "digging", disk: WELL, setup: `${DESCEND}, 120 XR, 120 XD`, replay: "90 XR, 60 XD, 60 XR" },
  { name: "descent", disk: WELL, setup: CONTINUE, replay: "1 X, 20 -" },
  { name: "return", disk: WELL, setup: `${DESCEND}, ${LEAVE}`, replay: "1 X, 30 -" },
  recorded("room"),
  recorded("stairs"),
  recorded("raid"),
  { name: "3d house", disk: HOUSE, setup: `${CONTINUE}, 1 U, 1 -, ${LOOK}`, replay: TOUR },
  { name: "3d dense", disk: "tests/saves/16-dense.disk", setup: `${CONTINUE}, ${LOOK}`, replay: TOUR },
  { name: "3d night", disk: NIGHT, setup: `${CONTINUE}, 3000 -, ${LOOK}`, replay: TOUR },
  { ...recorded("raid"), name: "3d raid", setup: `${recorded("raid").setup}, ${LOOK}`, replay: TOUR },
  profiled("3d lanterns", "dense-3d"),
  profiled("3d raid end", "raid-3d"),
  profiled("paved raid", "raid-paved"),
  profiled("3d dawn", "dawn"),
  profiled("village", "building"),
  profiled("pointer", "pointer"),
  profiled("guide", "guide"),
  // The profile knows nothing of this one, so it shows what became of the frames that no scene has.
  { name: "kept run", replay: readFileSync("tests/replays/ending.replay", "utf8"), isLong: true },
];

/** The same walk through Minicraft's menus. */
export const PEER_SCENE = { name: "peer", disk: HOUSE, setup: PEER_CONTINUE, replay: WALK };

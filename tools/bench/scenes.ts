// Playing the scenes that `tools/scenes` has written.

import { readdirSync, readFileSync } from "node:fs";
import { type Input, inputsOf, readReplay } from "../../web/src/replay";
import type { Console } from "../node/console";

const FOLDER = "target/scenes";
/** From Minicraft's title into its save. */
const PEER_CONTINUE = "10 -\n1 X\n10 -\n1 X\n10 -";

export interface Scene {
  name: string;
  disk: Uint8Array;
  /** With none, the scene measures `start`. */
  inputs: Input[];
  /** The typical frame is one from this on. */
  arrival: number;
  isLong?: boolean;
}

function read(name: string, replay: string, disk = new Uint8Array()): Scene {
  const { runs, shots } = readReplay(replay);
  return { name, disk, inputs: [...inputsOf(runs)], arrival: shots.at(-1)?.frame ?? 0 };
}

const written = (name: string) => read(name, readFileSync(`${FOLDER}/${name}.replay`, "utf8"), readFileSync(`${FOLDER}/${name}.disk`));

export const SCENES = [
  read("start", ""),
  ...readdirSync(FOLDER).flatMap((file) => (file.endsWith(".replay") ? written(file.slice(0, -".replay".length)) : [])),
  // The profile knows nothing of this one, so it shows what became of the frames that no scene has.
  { ...read("kept run", readFileSync("tests/replays/ending.replay", "utf8")), isLong: true },
];

export function peerScene(): Scene {
  const [{ disk, inputs, arrival }, menus] = [written("walking"), read("", PEER_CONTINUE).inputs];
  return { name: "peer", disk, inputs: [...menus, ...inputs.slice(arrival)], arrival: menus.length };
}

/** Plays from power-on. Each call of the cart goes through `measure`, and this returns what that gave. */
export function play(load: () => Console, { disk, inputs }: Scene, measure: (call: () => unknown, machine: Console) => number): number[] {
  const machine = Object.assign(load().powerOn(), { disk });
  if (inputs.length === 0) return [measure(machine.start, machine)];
  machine.start();
  return inputs.map((input) => {
    machine.prepare(input);
    return measure(machine.update, machine);
  });
}

// Boots a cart and plays scenes on it, for `console.rs`. The cart may count its runs of code, in memory beyond the console's.
//
// The input is JSON. The output is the memory after `start`, and then rows of 32-bit numbers: a `Kind`, a spell's number,
// a length, and so many pairs of a run and its count.

import { readFileSync } from "node:fs";
import { Console, PAGE } from "../../node/console";

type Input = [pad: number, secondPad: number, x: number, y: number, mouse: number];

interface Job {
  wasm: number[];
  pages: number;
  runs: number[];
  scenes: { name: string; disk: number[]; spells: Input[][] }[];
}

const Kind = { start: 0, typical: 1, most: 2, heavy: 3 };
/** A frame is heavy if it runs this many instructions beyond what the spell's heavy frames so far have run. */
const NEWS = 2000;

const { wasm, pages, runs, scenes } = JSON.parse(readFileSync(0, "utf8")) as Job;
const machine = new Console(new WebAssembly.Module(Uint8Array.from(wasm)), { pages });
const counters = new Uint32Array(machine.memory.buffer, PAGE, runs.length);

function counted(place: string, call: () => unknown): Uint32Array {
  counters.fill(0);
  try {
    call();
  } catch (error) {
    console.error(`the cart trapped in ${place}: ${(error as Error).message}`);
    process.exit(1);
  }
  return counters.slice();
}

function frame(place: string, [pad, secondPad, x, y, mouse]: Input): Uint32Array {
  machine.prepare({ pad, secondPad, x, y, mouse });
  return counted(place, machine.update);
}

function print(kind: number, spell: number, counts: Uint32Array): void {
  const row = [kind, spell, 0];
  counts.forEach((count, run) => count > 0 && row.push(run, count));
  row[2] = (row.length - 3) / 2;
  output.push(new Uint8Array(Uint32Array.from(row).buffer));
}

/** The upper quartile is typical: it leaves out the few frames that lead to a scene, and keeps what is merely common. */
function summarise(spell: number, frames: Uint32Array[]): void {
  const [most, reached, known] = [0, 1, 2].map(() => new Uint32Array(runs.length));
  const heavy = new Set();
  let [heaviest, largest] = [frames[0], 0];
  for (const counts of frames) {
    let [total, news] = [0, 0];
    for (let run = 0; run < runs.length; run++) {
      const count = counts[run];
      if (count === 0) continue;
      most[run] = Math.max(most[run], count);
      reached[run]++;
      total += count * runs[run];
      if (count > known[run]) news += (count - known[run]) * runs[run];
    }
    if (total > largest) [heaviest, largest] = [counts, total];
    if (news < Math.max(NEWS, total / 10)) continue;
    print(Kind.heavy, spell, counts);
    heavy.add(counts);
    counts.forEach((count, run) => (known[run] = Math.max(known[run], count)));
  }
  const quartile = Math.floor((frames.length * 3) / 4);
  const column = new Uint32Array(frames.length);
  const typical = reached.map((often, run) => {
    if (often < frames.length - quartile) return 0;
    frames.forEach((counts, nth) => (column[nth] = counts[run]));
    return column.sort()[quartile];
  });
  if (!heavy.has(heaviest)) print(Kind.heavy, spell, heaviest);
  print(Kind.typical, spell, typical);
  print(Kind.most, spell, most);
}

const atStart = counted("`start`", machine.start);
const started = Buffer.copyBytesFrom(machine.memory, 0, PAGE);
const output: Uint8Array[] = [started];
print(Kind.start, 0, atStart);
let spell = 0;
for (const scene of scenes) {
  machine.memory.set(started);
  machine.disk = Uint8Array.from(scene.disk);
  for (const inputs of scene.spells) summarise(spell++, inputs.map((input) => frame(scene.name, input)));
}
process.stdout.write(Buffer.concat(output));

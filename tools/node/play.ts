// Plays sittings for `tools/console/node.rs`. It reads them as JSON, and after each stretch writes the screen, the
// disk's length in two bytes, and the disk.

import { readFileSync } from "node:fs";
import { inputsOf, readReplay } from "../../web/src/replay";
import { Console } from "./console";

interface Job {
  cart: string;
  sittings: { name: string; writesFail: boolean; stretches: { disk: number[] | null; replay: string }[] }[];
}

const job = JSON.parse(readFileSync(0, "utf8")) as Job;
const cart = new WebAssembly.Module(readFileSync(job.cart));
const output: Uint8Array[] = [];

for (const { name, writesFail, stretches } of job.sittings) {
  const machine = Object.assign(new Console(cart), { writesFail });
  try {
    machine.powerOn().start();
    for (const { disk, replay } of stretches) {
      machine.disk = disk ? Uint8Array.from(disk) : machine.disk;
      for (const input of inputsOf(readReplay(replay).runs)) machine.frame(input);
      output.push(machine.screen(), Uint8Array.of(machine.disk.length >> 8, machine.disk.length), machine.disk);
    }
  } catch (cause) {
    throw new Error(`the cart trapped in ${name}`, { cause });
  }
}
process.stdout.write(Buffer.concat(output));

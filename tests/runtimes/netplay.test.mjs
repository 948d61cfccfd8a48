// Netplay, between two consoles in this process. For the cart in any runtime, it follows the web runtime's steps:
// a guest starts from the host's memory and disk, guesses that the other pad stays as it was, and plays again if it didn't.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { Console, NETPLAY } from "../../tools/node/console.ts";
import { IDLE, inputsOf, PAD, readReplay } from "../../web/src/replay.ts";
import { YARD, randomFrom } from "./scenario.mjs";

const IS_NETPLAY = 0b100;
const LATEST = 20;
/** `make soak` plays more. */
const FRAMES = Number(process.env.NETPLAY_FRAMES ?? 20_000);
const CART = new WebAssembly.Module(fs.readFileSync("dist/campcraft.wasm"));
const GUESTS_WORLD = fs.readFileSync("tests/saves/06-house.disk");

const padsOf = (replay) => [...inputsOf(readReplay(replay).runs)].map(({ pad }) => pad);

function mash(random, frames) {
  const pads = [];
  while (pads.length < frames) pads.push(...Array(1 + random(40)).fill((16 << random(5)) % 256 | random(4)));
  return pads.slice(0, frames);
}

class Peer {
  replayed = 0;
  /** The next frame to play, counted from the join. */
  frame = 0;
  /** For each frame, the other pad as it was last played, and for the latest frames the state before them. */
  guesses = [];
  states = Array.from({ length: LATEST + 1 }, () => ({ memory: Buffer.alloc(65536) }));
  /** The other pad, as far as it has arrived. */
  arrived = [];

  constructor(disk, writesFail = false) {
    this.machine = Object.assign(new Console(CART, { disk }), { writesFail }).powerOn().start();
    this.memory = this.machine.memory;
    // A rollback rewinds the console's disk, and not this one.
    this.stored = disk;
  }

  update(pad, secondPad) {
    const before = this.machine.disk;
    this.machine.frame({ ...IDLE, pad, secondPad });
    if (this.machine.disk !== before) this.stored = this.machine.disk;
  }

  join(host, player, pads) {
    Object.assign(this, { player, pads });
    this.machine.disk = host.machine.disk;
    host.memory.copy(this.memory);
    this.memory[NETPLAY] = IS_NETPLAY | player;
  }

  step() {
    const state = this.states[this.frame % this.states.length];
    this.memory.copy(state.memory);
    state.disk = this.machine.disk;
    const [own, other] = [this.pads[this.frame], this.arrived[this.frame] ?? this.arrived.at(-1) ?? 0];
    this.guesses[this.frame++] = other;
    this.update(...(this.player === 0 ? [own, other] : [other, own]));
  }

  /** Takes the other pad up to `frame`, and plays again from the first wrong guess. */
  receive(pads, frame) {
    const [from, now] = [this.arrived.length, this.frame];
    this.arrived.push(...pads.slice(from, Math.max(from, frame)));
    for (let at = from; at < this.arrived.length; at++) {
      if (this.guesses[at] === pads[at]) continue;
      const state = this.states[at % this.states.length];
      state.memory.copy(this.memory);
      this.machine.disk = state.disk;
      Object.assign(this, { frame: at, replayed: this.replayed + now - at });
      while (this.frame < now) this.step();
    }
  }

  /** All of the memory but the byte that says which player this is. */
  game() {
    return Buffer.from(this.memory).fill(0, NETPLAY, NETPLAY + 1);
  }
}

/** The host plays `alone`, and then a guest with a world of its own joins. Returns both, and a console that had no lag. */
function playTogether({ disk, alone, first, second, writesFail }) {
  const [host, guest, offline] = [new Peer(disk, writesFail), new Peer(GUESTS_WORLD), new Peer(disk)];
  guest.update(0, 0);
  for (const pad of alone) for (const peer of [host, offline]) peer.update(pad, 0);
  guest.join(host, 1, second);
  host.join(host, 0, first);
  const random = randomFrom(1);
  for (let frame = 1; frame <= first.length; frame++) {
    const isCheckpoint = frame % 1000 === 0 || frame === first.length;
    for (const [peer, other] of [[host, second], [guest, first]]) {
      peer.step();
      if (isCheckpoint) peer.receive(other, frame);
      else peer.receive(other, frame - (random(16) === 0 ? random(LATEST) : LATEST));
    }
    offline.update(first[frame - 1], second[frame - 1]);
    if (!isCheckpoint) continue;
    assert(host.game().equals(guest.game()), `the peers differ in frame ${frame}`);
    assert(host.machine.screen().equals(offline.machine.screen()), `netplay has changed the game by frame ${frame}`);
  }
  assert.deepEqual([guest.machine.writes, guest.stored], [0, GUESTS_WORLD]);
  return { host, guest, offline };
}

test(`after ${FRAMES} frames with late inputs, both peers hold the same game and the guest has written nothing`, () => {
  const quest = padsOf(fs.readFileSync("tests/replays/ending.replay", "utf8"));
  // The first person is ten times as slow to draw, and the quest goes astray with a second player anyway.
  const [alone, rest] = [quest.slice(0, 1500), quest.slice(1500, 0.3 * FRAMES).filter((pad) => pad !== (PAD.z | PAD.down))];
  const first = [...rest, ...mash(randomFrom(2), FRAMES - rest.length).map((pad) => pad & ~PAD.z)];
  const { host, guest, offline } = playTogether({ disk: Buffer.alloc(0), alone, first, second: mash(randomFrom(3), first.length) });
  assert(Math.min(host.replayed, guest.replayed) > FRAMES / 10, "too little was rolled back");
  assert(offline.machine.writes > 0, "nothing was saved");
  assert.deepEqual(host.machine.disk, offline.machine.disk);
});

for (const writesFail of [false, true]) {
  test(`a world that is saved, quit and continued is the same for both, if the host's disk ${writesFail ? "fails" : "works"}`, () => {
    const wall = padsOf(fs.readFileSync("tests/replays/wall-by-pad.txt", "utf8"));
    // From the bag to its last tab, and Continue.
    const again = padsOf(["1 U", "1 -", "1 U", "1 -", "1 R", "1 -", "1 R", "1 -", "1 X", "30 -", "1 X", "30 -"].join("\n"));
    const [alone, first, disk] = [wall.slice(0, 6), [...wall.slice(6), ...again], fs.readFileSync(YARD)];
    const { host, guest, offline } = playTogether({ disk, alone, first, second: first.map(() => 0), writesFail });
    assert.deepEqual(host.stored, writesFail ? disk : offline.stored);

    const reopened = new Peer(offline.stored);
    for (const pad of padsOf("2 -\n1 X\n30 -")) reopened.update(pad, 0);
    assert(guest.machine.screen().equals(reopened.machine.screen()), "the guest has not continued the saved world");
  });
}

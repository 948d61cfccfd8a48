// The inputs since power-on. With the disk that the console started from, they decide everything.

import type { Snapshot } from "./pause";
import { type Input, inputsOf, MOST_FRAMES, type Run } from "./replay";
import { fromStored, toStored } from "./storage";

/** A pause keeps no longer replay, which would crowd the saves out of storage. */
const MOST_KEPT_RUNS = 20_000;
const PARTS = ["pad", "secondPad", "x", "y", "mouse"] as const;

export class Recording {
  frames = 0;
  private keptFrames = 0;
  readonly runs: Run[] = [];

  /** With `memory`, it starts in mid-play, and so can be watched but not downloaded. */
  constructor(
    readonly disk: Uint8Array,
    readonly memory?: Uint8Array,
  ) {}

  static of(disk: Uint8Array, runs: Run[]): Recording {
    const frames = runs.reduce((sum, run) => sum + run.frames, 0);
    return Object.assign(new Recording(disk), { runs, frames, keptFrames: frames });
  }

  static kept({ disk, runs }: NonNullable<Snapshot["replay"]>): Recording {
    return Recording.of(fromStored(disk), runs.map(([frames = 0, pad = 0, secondPad = 0, x = 0, y = 0, mouse = 0]) => ({ frames, pad, secondPad, x, y, mouse })));
  }

  isNewSinceKept = () => this.frames !== this.keptFrames;

  toKeep(): Snapshot["replay"] {
    this.keptFrames = this.frames;
    if (this.memory || this.runs.length > MOST_KEPT_RUNS) return undefined;
    return { disk: toStored(this.disk), runs: this.runs.map((run) => [run.frames, ...PARTS.map((part) => run[part])]) };
  }

  add(input: Input): void {
    if (this.frames === MOST_FRAMES) return;
    this.frames++;
    const last = this.runs[this.runs.length - 1];
    if (last && PARTS.every((part) => last[part] === input[part])) last.frames++;
    else this.runs.push({ ...input, frames: 1 });
  }

  inputs = () => inputsOf(this.runs);
}

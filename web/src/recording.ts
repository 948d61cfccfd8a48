// The inputs since power-on. With the disk that the console started from, they decide everything.

/** The most that `make replay` plays. */
const MOST_FRAMES = 1_460_000;
const LETTERS = Object.entries({ X: 1, Z: 2, L: 16, R: 32, U: 64, D: 128 });

export interface Input {
  pad: number;
  secondPad: number;
  x: number;
  y: number;
  mouse: number;
}

const PARTS = ["pad", "secondPad", "x", "y", "mouse"] as const;

function spell(pad: number): string {
  return LETTERS.filter(([, bit]) => pad & bit).map(([letter]) => letter).join("") || "-";
}

interface Run extends Input {
  frames: number;
}

export class Recording {
  frames = 0;
  /** For each write to the disk, whether the browser kept it. */
  readonly writes: boolean[] = [];
  private readonly runs: Run[] = [];

  constructor(readonly disk: Uint8Array) {}

  add(input: Input): void {
    if (this.frames === MOST_FRAMES) return;
    this.frames++;
    const last = this.runs[this.runs.length - 1];
    if (last && PARTS.every((part) => last[part] === input[part])) last.frames++;
    else this.runs.push({ ...input, frames: 1 });
  }

  *inputs(): Generator<Input, void> {
    for (const run of this.runs) for (let frame = 0; frame < run.frames; frame++) yield run;
  }

  /** In the format of `make replay`. */
  text(): string {
    const notes = [
      "# make replay FILE=campcraft.replay DISK=campcraft-start.disk",
      ...(this.writes.includes(false) ? ["# The browser refused a save. A replay makes it, and may go otherwise from there."] : []),
      ...(this.frames === MOST_FRAMES ? ["# Play went on after this, the longest replay."] : []),
    ];
    const lines = this.runs.map(({ frames, pad, secondPad, x, y, mouse }) => {
      const buttons = secondPad ? `${spell(pad)}/${spell(secondPad)}` : spell(pad);
      return [frames, buttons, x, y, mouse].join(" ");
    });
    return [...notes, ...lines, ""].join("\n");
  }
}

// Gamepads, as buttons, in the order in which they were connected.

import { PAD } from "./replay";

/** A stick presses past the first and lets go only inside the second, so a tremble at either is one press. */
const [PRESS, LET_GO] = [0.5, 0.3];

/** In the W3C's standard mapping. */
const START = 9;
const BUTTONS = [
  [PAD.x, [0, 3, 5, 7]],
  [PAD.z, [1, 2, 4, 6]],
  [PAD.up, [12]],
  [PAD.down, [13]],
  [PAD.left, [14]],
  [PAD.right, [15]],
] as const;
const LEANS = [
  [PAD.left, 0, -1],
  [PAD.right, 0, 1],
  [PAD.up, 1, -1],
  [PAD.down, 1, 1],
] as const;

interface Held {
  stick: number;
  buttons: number;
  start: boolean;
}

function read(pad: Gamepad, stickBefore: number): Held {
  const isDown = (index: number) => pad.buttons[index]?.pressed ?? false;
  let [stick, buttons] = [0, 0];
  for (const [bit, axis, sign] of LEANS) if (sign * (pad.axes[axis] ?? 0) > (stickBefore & bit ? LET_GO : PRESS)) stick |= bit;
  for (const [bit, indices] of BUTTONS) if (indices.some(isDown)) buttons |= bit;
  return { stick, buttons: buttons | stick, start: isDown(START) };
}

export class Pads {
  /** A map keeps the order in which its keys came. */
  private readonly held = new Map<string, Held>();

  /** What each pad holds, and whether Start has just gone down on any. The runtime tells the player of a pad that has no mapping. */
  poll(slots: (Gamepad | null)[]): { pads: number[]; isStarted: boolean } {
    const present = new Map(slots.flatMap((pad) => (pad?.mapping === "standard" ? [[`${String(pad.index)} ${pad.id}`, pad]] : [])));
    for (const name of this.held.keys()) if (!present.has(name)) this.held.delete(name);
    let isStarted = false;
    for (const [name, pad] of present) {
      const before = this.held.get(name);
      const now = read(pad, before?.stick ?? 0);
      isStarted ||= now.start && !before?.start;
      this.held.set(name, now);
    }
    return { pads: [...this.held.values()].map(({ buttons }) => buttons), isStarted };
  }
}

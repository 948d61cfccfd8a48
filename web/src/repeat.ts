// A pad's presses in the panel, where a held direction repeats as a key does.

import { ARROWS } from "./keys";

/** In frames. */
const [DELAY, EVERY] = [24, 6];

export class Repeater {
  private down = 0;
  private repeating = 0;
  private wait = 0;

  /** What counts as pressed in this frame. What went down while the panel was shut never does. */
  presses(held: number, isOpen: boolean): number {
    const pressed = isOpen ? held & ~this.down : 0;
    this.down = held;
    this.repeating &= isOpen ? held : 0;
    if (pressed) {
      [this.repeating, this.wait] = [pressed & ARROWS, DELAY];
      return pressed;
    }
    if (!this.repeating || --this.wait > 0) return 0;
    this.wait = EVERY;
    return this.repeating;
  }
}

// A recording, played again on a copy of its disk.

import type { Cart, Drive } from "./cart";
import type { Recording } from "./recording";
import type { Input } from "./replay";

export class Playback {
  private played = 0;
  private readonly drive: Drive;
  private readonly left: Generator<Input, void>;
  private readonly game: Uint8Array;

  constructor(
    private readonly cart: Cart,
    private readonly recording: Recording,
  ) {
    this.game = cart.memory.slice();
    this.drive = { disk: recording.disk };
    this.left = recording.inputs();
    cart.memory.set(recording.memory ?? cart.fresh);
  }

  /** Plays so many frames, and tells how much of the whole is done. Only the usual speed has sound. */
  play(frames: number): number | undefined {
    const inputs = Array.from({ length: frames }, () => this.left.next().value ?? []).flat();
    for (const input of inputs) this.cart.frame(input, this.drive, frames === 1);
    this.played += inputs.length;
    return inputs.length > 0 ? this.played / this.recording.frames : undefined;
  }

  /** Puts the game back as it was. */
  end(): void {
    this.cart.memory.set(this.game);
  }
}

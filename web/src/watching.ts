// Watching a recording, with its bar of buttons.

import type { Cart } from "./cart";
import { part } from "./dom";
import { Playback } from "./playback";
import type { Recording } from "./recording";

const SPEEDS = [1, 4, 16, 64];

export const isWatching = () => document.body.classList.contains("watching");

export class Watcher {
  private playback: Playback | undefined;
  private speed = 1;

  constructor(
    private readonly cart: Cart,
    private readonly onEnd: () => void,
  ) {
    part("stop").onclick = this.stop;
    part("speed").onclick = () => {
      this.setSpeed(SPEEDS[SPEEDS.indexOf(this.speed) + 1] ?? 1);
    };
  }

  watch(recording: Recording): void {
    this.playback = new Playback(this.cart, recording);
    this.setSpeed(1);
    document.body.classList.add("watching");
    part("speed").focus();
  }

  tick(): void {
    const done = this.playback?.play(this.speed);
    if (done === undefined) this.stop();
    else part("stop").style.setProperty("--done", `${String(done * 100)}%`);
  }

  /** The game is as it was when this returns. */
  stop = () => {
    if (!this.playback) return;
    this.playback.end();
    this.playback = undefined;
    document.body.classList.remove("watching");
    this.onEnd();
  };

  private setSpeed(speed: number): void {
    this.speed = speed;
    part("speed").textContent = `x${String(speed)}`;
  }
}

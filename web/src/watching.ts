// Watching a recording, with its bar of buttons, and going back to the game afterwards.

import { part } from "./dom";
import type { Machine } from "./machine";
import { Playback } from "./playback";
import type { Recording } from "./recording";

const SPEEDS = [1, 4, 16, 64];

export const isWatching = () => document.body.classList.contains("watching");

/** Ends when the recording does or the player stops it, with the game as it was. */
export async function watch(machine: Machine, recording: Recording, onFrame: () => void): Promise<void> {
  const goBack = machine.bookmark();
  const [speed, stop] = [part("speed"), part("stop")];
  const stopped = new Promise((resolve) => {
    stop.onclick = resolve;
  });
  const showProgress = (done: number) => {
    stop.style.setProperty("--done", `${String(done * 100)}%`);
    onFrame();
  };
  const playback = new Playback(recording, showProgress, stop.click.bind(stop));
  speed.textContent = "x1";
  speed.onclick = () => {
    playback.speed = SPEEDS[SPEEDS.indexOf(playback.speed) + 1] ?? 1;
    speed.textContent = `x${String(playback.speed)}`;
  };

  document.body.classList.add("watching");
  speed.focus();
  await machine.restart(playback);
  await stopped;
  goBack();
  document.body.classList.remove("watching");
}

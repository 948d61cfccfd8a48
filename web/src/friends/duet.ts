// Two players who are connected: their frames, their pauses, and knowing when the other has gone.

import { type Netplay, type Peer, repair, type Rollback } from "./netplay";
import type { Twin } from "./twin";

/** A hidden tab plays no frames, so each side also says this often that it is there. */
const BEAT_MS = 500;
/** Beats are counted and not timed, so that a tab that was itself asleep blames nobody. */
const MOST_SILENT_BEATS = 10;

/** Netplay passes over a message of a type that it doesn't know. */
type Word = { type: "HERE"; isPaused: boolean } | { type: "GOODBYE" };

export interface Listener {
  /** Both pads of each frame, in order, once no guess is left in it. */
  onSettled: (pad: number, secondPad: number) => void;
  onChange: () => void;
  onGone: (how: "left" | "lost") => void;
}

export class Duet {
  isOtherPaused = false;
  private isPaused = false;
  private silentBeats = 0;
  private settled = 0;
  private readonly timer = setInterval(this.beat.bind(this), BEAT_MS);

  constructor(
    private readonly netplay: Netplay,
    private readonly rollback: Rollback,
    private readonly peer: Peer,
    private readonly twin: Twin,
    private readonly listener: Listener,
  ) {
    repair(peer, rollback, () => (this.silentBeats = 0), twin.sound.bind(twin));
    peer.reliableChannel.addEventListener("message", this.hear);
    netplay.onleave = (player) => {
      if (player === peer.playerIdx) listener.onGone("left");
    };
  }

  /** `pad` is nothing while this player has paused, and then both wait. Tells whether the game went on. */
  frame(pad: number | undefined): boolean {
    this.setPaused(pad === undefined);
    // Netplay would wait for the input of anyone else who has connected.
    for (const id of this.netplay.remotePlayers.keys()) if (id !== this.peer.peerId) this.netplay.remotePlayers.delete(id);
    this.settleUpTo(this.peer.nextNeededFrame);
    const goesOn = pad !== undefined && !this.isOtherPaused && this.peer.reliableChannel.readyState === "open";
    try {
      if (goesOn) this.netplay.update(pad);
    } catch {
      // The channel has shut before telling of it, or the game that was sent is no game.
      this.listener.onGone("lost");
      return false;
    }
    this.twin.show();
    return goesOn;
  }

  setPaused(isPaused: boolean): void {
    if (isPaused === this.isPaused) return;
    this.isPaused = isPaused;
    this.say({ type: "HERE", isPaused });
  }

  /** The last guesses stand, so the host goes on from what was on the screen. */
  end(): void {
    clearInterval(this.timer);
    this.peer.reliableChannel.removeEventListener("message", this.hear);
    this.netplay.onleave = undefined;
    this.say({ type: "GOODBYE" });
    this.settleUpTo(Infinity);
  }

  private settleUpTo(end: number): void {
    for (const { frame, inputs: [pad = 0, secondPad = 0] } of this.rollback.history) {
      if (frame <= this.settled || frame >= end) continue;
      this.settled = frame;
      this.listener.onSettled(pad, secondPad);
    }
  }

  private say(word: Word): void {
    if (this.peer.reliableChannel.readyState === "open") this.peer.reliableChannel.send(JSON.stringify(word));
  }

  private beat(): void {
    this.say({ type: "HERE", isPaused: this.isPaused });
    if (++this.silentBeats > MOST_SILENT_BEATS) this.listener.onGone("lost");
  }

  private readonly hear = ({ data }: MessageEvent) => {
    const word = typeof data === "string" ? (JSON.parse(data) as Word) : undefined;
    this.silentBeats = 0;
    if (word?.type === "GOODBYE") this.listener.onGone("left");
    if (word?.type !== "HERE" || word.isPaused === this.isOtherPaused) return;
    this.isOtherPaused = word.isPaused;
    this.listener.onChange();
  };
}

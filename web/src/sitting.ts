// Play from one power-on: it is recorded, and its saves go to the drive.

import type { Controls } from "./controls";
import type { Drive, Written } from "./drive";
import type { Session } from "./machine";
import { type Input, Recording } from "./recording";
import { PAD } from "./wasm4";

const ARROWS = PAD.left | PAD.right | PAD.up | PAD.down;

export interface Listener {
  /** Offers the page a frame's input. If it takes it, the game waits. */
  takes: (input: Input) => boolean;
  onWrite: (outcome: Written | "refused", disk: Uint8Array) => void;
}

export class Sitting implements Session {
  readonly recording: Recording;
  /** Something has been pressed since the last save. */
  isUnsaved = false;
  private down = 0;

  constructor(
    private readonly drive: Drive,
    private readonly controls: Controls,
    private readonly listener: Listener,
  ) {
    this.recording = new Recording(drive.disk);
  }

  disk = () => this.drive.disk;

  write(disk: Uint8Array): boolean {
    let outcome: Written | "refused";
    try {
      outcome = this.drive.write(disk);
      if (outcome !== "options") this.isUnsaved = false;
    } catch {
      outcome = "refused";
    }
    this.recording.writes.push(outcome !== "refused");
    this.listener.onWrite(outcome, disk);
    return outcome !== "refused";
  }

  inputs(): Input[] {
    const input = this.controls.take();
    if (this.listener.takes(input)) return [];
    // The X or the click that saves may still be down afterwards. An arrow that is goes on walking.
    const down = input.pad | (input.mouse << 8) | (input.secondPad << 16);
    this.isUnsaved ||= (down & ~this.down) !== 0 || (down & ARROWS) !== 0;
    this.down = down;
    this.recording.add(input);
    return [input];
  }
}

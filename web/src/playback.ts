// A recording, played again on a copy of its disk.

import type { Session } from "./machine";
import type { Input, Recording } from "./recording";

export class Playback implements Session {
  /** Frames for each one shown. */
  speed = 1;
  private frame = 0;
  private writes = 0;
  private copy: Uint8Array;
  private readonly left: Generator<Input, void>;

  constructor(
    private readonly recording: Recording,
    private readonly onProgress: (part: number) => void,
    private readonly onEnd: () => void,
  ) {
    this.copy = recording.disk;
    this.left = recording.inputs();
  }

  disk = () => this.copy;

  write(disk: Uint8Array): boolean {
    const wasKept = this.recording.writes[this.writes++] ?? true;
    if (wasKept) this.copy = disk;
    return wasKept;
  }

  inputs(): Input[] {
    const inputs = Array.from({ length: this.speed }, () => this.left.next().value ?? []).flat();
    this.frame += inputs.length;
    if (inputs.length > 0) this.onProgress(this.frame / this.recording.frames);
    else this.onEnd();
    return inputs;
  }
}

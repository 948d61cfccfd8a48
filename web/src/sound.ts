// The volume, and silence while the game waits.

import { LOUDEST } from "./settings";
import { amplify, type Runtime } from "./wasm4";

const CHANNELS = [0, 1, 2, 3];
/** Frequency, frames of release, volume and channel. */
const SAMPLE = [523, 12 << 8, 40, 0];

export class Sound {
  private readonly gain: AudioParam;
  private readonly tone: Runtime["apu"]["tone"];
  private isSounding = false;

  /** It must be made as soon as the runtime is. */
  constructor({ apu }: Runtime) {
    this.gain = amplify(apu.audioCtx);
    this.tone = apu.tone.bind(apu);
    apu.tone = (...parts) => {
      this.isSounding = true;
      this.tone(...parts);
    };
  }

  setVolume(volume: number): void {
    // Squared, the steps sound about even.
    this.gain.value = (volume / LOUDEST) ** 2;
  }

  sample = () => {
    this.tone(...SAMPLE);
  };

  /** The runtime holds a note through its last frame, which lasts for ever if the game stops there. */
  hush(): void {
    if (this.isSounding) for (const channel of CHANNELS) this.tone(0, 0, 0, channel);
    this.isSounding = false;
  }
}

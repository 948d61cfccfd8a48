// The console: which disk and which inputs the cart gets in each frame.

import { DISK_BYTES } from "./disk";
import type { Input } from "./recording";
import type { App } from "./wasm4";

/** Where frames come from, and where saves go. */
export interface Session {
  disk: () => Uint8Array;
  /** Tells whether it was kept. */
  write: (disk: Uint8Array) => boolean;
  /** The inputs of the frames to play now: none to wait, or several to hurry. */
  inputs: () => Input[];
}

export class Machine {
  private isMuted = false;

  constructor(
    private readonly app: App,
    private session: Session,
  ) {
    const { runtime } = app;
    const [update, tone] = [runtime.update.bind(runtime), runtime.apu.tone.bind(runtime.apu)];
    runtime.diskr = (address, size) => {
      const disk = this.session.disk().subarray(0, size);
      this.memory().set(disk, address);
      return disk.length;
    };
    runtime.diskw = (address, size) => {
      const disk = this.memory().slice(address, address + Math.min(size, DISK_BYTES));
      return this.session.write(disk) ? disk.length : 0;
    };
    runtime.apu.tone = (...parts) => {
      if (!this.isMuted) tone(...parts);
    };
    runtime.update = () => {
      if (runtime.pauseState !== 0) return;
      const inputs = this.session.inputs();
      this.isMuted = inputs.length > 1;
      for (const { pad, secondPad, x, y, mouse } of inputs) {
        runtime.setGamepad(0, pad);
        runtime.setGamepad(1, secondPad);
        runtime.setMouse(x, y, mouse);
        update();
      }
    };
  }

  /** Switches off and on again. */
  restart(session: Session): Promise<void> {
    this.session = session;
    return this.app.resetCart();
  }

  /** Returns the way back to this moment. A cart's globals stay with its instance. */
  bookmark(): () => void {
    const { runtime } = this.app;
    const [session, memory, wasm] = [this.session, this.memory().slice(), runtime.wasm];
    return () => {
      this.session = session;
      this.memory().set(memory);
      runtime.wasm = wasm;
    };
  }

  private memory(): Uint8Array {
    return new Uint8Array(this.app.runtime.memory.buffer);
  }
}

// Takes the runtime's frames, disk and sound in hand, and gives the page a `Cart`.

import crc32 from "crc/calculators/crc32";
import type { Cart, Drive } from "./cart";
import { DISK_BYTES } from "./disk";
import type { Runtime } from "./wasm4";

/** Once the page is `ready` and the cart has started, `begin` is called. What it returns is then called sixty times a second. */
export function takeOver(runtime: Runtime, ready: Promise<void>, begin: (cart: Cart) => () => void): void {
  const memory = new Uint8Array(runtime.memory.buffer);
  const [start, update, tone] = [runtime.start.bind(runtime), runtime.update.bind(runtime), runtime.apu.tone.bind(runtime.apu)];
  let [drive, isHeard]: [Drive, boolean] = [{ disk: new Uint8Array() }, false];

  const load = runtime.load.bind(runtime);
  runtime.load = async (wasm) => {
    await Promise.all([load(wasm), ready]);
  };
  runtime.diskr = (address, size) => {
    const disk = drive.disk.subarray(0, size);
    memory.set(disk, address);
    return disk.length;
  };
  runtime.diskw = (address, size) => (drive.disk = memory.slice(address, address + Math.min(size, DISK_BYTES))).length;
  runtime.apu.tone = (...parts) => {
    if (isHeard) tone(...parts);
  };
  // Notes are timed in frames, and while the sound is another game's, so is its clock.
  const beat = runtime.apu.tick.bind(runtime.apu);
  let isDubbed = false;
  runtime.apu.tick = () => {
    isDubbed &&= !isHeard;
    if (!isDubbed) beat();
  };
  runtime.start = () => {
    start();
    const tick = begin({
      id: crc32(runtime.wasmBuffer),
      wasm: runtime.wasmBuffer,
      memory,
      fresh: memory.slice(),
      peek: runtime.wasm?.exports.peek as Cart["peek"],
      dub(tones) {
        isDubbed = true;
        for (const parts of tones) tone(...parts);
        beat();
      },
      frame({ pad, secondPad, x, y, mouse }, ...wiring) {
        [drive, isHeard] = wiring;
        runtime.setGamepad(0, pad);
        runtime.setGamepad(1, secondPad);
        runtime.setMouse(x, y, mouse);
        update();
      },
    });
    // After a crash the memory is no state to keep.
    runtime.update = () => {
      if (runtime.pauseState === 0) tick();
    };
  };
}

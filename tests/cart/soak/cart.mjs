// Plays the soak's sittings on the cart, many times faster than wasmi can. Reads them as JSON from standard input.
// Writes each checkpoint's palette, screen and disk.
import { readFileSync } from "node:fs";

const PALETTE = 0x04, GAMEPAD = 0x16, MOUSE_X = 0x1a, MOUSE_Y = 0x1c, MOUSE_BUTTONS = 0x1e;
const FRAMEBUFFER = 0xa0, FRAMEBUFFER_END = 0x19a0, DISK_BYTES = 1024;

const { cart, sittings } = JSON.parse(readFileSync(0, "utf8"));
const module = new WebAssembly.Module(readFileSync(cart));
const output = [];

for (let { seed, disk, fails, stretches } of sittings) {
  const memory = new WebAssembly.Memory({ initial: 1, maximum: 1 });
  const bytes = Buffer.from(memory.buffer);
  const diskr = (address, size) => Buffer.from(disk).copy(bytes, address, 0, size);
  const diskw = (address, size) => (fails ? 0 : (disk = Buffer.from(bytes.subarray(address, address + size))).length);
  const { start, update } = new WebAssembly.Instance(module, { env: { memory, diskr, diskw, tone() {} } }).exports;
  try {
    start();
    for (const [swap, runs] of stretches) {
      disk = swap ?? disk;
      for (const [frames, pad, secondPad, mouse, x, y] of runs) {
        bytes[GAMEPAD] = pad;
        bytes[GAMEPAD + 1] = secondPad;
        bytes[MOUSE_BUTTONS] = mouse;
        bytes.writeInt16LE(x, MOUSE_X);
        bytes.writeInt16LE(y, MOUSE_Y);
        for (let frame = 0; frame < frames; frame++) {
          bytes.fill(0, FRAMEBUFFER, FRAMEBUFFER_END);
          update();
        }
      }
      const shown = [bytes.subarray(PALETTE, PALETTE + 16), bytes.subarray(FRAMEBUFFER, FRAMEBUFFER_END)];
      output.push(Buffer.concat(shown), Buffer.concat([Buffer.from(disk)], DISK_BYTES));
    }
  } catch (cause) {
    throw new Error(`the cart trapped with seed ${seed}`, { cause });
  }
}
process.stdout.write(Buffer.concat(output));

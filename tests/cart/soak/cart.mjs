// Plays the soak's sittings on the cart, many times faster than wasmi can. Reads them as JSON from standard input.
// Writes each checkpoint's palette, screen and disk, and last the fewest bytes of stack that were left untouched.
import { readFileSync } from "node:fs";

const PALETTE = 0x04, GAMEPAD = 0x16, MOUSE_X = 0x1a, MOUSE_Y = 0x1c, MOUSE_BUTTONS = 0x1e;
const FRAMEBUFFER = 0xa0, STACK_BOTTOM = 0x19a0, DISK_BYTES = 1024, PAINT = 0xa5;

const { cart, stackTop, sittings } = JSON.parse(readFileSync(0, "utf8"));
const module = new WebAssembly.Module(readFileSync(cart));
const output = [];
let spare = stackTop - STACK_BOTTOM;

for (let { seed, disk, fails, stretches } of sittings) {
  const memory = new WebAssembly.Memory({ initial: 1, maximum: 1 });
  const bytes = Buffer.from(memory.buffer).fill(PAINT, STACK_BOTTOM, stackTop);
  const diskr = (address, size) => Buffer.from(disk).copy(bytes, address, 0, size);
  const diskw = (address, size) => (fails ? 0 : (disk = Buffer.from(bytes.subarray(address, address + size))).length);
  const { start, update } = new WebAssembly.Instance(module, { env: { memory, diskr, diskw, tone() {} } }).exports;
  try {
    start();
    for (const runs of stretches) {
      for (const [frames, pad, mouse, x, y] of runs) {
        bytes[GAMEPAD] = pad;
        bytes[MOUSE_BUTTONS] = mouse;
        bytes.writeInt16LE(x, MOUSE_X);
        bytes.writeInt16LE(y, MOUSE_Y);
        for (let frame = 0; frame < frames; frame++) {
          bytes.fill(0, FRAMEBUFFER, STACK_BOTTOM);
          update();
        }
      }
      const shown = [bytes.subarray(PALETTE, PALETTE + 16), bytes.subarray(FRAMEBUFFER, STACK_BOTTOM)];
      output.push(Buffer.concat(shown), Buffer.concat([Buffer.from(disk)], DISK_BYTES));
    }
  } catch (cause) {
    throw new Error(`the cart trapped with seed ${seed}`, { cause });
  }
  spare = Math.min(spare, bytes.subarray(STACK_BOTTOM).findIndex((byte) => byte !== PAINT));
}
process.stdout.write(Buffer.concat([...output, Buffer.from(Uint32Array.of(spare).buffer)]));

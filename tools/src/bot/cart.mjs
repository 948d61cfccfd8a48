// node cart.mjs CART REPLAY [DISK]: plays a pad-only replay, many times faster than wasmi can, and writes the last disk.
import { readFileSync } from "node:fs";

const GAMEPAD = 0x16, FRAMEBUFFER = 0xa0, FRAMEBUFFER_END = 0x19a0, DISK_BYTES = 1024;
const BUTTONS = { "-": 0, X: 1, Z: 2, L: 16, R: 32, U: 64, D: 128 };

const [cart, replay, firstDisk] = process.argv.slice(2);
const memory = new WebAssembly.Memory({ initial: 1, maximum: 1 });
const bytes = Buffer.from(memory.buffer);
let disk = firstDisk ? readFileSync(firstDisk) : Buffer.alloc(0);
const diskr = (address, size) => disk.copy(bytes, address, 0, size);
const diskw = (address, size) => (disk = Buffer.copyBytesFrom(bytes, address, Math.min(size, DISK_BYTES))).length;
const { instance } = await WebAssembly.instantiate(readFileSync(cart), { env: { memory, diskr, diskw, tone() {} } });

instance.exports.start();
for (const [, frames, letters] of readFileSync(replay, "utf8").matchAll(/^(\d+) (\S+) *(?:#.*)?$/gm)) {
  bytes[GAMEPAD] = [...letters].reduce((pad, letter) => pad | BUTTONS[letter], 0);
  for (let frame = 0; frame < Number(frames); frame++) {
    bytes.fill(0, FRAMEBUFFER, FRAMEBUFFER_END);
    instance.exports.update();
  }
}
process.stdout.write(disk);

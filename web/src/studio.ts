// Calls into the game's crate, as `web/studio/` compiles it for the page. `lib.rs` there says what each call does.

type Call =
  | "examine" | "progress" | "difficulties" | "with_options" | "work" | "blank_disk" | "new_world"
  | "blocks" | "sheet_of" | "painted" | "drawn"
  | "inspect" | "cargo_of" | "decode_png" | "encode_png";

type Exports = Record<Call | "tray", (...numbers: number[]) => number> & { memory: WebAssembly.Memory };

/** Its memory never shrinks, so after a large picture it is started afresh. It keeps nothing between calls. */
const ROOMY = 32 * 1024 * 1024;

let module: WebAssembly.Module | undefined;
let idle: Exports | undefined;

export async function loadStudio(wasm: Uint8Array<ArrayBuffer>): Promise<void> {
  const loaded = await WebAssembly.instantiate(wasm);
  [module, idle] = [loaded.module, loaded.instance.exports as Exports];
}

/** `parts` go in end to end. No bytes come back if there is no answer, and those that do last only until the next call. */
export function borrow(name: Call, parts: ArrayLike<number>[], ...numbers: (number | boolean)[]): Uint8Array<ArrayBuffer> {
  if (!module) throw new Error("the studio is not loaded");
  const exports = idle ?? (new WebAssembly.Instance(module).exports as Exports);
  // One that runs out of memory is not used again, or no world could be saved after it.
  idle = undefined;
  const { memory, tray, [name]: run } = exports;
  const trayOf = (length: number) => {
    // The memory may grow in the call, and then has a new buffer.
    const address = tray(length) >>> 0;
    return new Uint8Array(memory.buffer, address, length);
  };
  const input = trayOf(parts.reduce((sum, { length }) => sum + length, 0));
  parts.reduce((at, part) => (input.set(part, at), at + part.length), 0);
  const output = trayOf(run(...numbers.map(Number)));
  if (memory.buffer.byteLength <= ROOMY) idle = exports;
  return output;
}

/** The same, with bytes to keep. */
export const call = (...request: Parameters<typeof borrow>) => borrow(...request).slice();

/** The same, for a call that answers in JSON. */
export const query = (...request: Parameters<typeof call>): unknown => JSON.parse(new TextDecoder().decode(borrow(...request)) || "null");

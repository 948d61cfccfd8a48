// Rewrites a cart so that it counts the wasm instructions that it executes.

import binaryen from "binaryen";

const { BulkMemory, BulkMemoryOpt, MutableGlobals, NontrappingFPToInt, SignExt } = binaryen.Features;
const FEATURES = BulkMemory | BulkMemoryOpt | MutableGlobals | NontrappingFPToInt | SignExt;

/** A stripped cart does not list its features. */
export function read(wasm) {
  const module = binaryen.readBinary(wasm);
  module.setFeatures(FEATURES);
  return module;
}

const MARKER = /^(block|loop|else|end)\b/;
const ENDS_RUN = /^(block|loop|if|else|end|br|br_if|br_table|return|unreachable)\b|^\)/;

/** The cart with an exported global, `executed`. Each straight run of instructions adds its length to it. */
export function counting(wasm) {
  const lines = [];
  let run = [];
  for (const line of read(wasm).emitStackIR().split("\n")) {
    const code = line.trim();
    if (code === "" || /^[(;]/.test(code)) {
      lines.push(line);
      continue;
    }
    run.push(code);
    if (!ENDS_RUN.test(code)) continue;
    const length = run.filter((code) => code !== ")" && !MARKER.test(code)).length;
    if (length) lines.push(`global.get $executed i32.const ${length} i32.add global.set $executed`);
    lines.push(...run);
    run = [];
  }
  const global = '(global $executed (export "executed") (mut i32) (i32.const 0))';
  const module = binaryen.parseText(lines.join("\n").replace(/\)\s*$/, () => `${global})`));
  module.setFeatures(FEATURES);
  return module.emitBinary();
}

// Prints the cart's bytes by module and by asset, and its memory by owner. See docs/performance.md.

import { readFileSync } from "node:fs";
import { dirname } from "node:path";

const [CODE_SECTION, DATA_SECTION] = [10, 11];
const HEADER_BYTES = 8;
const [FRAMEBUFFER, FRAMEBUFFER_END, MEMORY_END] = [160, 6560, 65536];
/** Smaller fields of the state are counted together. */
const LARGE_FIELD = 256;

const sum = (rows) => rows.reduce((total, [, bytes]) => total + bytes, 0);
const print = (name, bytes, note = "") => console.log(`${name.padEnd(32)}${`${bytes}`.padStart(7)}${note}`);

/** The length of each section, by its id. */
function sections(wasm) {
  const lengths = {};
  for (let at = HEADER_BYTES; at < wasm.length; ) {
    const id = wasm[at++];
    let length = 0;
    for (let shift = 0, more = true; more; shift += 7, more = wasm[at++] & 0x80) length |= (wasm[at] & 0x7f) << shift;
    lengths[id] = length;
    at += length;
  }
  return lengths;
}

/** Instructions by source file. Inlined library code counts for the file of ours that last came before it. */
function codeByFile(assembly) {
  const files = new Map();
  const counts = new Map();
  let owner;
  for (const line of assembly.split("\n")) {
    const [first, number] = line.trim().split(/\s+/);
    if (first === ".file") files.set(number, line.split(`"${process.cwd()}" "src/`)[1]?.split('"')[0]);
    else if (first === ".section") owner = "libraries";
    else if (first === ".loc") owner = files.get(number) ?? owner;
    else if (/^\t[a-z]/.test(line)) counts.set(owner, (counts.get(owner) ?? 0) + 1);
  }
  return [...counts];
}

/** Whole shares of `total`, largest first, that add up to it. */
function share(rows, total) {
  const upTo = (index) => Math.round((sum(rows.slice(0, index)) * total) / sum(rows));
  return rows.map(([name], index) => [name, upTo(index + 1) - upTo(index)]).sort((a, b) => b[1] - a[1]);
}

/** A struct in LLVM's debug information. `of(type)` gives any struct's fields as [name, bytes, type]. */
function struct(ir, name) {
  const members = [...ir.matchAll(/DW_TAG_member, name: "(\w+)", scope: (!\d+),.*? baseType: (!\d+), size: (\d+)/g)];
  const of = (type) => members.filter((row) => row[2] === type).map(([, name, , type, bits]) => [name, bits / 8, type]);
  const [, type, bits] = ir.match(new RegExp(`^(!\\d+) = .*DW_TAG_structure_type, name: "${name}",.*? size: (\\d+)`, "m"));
  return { bytes: bits / 8, type, of };
}

function printFields(state, type, bytes, indent) {
  const large = state.of(type).filter(([, bytes]) => bytes >= LARGE_FIELD);
  if (large.length === 0) return;
  for (const [name, bytes, type] of large.sort((a, b) => b[1] - a[1])) {
    print(indent + name, bytes);
    if (state.of(type).length > 1) printFields(state, type, bytes, `${indent}  `);
  }
  if (bytes > sum(large)) print(`${indent}the rest`, bytes - sum(large));
}

const [cartPath, reportPath, assemblyPath, irPath] = process.argv.slice(2);
const report = readFileSync(reportPath, "utf8");
const [top, drawing, borrowing] = report.match(/^stack (\d+) (\d+) (\d+)$/m).slice(1).map(Number);
const pieces = [...report.matchAll(/^data \d+ (\d+) (\d+) (.+)$/gm)].map(([, raw, packed, name]) => [name, +packed, +raw]);
const cart = readFileSync(cartPath);
const { [CODE_SECTION]: code, [DATA_SECTION]: data } = sections(cart);
const files = share(codeByFile(readFileSync(assemblyPath, "utf8")), code);

print("code", code);
const moduleOf = ([file]) => (dirname(file) === "." ? file : `${dirname(file)}/`);
const modules = [...new Set(files.map(moduleOf))].map((name) => [name, files.filter((row) => moduleOf(row) === name)]);
for (const [name, rows] of modules.sort((a, b) => sum(b[1]) - sum(a[1]))) {
  print(`  ${name}`, sum(rows));
  if (rows.length > 1) for (const [file, bytes] of rows) print(`    ${file.slice(name.length)}`, bytes);
}
print("data", data);
for (const [name, packed] of pieces) print(`  ${name}`, packed);
print("  the unpacker's plan", data - sum(pieces));
print("wasm headers", cart.length - code - data);
print("cart", cart.length);

const state = struct(readFileSync(irPath, "utf8"), "State<campcraft::app::App>");
const unpacked = pieces.map(([name, , raw]) => [name, raw]);
const free = MEMORY_END - top - state.bytes - sum(unpacked);
console.log();
print("registers", FRAMEBUFFER);
print("framebuffer", FRAMEBUFFER_END - FRAMEBUFFER);
print("stack", top - FRAMEBUFFER_END, `  (drawing needs ${drawing}; the rules need ${borrowing} of ${top - FRAMEBUFFER})`);
print("state", state.bytes);
printFields(state, state.type, state.bytes, "  ");
print("data", sum(unpacked));
for (const [name, bytes] of unpacked) print(`  ${name}`, bytes);
print("free", free);
print("memory", MEMORY_END);

// Prints the cart's bytes by module and by asset. See docs/performance.md.

import { readFileSync } from "node:fs";
import { dirname } from "node:path";

const [CODE_SECTION, DATA_SECTION] = [10, 11];
const HEADER_BYTES = 8;

const sum = (rows) => rows.reduce((total, [, bytes]) => total + bytes, 0);
const print = (name, bytes, unpacked = "") => console.log(`${name.padEnd(32)}${`${bytes}`.padStart(7)}${unpacked}`);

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

const [cartPath, assemblyPath] = process.argv.slice(2);
// Standard input has Cargo's messages, which say where the asset compiler left its table.
const messages = readFileSync(0, "utf8").trim().split("\n").map(JSON.parse);
const build = messages.find(({ reason, package_id: id }) => reason === "build-script-executed" && id.startsWith("path+"));
const table = readFileSync(`${build.out_dir}/asset-sizes.txt`, "utf8");
const assets = [...table.matchAll(/^(?!total )(\S+) +(\d+) +(\d+)$/gm)].map(([, file, raw, packed]) => [file, +packed, raw]);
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
print("assets", sum(assets));
for (const [file, packed, unpacked] of assets) print(`  ${file}`, packed, `  (${unpacked} unpacked)`);
print("tables and other data", data - sum(assets));
print("wasm headers", cart.length - code - data);
print("total", cart.length);

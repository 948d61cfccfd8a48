// template.ts OUT STUDIO: writes the template for `w4 bundle`, with the page's script, studio, style and art inside it.
// `SIGNAL` in the environment names a signalling server in place of WASM-4's.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { deflateSync } from "fflate";
import { font, icon, logo } from "./art";
import { bundle } from "./bundle";

const [out = "target/web/template.html", studio = "target/studio/wasm32-unknown-unknown/release/campcraft_studio.wasm"] = process.argv.slice(2);
const signal = process.env.SIGNAL?.trim() ?? "";
if (signal && !(/^wss?:\/\/[^#]+$/.test(signal) && URL.canParse(signal))) {
  console.error(`SIGNAL must be a WebSocket's address, as in wss://example.org/signal, and is ${signal}.`);
  process.exit(1);
}

const dataUrl = (type: string, bytes: Buffer) => `data:${type};base64,${bytes.toString("base64")}`;
/** Hides double braces from Mustache, by changing its delimiters for a while. */
const verbatim = (text: string) => `{{=@[ ]@=}}${text}@[={{ }}=]@`;
const fill = (file: string, parts: Record<string, string>) =>
  readFileSync(file, "utf8").replace(/@([A-Z]+)@/g, (slot, name: string) => parts[name] ?? slot);

const page = fill("web/template.html", {
  ICON: dataUrl("image/png", icon(32)),
  LOGO: dataUrl("image/png", logo()),
  STYLE: verbatim(fill("web/style.css", { FONT: dataUrl("font/ttf", font()) }) + fill("web/paint.css", {})),
  SCRIPT: verbatim(bundle("web/src/main.ts", { STUDIO: Buffer.from(deflateSync(readFileSync(studio), { level: 9 })).toString("base64"), SIGNAL: signal })),
});
mkdirSync(dirname(out), { recursive: true });
writeFileSync(out, page);

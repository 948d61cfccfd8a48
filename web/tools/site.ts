// site.ts PAGE OUT: zips the page with what a phone needs to install it and play offline.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";
import { icon } from "./art";
import { bundle } from "./bundle";

const [page = "dist/campcraft.html", out = "dist/campcraft-web.zip"] = process.argv.slice(2);

const ICON_SIZES = [192, 512];
const iconName = (size: number) => `icon-${String(size)}.png`;
const LINKS = `<link rel="manifest" href="manifest.json"><link rel="apple-touch-icon" href="${iconName(192)}">`;

const manifest = {
  name: "Campcraft",
  start_url: "index.html",
  display: "fullscreen",
  background_color: "#1f2233",
  theme_color: "#1f2233",
  icons: ICON_SIZES.map((size) => ({ src: iconName(size), sizes: [size, size].join("x"), type: "image/png" })),
};

const files: Record<string, Buffer> = {
  "index.html": Buffer.from(readFileSync(page, "utf8").replace("</title>", `</title>${LINKS}`)),
  "manifest.json": Buffer.from(JSON.stringify(manifest, null, 2)),
  ...Object.fromEntries(ICON_SIZES.map((size) => [iconName(size), icon(size)])),
};
const VERSION = createHash("sha256").update(Buffer.concat(Object.values(files))).digest("hex");
const worker = bundle("web/worker/worker.ts", { VERSION, FILES: Object.keys(files) });
// A zip has local times, so this one is the same in every zone and in every build.
const mtime = new Date(2000, 0);
writeFileSync(out, zipSync({ ...files, "worker.js": Buffer.from(worker) }, { mtime }));

// watch.ts CART: builds the plain cart whenever a source file or an asset is saved, and reloads it in the browser.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { watch } from "chokidar";
import open from "open";
import { WebSocketServer } from "ws";

const [cartPath = "dist/campcraft-plain.wasm"] = process.argv.slice(2);
/** The browser keeps its saves by port. */
const PORT = Number(process.env.PORT ?? 4445);
const SOURCES = ["src", "assets", "build", "build.rs", "Cargo.toml"];
/** An editor may save in several steps, or several files. */
const SETTLE_MS = 50;
/** This build of the runtime takes a cart over the limit, and reloads it when its socket says so. */
const RUNTIME = "node_modules/wasm4/assets/runtime/developer-build";
const PAGE = `<!doctype html><meta charset="utf-8"><title>Campcraft</title><link rel="icon" href="data:,">
<link rel="stylesheet" href="wasm4.css"><script id="wasm4-disk-prefix" type="text/plain">campcraft</script>
<div id="devtools"></div><script src="wasm4.js"></script><wasm4-app></wasm4-app>`;

const files = new Map<string, [type: string, contents: Buffer | string]>([
  ["/", ["text/html", PAGE]],
  ["/wasm4.js", ["text/javascript", readFileSync(`${RUNTIME}/wasm4.js`)]],
  ["/wasm4.css", ["text/css", readFileSync(`${RUNTIME}/wasm4.css`)]],
]);
const server = createServer((request, response) => {
  const [type, contents] = files.get(request.url ?? "") ?? [];
  response.writeHead(type ? 200 : 404, { "content-type": type ?? "text/plain", "cache-control": "no-store" }).end(contents);
});
const sockets = new WebSocketServer({ server });
const address = () => `http://127.0.0.1:${String((server.address() as AddressInfo).port)}/`;

function build(): void {
  const began = performance.now();
  if (spawnSync("make", ["--silent", "PLAIN=1", cartPath], { stdio: "inherit" }).status !== 0) {
    console.log("That did not build. Save again to retry.");
    return;
  }
  const isFirst = !files.has("/cart.wasm");
  files.set("/cart.wasm", ["application/wasm", readFileSync(cartPath)]);
  for (const socket of sockets.clients) socket.send("reload");
  console.log(`Built in ${((performance.now() - began) / 1000).toFixed(1)} s: ${address()}`);
  if (isFirst && !process.env.CI) void open(address());
}

sockets.on("error", (error) => {
  console.error(`The watch can't be served: ${error.message}. Name another port, as in make watch PORT=4446.`);
  process.exit(1);
});
server.listen(PORT, "127.0.0.1", () => {
  const soon = setTimeout(build, SETTLE_MS);
  watch(SOURCES, { ignoreInitial: true }).on("all", () => soon.refresh());
});

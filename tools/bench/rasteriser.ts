// The web runtime's own drawing, so that a cart which calls `blit` and `text` pays for them as it does in a browser.

import { build, type Plugin } from "esbuild";
import { readFileSync } from "node:fs";

type Draw = (...values: (number | Uint8Array | Uint16Array)[]) => void;
type Framebuffer = Record<"blit" | "drawRect" | "drawOval" | "drawLine" | "drawHLine" | "drawVLine" | "drawText", Draw>;

// The package's bundle needs a page, but its source map has the runtime's modules.
const SOURCE_MAP = "node_modules/wasm4/assets/runtime/developer-build/wasm4.js.map";
const map = JSON.parse(readFileSync(SOURCE_MAP, "utf8")) as { sources: string[]; sourcesContent: string[] };
const fromSourceMap: Plugin = {
  name: "source-map",
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, ({ path }) => ({ path: `/src/${path.replace("./", "")}.ts`, namespace: "runtime" }));
    bundler.onLoad({ filter: /./ }, ({ path }) => ({ contents: map.sourcesContent[map.sources.findIndex((it) => it.endsWith(path))], loader: "ts" }));
  },
};

export async function rasteriser(): Promise<(memory: ArrayBuffer) => WebAssembly.ModuleImports> {
  const options = { bundle: true, write: false, format: "esm", define: { WASM4_GAMEDEV_MODE: "false" } } as const;
  const { outputFiles } = await build({ ...options, entryPoints: ["./framebuffer"], plugins: [fromSourceMap] });
  const runtime = (await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`)) as {
    Framebuffer: new (memory: ArrayBuffer) => Framebuffer;
  };
  return (memory) => imports(new runtime.Framebuffer(memory), memory);
}

function imports(screen: Framebuffer, memory: ArrayBuffer): WebAssembly.ModuleImports {
  const bytes = (at: number, length?: number) => new Uint8Array(memory, at, length);
  const blitSub = (at: number, x: number, y: number, width: number, height: number, fromX: number, fromY: number, stride: number, flags: number) => {
    screen.blit(bytes(at), x, y, width, height, fromX, fromY, stride, flags & 1, flags & 2, flags & 4, flags & 8);
  };
  return {
    blitSub,
    blit(at: number, x: number, y: number, width: number, height: number, flags: number) {
      blitSub(at, x, y, width, height, 0, 0, width, flags);
    },
    rect: screen.drawRect.bind(screen),
    oval: screen.drawOval.bind(screen),
    line: screen.drawLine.bind(screen),
    hline: screen.drawHLine.bind(screen),
    vline: screen.drawVLine.bind(screen),
    text(at: number, x: number, y: number) {
      screen.drawText(bytes(at), x, y);
    },
    textUtf8(at: number, length: number, x: number, y: number) {
      screen.drawText(bytes(at, length), x, y);
    },
    textUtf16(at: number, length: number, x: number, y: number) {
      screen.drawText(new Uint16Array(memory, at, length >> 1), x, y);
    },
  };
}

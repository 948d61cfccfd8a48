import { buildSync } from "esbuild";

/** One script from a module and all that it imports, with each of `constants` filled in. */
export function bundle(entry: string, constants: Record<string, unknown> = {}): string {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  const { outputFiles } = buildSync({ entryPoints: [entry], bundle: true, minify: true, target: "es2021", write: false, define });
  return outputFiles.map((file) => file.text).join("");
}

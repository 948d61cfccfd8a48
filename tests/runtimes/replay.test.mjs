// The cases that the reader in Rust passes too.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { lineOf, readReplay } from "../../web/src/replay.ts";

test("each replay gives its frames or its error", () => {
  for (const { text, frames, error } of JSON.parse(fs.readFileSync("tools/replay/cases.json", "utf8"))) {
    if (error) {
      assert.throws(() => readReplay(text), { message: error });
      continue;
    }
    const runs = readReplay(text).runs.filter((run) => run.frames > 0);
    assert.deepEqual(runs.map((run) => [run.frames, run.pad, run.secondPad, run.x, run.y, run.mouse]), frames);
    assert.deepEqual(readReplay(runs.map(lineOf).join("\n")).runs, runs);
  }
});

// The page's recording of all that was pressed since power-on.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { readReplay } from "../../web/src/replay.ts";
import { folderFor, until } from "../runtimes/scenario.mjs";
import { YARD, disk, inChromium, isSameSave, stored, unstored, wallsIn } from "./tab.mjs";

const ADVENTURE = disk("saves/campcraft/adventure-1");

/** By mouse and by both players' keys, with a reload and a pause in the menu, ending on a save. */
async function play(tab) {
  await (await (await tab.press("x", "x", "e", "q")).reload()).press("x");
  await tab.page.mouse.click(...(await tab.place(104, 96)));
  await (await tab.frames(10)).press("Enter", "ArrowDown", "Escape", "ArrowUp", "x");
  return tab.storedDisk();
}

inChromium("a downloaded replay ends on the same disk in make replay", async (profile, t) => {
  const [tab, folder] = [await (await profile()).holding(ADVENTURE), folderFor(t)];
  const saved = await play(tab);
  const [inputs, start] = ["campcraft.replay", "campcraft-start.disk"].map((name) => path.join(folder, name));
  fs.writeFileSync(inputs, await tab.download(() => tab.click("Download replay")));
  fs.writeFileSync(start, await tab.download(() => tab.click("Download starting disk")));
  // Other tests are reading the cart, so it is taken as built. So is the tool.
  const built = ["--old-file=cart", "REPLAY=target/debug/replay dist/campcraft.wasm"];
  execFileSync("make", [...built, "replay", `FILE=${inputs}`, `DISK=${start}`, `OUT=${folder}`, "SCALE=1"], { stdio: "pipe" });
  assert.match(fs.readFileSync(inputs, "utf8"), /^1 -\/U .*^1 -\/X /ms);
  assert.notEqual(saved, stored(ADVENTURE));
  assert(isSameSave(fs.readFileSync(path.join(folder, "last.disk")), unstored(saved)));
});

inChromium("watching shows the same play faster, writes nothing, and leaves the game as it was", async (profile) => {
  const [tab, unwatched] = [await (await profile()).holding(ADVENTURE), await (await profile()).holding(ADVENTURE)];
  await play(tab);
  await play(unwatched);
  await (await tab.press("Enter")).frames(1);
  const [last, storage] = [await tab.screen(), await tab.storage()];
  await tab.page.evaluate(() => {
    Storage.prototype.setItem = () => reportError(new Error("watching wrote to storage"));
  });
  await tab.click("Watch");
  assert.notEqual(await (await tab.started()).screen(), last);
  await tab.click("x1");
  await tab.click("x4");
  // The play was about 170 frames long.
  assert.equal(await (await tab.frames(12)).screen(), last);
  await until("the replay to end", async () => (await tab.frames(1)).isPaused());
  assert.deepEqual(await tab.storage(), storage);

  await tab.click("Watch");
  await tab.started();
  await tab.click("Stop");
  await tab.press("x");
  await unwatched.press("Enter", "x");
  for (const each of [tab, unwatched]) await each.press(["ArrowLeft", 30]);
  assert.equal(await tab.screen(), await unwatched.screen());
});

inChromium("a file that is dropped during a replay ends it, and both worlds are whole", async (profile) => {
  const tab = await (await (await (await profile()).holding(YARD)).press("x")).build("ArrowUp");
  await tab.click("Watch");
  await (await tab.frames(5)).drop("other.disk", ADVENTURE);
  await tab.answer("Play it");
  const before = await (await tab.frames(1)).screen();
  assert.notEqual(await (await tab.press(["ArrowLeft", 30])).screen(), before);
  assert.deepEqual([await tab.names(), await tab.storedDisk()], [["other", "Classic"], stored(ADVENTURE)]);
  assert.equal(wallsIn(await tab.exported("Classic")), 2);
});

inChromium("a downloaded replay is watched in another browser from its one file, however that was saved, and leaves no world there", async (profile) => {
  const [tab, friend] = [await (await profile()).holding(ADVENTURE), await (await profile()).open()];
  await play(tab);
  const [last, text] = [await tab.screen(), String(await tab.download(() => tab.click("Download replay")))];
  const frames = readReplay(text).runs.reduce((sum, run) => sum + run.frames, 0);
  for (const [name, file] of [["campcraft.replay", text], ["notepad.replay.txt", `\ufeff${text.replaceAll("\n", " \r\n")}`]]) {
    await friend.drop(name, Buffer.from(file));
    assert.equal(await friend.answer("Watch"), `"${name}" is a replay. Watching it changes no world.`);
    assert.equal(await (await friend.frames(frames)).screen(), last);
    await friend.click("Stop");
  }
  assert.deepEqual(await friend.names(), []);

  // As an older page gave them: two files, and no notes.
  const files = [["a.replay", Buffer.from(text.replace(/^#.*/gm, ""))], ["a-start.disk", await tab.download(() => tab.click("Download starting disk"))]];
  await friend.page.locator("input[type=file]").setInputFiles(files.map(([name, buffer]) => ({ name, buffer, mimeType: "text/plain" })));
  assert.match(await friend.answer("Watch"), /doesn't say which version/);
  assert.deepEqual([await (await friend.frames(frames)).screen(), await friend.names()], [last, []]);

  await friend.drop("other.replay", Buffer.from(text.replace(/# cart \w+/, "# cart 00000000")));
  assert.match(await friend.answer("Later"), /recorded with another version of Campcraft. If the rules differ/);
  for (const [file, cause] of [
    [text.replace("# disk A", "# disk B"), /starting disk was cut or altered/],
    [`${text}1460000 -\n`, /at most 1,460,000 frames/],
    ["a shopping list", /line 1: expected FRAMES/],
    ["", /holds no play/],
  ]) {
    await friend.drop("bad.replay", Buffer.from(file));
    assert.match(await friend.answer("OK"), cause);
  }
  await friend.page.evaluate(() => dispatchEvent(Object.assign(new Event("drop"), { dataTransfer: { files: [new File([new Uint8Array(2 ** 26 + 1)], "long.replay")] } })));
  assert.match(await friend.answer("OK"), /a replay has at most 67,108,864/);
});

// Back up all, and its restore.

import assert from "node:assert/strict";
import { unzipSync, zipSync } from "fflate";
import { YARD, disk, inChromium, stored, wallsIn } from "./tab.mjs";

const HOUSE = disk("saves/06-house");
const FROG = disk("saves/campcraft/format-2-frog");
const zip = (files, options) => Buffer.from(zipSync(files, options));

inChromium("a backup is ordinary disks under safe names, and restoring it adds only what is missing", async (profile) => {
  const tab = await (await (await (await profile()).holding(YARD)).press("x")).build("ArrowUp");
  const worlds = [["../../a:b?", HOUSE], [".._.._A_B_", FROG], ["con", disk("saves/16-dense")]];
  for (const [name, bytes] of worlds) {
    await tab.import("new.disk", bytes);
    await tab.answer("Later");
    await tab.click("Rename", tab.world("new"));
    await tab.page.getByLabel("Name").fill(name);
    await tab.answer("Rename");
    await tab.world(name).waitFor();
  }
  const backup = await tab.download(() => tab.click("Back up all"));
  const files = unzipSync(backup);
  assert.deepEqual(Object.keys(files).sort(), ["Classic.disk", "_.._A_B_.disk", "_.._a_b_ 2.disk", "_con.disk"]);
  assert.equal(wallsIn(files["Classic.disk"]), 2);

  const elsewhere = await (await profile()).holding(HOUSE);
  await elsewhere.import("campcraft-worlds.zip", backup);
  assert.match(await elsewhere.answer("OK"), /^Added 3 worlds .* You already had 1 world\.$/);
  assert.equal(stored(await elsewhere.exported("Classic")), stored(HOUSE));
  assert.equal(wallsIn(await elsewhere.exported("Classic 2")), 2);
  await elsewhere.import("campcraft-worlds.zip", backup);
  assert.match(await elsewhere.answer("OK"), /^Added 0 worlds/);
});

inChromium("a zip that was packed again, with folders and strays, gives its disks and names the bad one", async (profile) => {
  const tab = await (await profile()).open();
  const files = { "worlds/Cave.DISK": FROG, "__MACOSX/worlds/._Cave.DISK": Buffer.alloc(4096), "notes.txt": HOUSE, "cut.disk": HOUSE.subarray(0, 99) };
  await tab.import("Archive.ZIP", zip(files));
  assert.match(await tab.answer("OK"), /^Added 1 world .* "cut" was left out: it is cut short\.$/);
  assert.deepEqual(await tab.names(), ["Cave"]);
});

inChromium("a damaged or huge zip is refused by name, and adds nothing", async (profile) => {
  const tab = await (await profile()).open();
  const sound = zip({ "a.disk": FROG, "b.disk": HOUSE }, { level: 0 });
  const flipped = Buffer.from(sound);
  flipped[sound.indexOf(HOUSE) + 300] ^= 1;
  const many = Object.fromEntries(Array.from({ length: 2001 }, (_, nth) => [`${nth}.disk`, new Uint8Array()]));
  for (const [bytes, cause] of [
    [sound.subarray(0, -30), /damaged or cut short/],
    [Buffer.from("no zip"), /damaged or cut short/],
    [flipped, /checksum of its "b.disk" is wrong/],
    [zip({ "a.disk": FROG, "bomb.disk": new Uint8Array(50_000_000) }), /"bomb.disk" is larger than a disk/],
    [zip(many), /more than 2,000 files/],
    [zip({ "notes.txt": HOUSE }), /holds no .disk file/],
    [Buffer.alloc(5_000_000), /has 5,000,000 bytes, and a backup has at most 4,194,304/],
  ]) {
    await tab.import("bad.zip", bytes);
    const words = await tab.answer("OK");
    assert(words.startsWith('"bad.zip" can\'t be opened') && cause.test(words), words);
  }
  assert.deepEqual(await tab.storage(), {});
});

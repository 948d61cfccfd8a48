// Today's island, an island by its number, and the card of a finished Adventure.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { examine, forCart, forShelf } from "../../web/src/disk.ts";
import { readIsland, todaysIsland } from "../../web/src/islands.ts";
import { carriedBy } from "../../web/src/pictures/postcard.ts";
import { bestsOf, featsAfter, resultOf } from "../../web/src/results.ts";
import { PAGE, disk, inChromium, stored } from "./tab.mjs";

const WON = disk("saves/campcraft/1.0/won");
const LAST_RAID = disk("saves/campcraft/1.0/ember");
const OPTIONS = { normal: 0, gentle: 5, hard: 0x42 };

const numberOf = async (tab, name) => examine((await tab.versionsOf(name))[0]).number;

test("today's island follows the date in UTC, and none comes twice", () => {
  const days = ["2026-12-31T00:00Z", "2026-12-31T23:59:59Z", "2027-01-01T00:30+01:00", "2027-01-01T00:00Z"];
  assert.deepEqual(days.map((day) => todaysIsland(Date.parse(day))), [5278, 5278, 5278, 45781]);
  assert.equal(new Set(Array.from({ length: 65536 }, (_, day) => todaysIsland(day * 86_400_000))).size, 65536);
});

test("an island's number is read as people write it, and nothing else is", () => {
  assert.deepEqual(["0", " 90 ", "#007", "65,535", "12 345", "1.234", "１２"].map(readIsland), [0, 90, 7, 65535, 12345, 1234, 12]);
  for (const text of ["", " ", "65536", "-1", "1.5", "1e3", "0x10", "12 34", "ninety", "9".repeat(400)]) assert.equal(readIsland(text), undefined, text);
});

test("a win counts at the gentlest difficulty of its raids, whatever the options say afterwards", () => {
  const [ember, won] = [LAST_RAID, WON].map((bytes) => (options) => stored(forShelf(forCart(bytes, options))));
  const difficulty = (feats, before, after) => resultOf({ latest: { disk: won(after) }, feats: featsAfter(feats, ember(before), won(after)) }).difficulty;
  const { normal, gentle, hard } = OPTIONS;
  assert.deepEqual([difficulty(undefined, hard, gentle), difficulty(undefined, gentle, hard), difficulty({ hardness: 1 }, hard, hard)], ["Hard", "Gentle", "Normal"]);
  assert.equal(resultOf({ latest: { disk: ember(normal) } }), undefined);
});

test("the bests are the fewest days and the most raids of each difficulty", () => {
  const results = [["Hard", 9, 4], ["Normal", 6, 7], ["Normal", 1, 4]].map(([difficulty, days, raids], island) => ({ island, difficulty, days, raids }));
  assert.deepEqual(bestsOf(results), ["Normal: 1 day on island 2, and 7 raids held", "Hard: 9 days on island 0, and 4 raids held"]);
});

inChromium("today's island is the same in any zone, and any island starts by its number or its link", async (profile) => {
  const { open, context } = await profile({ viewport: { width: 1280, height: 720 }, timezoneId: "Pacific/Kiritimati" });
  await context.addInitScript(() => (Date.now = () => Date.parse("2026-12-31T23:00Z")));
  const tab = await open();
  await tab.click("Today's island");
  assert.equal(await numberOf(tab, "Island 5278"), 5278);
  for (const island of [0, 1, 65535]) {
    await tab.click("By number");
    await tab.page.getByLabel("Island", { exact: true }).fill("65536");
    await tab.answer("Play it");
    await tab.page.getByLabel("Island", { exact: true }).fill(String(island));
    assert.match(await tab.answer("Play it"), /no island "65536". Islands have the whole numbers from 0 to 65535/);
    assert.equal(await numberOf(tab, `Island ${island}`), island);
  }
  await tab.click("Today's island");
  assert.match(await tab.answer("Play it"), /You already have island 5278/);
  assert.deepEqual([(await tab.names()).length, await tab.page.locator(".inserted h3").textContent()], [4, "Island 5278"]);
  assert.match(await (await open(`${PAGE}#island=<b>9`)).answer("OK"), /There is no island/);
});

inChromium("winning an Adventure gives a card, whose link starts that island for a friend", async (profile) => {
  const [{ open, context }, friend] = [await profile(), await profile()];
  // The kept run counts its island from a disk with no number.
  await context.addInitScript(() => (crypto.getRandomValues = (numbers) => numbers.map((_, at) => (at ? Math.random() * 2 ** 32 : 1))));
  const tab = await open();
  await tab.playInputs(fs.readFileSync("tests/replays/ending.replay", "utf8"));
  assert.match(await tab.line(), /You have won/);
  await tab.click("Victory card", tab.page.locator("#line"));
  let words;
  const card = await tab.download(async () => (words = await tab.answer("Save picture")));
  assert.match(words, /^Island 90\. Normal\. Won in (\d+) days, with 4 raids held\.\nYour best on Normal: \1 days on island 90/);
  assert.equal(examine(carriedBy(card).disk).number, 90);

  await tab.drop("won.disk", disk("saves/campcraft/adventure-won"));
  await tab.answer("Later");
  await (await tab.reload()).click("Victory card", tab.world("Adventure"));
  await tab.answer("Link");
  const other = await friend.open(await tab.page.getByLabel("Link", { exact: true }).inputValue());
  assert.equal(await other.answer("Play it"), "This link starts an Adventure on island 90.");
  assert.equal(await numberOf(other, "Island 90"), 90);
  assert.match(await tab.page.locator("#bests").innerText(), /Your bests\s+Normal: \d+ days? on island \d+, and 4 raids held$/);
});

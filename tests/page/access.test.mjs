// Each of the page's screens, as axe-core judges it.

import assert from "node:assert/strict";
import fs from "node:fs";
import axe from "axe-core";
import { DESKTOP, YARD, disk, inChromium, phone } from "./tab.mjs";

for (const [name, device] of [["a desktop", DESKTOP], ["a phone", phone(390, 844)]]) {
  inChromium(`axe-core finds nothing on ${name}`, async (profile) => {
    const tab = await (await profile(device)).open();
    await tab.page.evaluate(axe.source);
    const found = [];
    const check = async (screen) => {
      const { violations } = await tab.page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      found.push(...violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${screen}: ${id} at ${target}`)));
    };
    await check("the first visit");
    for (const [file, bytes] of [["won.disk", disk("saves/campcraft/adventure-won")], ["yard.disk", YARD]]) {
      await tab.drop(file, bytes);
      await tab.answer("Play it");
    }
    await check("play");
    await tab.press("Enter");
    await tab.page.evaluate(() => document.querySelectorAll("details").forEach((it) => (it.open = true)));
    await check("the panel");
    await tab.click("Victory card");
    await tab.page.locator("dialog img").waitFor();
    await check("a card");
    await tab.answer("Close");
    await tab.click("Paint", tab.world("yard"));
    await tab.page.keyboard.press("Control+a");
    await check("Paint");
    await tab.drop("ramp.jpg", fs.readFileSync("tests/pictures/ramp.jpg"));
    await tab.page.locator("dialog canvas").first().waitFor();
    await check("a mosaic");
    assert.deepEqual(found, []);
  });
}

// The main paths, in Firefox and WebKit.

import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { carriedBy } from "../../web/src/pictures/postcard.ts";
import { needing, until } from "../runtimes/scenario.mjs";
import { firefox, webkit } from "./drivers.mjs";
import { sceneIn } from "./studio.mjs";

const YARD = fs.readFileSync("tests/replays/yard.disk");

for (const [name, start, programs] of [["Firefox", firefox, ["firefox-esr"]], ["WebKit", webkit, ["WebKitWebDriver", "Xvfb"]]]) {
  test(`${name} starts, imports, saves, comes back, exports, copies a link, paints and makes a postcard`, needing(...programs), async (t) => {
    const server = createServer((_, response) => response.writeHead(200, { "content-type": "text/html" }).end(fs.readFileSync("dist/campcraft.html")));
    t.after(() => server.close());
    await once(server.listen(0, "127.0.0.1"), "listening");
    const [address, browser] = [`http://127.0.0.1:${server.address().port}/`, await start(t)];
    const seeing = (selector, words) =>
      until(`${selector} to say ${words}`, () => browser.evaluate((selector, words) => document.querySelector(selector)?.innerText.includes(words) ?? false, selector, words));
    const answer = (label) =>
      until(`"${label}" to be taken`, async () => {
        await browser.click(`//dialog//button[.="${label}"]`);
        return browser.evaluate(() => !document.querySelector("dialog[open]"));
      });
    const drop = (name, bytes) =>
      browser.evaluate((name, bytes) => {
        const files = [new File([new Uint8Array(bytes)], name)];
        dispatchEvent(Object.assign(new Event("drop"), { dataTransfer: { files } }));
      }, name, [...bytes]);
    const storedDisk = () => browser.evaluate(() => localStorage.getItem("campcraft-disk"));
    const canvas = () => browser.evaluate(() => document.querySelector("wasm4-app").runtime.canvas.toDataURL());

    await browser.goto(address);
    await seeing("#welcome", "Build a camp");
    await until("the title to be drawn", async () => (await canvas()).length > 3000);

    await drop("yard.disk", YARD);
    await seeing("dialog", "is on your shelf");
    await answer("Play it");
    await until("the world to be put in", storedDisk);
    const imported = await storedDisk();
    // The campfire is below the hero, and a tree stops the walk there.
    await until("a save", async () => {
      await browser.press("ArrowDown", 400);
      await browser.press("x", 100);
      return (await storedDisk()) !== imported;
    });

    await browser.goto(`${address}?again`);
    await seeing(".waiting #resume", "Resume");
    // With no mouse, as in a headless Firefox, the panel is behind Menu.
    await browser.evaluate(() => document.querySelector("#open").click());
    await seeing("#shelf", "yard");

    // A driver can't reach the browser's own saving of files.
    await browser.evaluate(() => {
      URL.createObjectURL = (blob) => void blob.arrayBuffer().then((buffer) => (window.exported = [...new Uint8Array(buffer)]));
      HTMLAnchorElement.prototype.click = () => {};
    });
    await browser.click('//li//button[.="Export"]');
    await until("the file", () => browser.evaluate(() => "exported" in window));
    const exported = await browser.evaluate(() => window.exported);
    assert.deepEqual([exported.slice(0, 938), exported.slice(946, 948)], [[...YARD.subarray(0, 938)], [20, 21]]);

    await browser.click('//li//button[.="Link"]');
    await seeing("dialog", "Whoever opens");
    const link = await browser.evaluate(() => document.querySelector("dialog input").value);
    await answer("Copy");
    await seeing("#line", "The link is copied");
    await browser.goto(link);
    await seeing("dialog", 'You already have this world, as "yard"');
    await answer("Later");

    await browser.evaluate(() => document.querySelector("#paint-new").click());
    for (const key of ["f", "ArrowUp"]) await browser.press(key, 10);
    await browser.click('//canvas[@id="canvas"]');
    await browser.evaluate(() => {
      const create = URL.createObjectURL;
      delete window.exported;
      URL.createObjectURL = (blob) => (blob.arrayBuffer().then((buffer) => (window.exported = [...new Uint8Array(buffer)])), create(blob) ?? "data:,");
    });
    await browser.click('//button[@id="paint-picture"]');
    await until("the postcard", () => browser.evaluate(() => "exported" in window));
    await answer("Close");
    const postcard = Uint8Array.from(await browser.evaluate(() => window.exported));
    assert.deepEqual([carriedBy(postcard).name, sceneIn(carriedBy(postcard).disk, 0, 0, 3, 1)], ["Painting", "###"]);
    for (const [name, bytes, words] of [
      ["card.png", postcard, 'You already have this world, as "Painting"'],
      ["house.png", fs.readFileSync("tests/pictures/16-bit-alpha-interlaced.png"), '"house" is on your shelf'],
      ["ramp.jpg", fs.readFileSync("tests/pictures/ramp.jpg"), "as a mosaic"],
    ]) {
      await drop(name, bytes);
      await seeing("dialog", words);
      await answer(name.endsWith("png") ? "Later" : "Place it");
    }
    await seeing("#selection", "Flip");
  });
}

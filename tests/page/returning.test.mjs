// The first visit, and coming back however the tab ended.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import * as z85 from "z85-codec";
import { folderFor } from "../runtimes/scenario.mjs";
import { PAGE, YARD, disk, inChromium, phone, stored, unstored, wallsIn } from "./tab.mjs";

const scene = (name) => fs.readFileSync(`target/scenes/${name}.disk`);
const pauseKey = async (tab) => Object.keys(await tab.storage()).find((key) => key.startsWith("campcraft-pause-"));

/** The page with another build of the cart, which differs by an empty custom section. */
function upgraded(t) {
  const cart = Buffer.concat([fs.readFileSync("dist/campcraft.wasm"), Buffer.from([0, 2, 1, 0x78])]);
  const json = JSON.stringify({ WASM4_CART: z85.encode(Buffer.concat([cart], Math.ceil(cart.length / 4) * 4)), WASM4_CART_SIZE: cart.length });
  const file = path.join(folderFor(t), "upgraded.html");
  const swap = (_, open) => open + json.replaceAll("<", "\\u003c");
  fs.writeFileSync(file, fs.readFileSync("dist/campcraft.html", "utf8").replace(/(<script id="wasm4-cart-json"[^>]*>).*?(?=<\/script>)/s, swap));
  return pathToFileURL(file).href;
}

inChromium("a first visit says what this is and names the modes, until a world is begun", async (profile, t) => {
  for (const [name, device] of Object.entries({ desktop: undefined, upright: phone(390, 664), sideways: phone(844, 340) })) {
    const tab = await (await profile(device)).open();
    assert.match(await tab.page.locator("#welcome").innerText(), /Build a camp.*Adventure .*Classic .*Farm .*Frog /s);
    await tab.page.screenshot({ path: path.join(path.dirname(folderFor(t)), `first-visit-${name}.png`) });
    assert.equal(await (await tab.press("x")).page.locator("#welcome").isVisible(), false);
  }
});

for (const [where, bytes, caveat] of [
  ["on the island", disk("saves/campcraft/adventure-1"), /^$/],
  ["down the well", scene("well"), /below ground, so this is the last save/],
  ["in a raid", scene("raid"), /in a raid, so this is the last save/],
]) {
  inChromium(`a tab that is hidden and killed ${where} comes back there, paused, and plays on the same`, async (profile) => {
    const [{ open, holding }, other] = [await profile(), await profile()];
    const [ended, spared] = [await holding(bytes), await other.holding(bytes)];
    for (const tab of [ended, spared]) await tab.press("x", "x", ["ArrowLeft", 30]);
    await ended.hide();
    await ended.kill();
    const back = await (await open()).frames(50);
    assert.deepEqual([await back.isPaused(), await back.screen()], [true, await spared.screen()]);
    await back.exported("Adventure");
    assert.match(await back.line(), caveat);
    await back.resume();
    for (const tab of [back, spared]) await tab.press(["ArrowRight", 200]);
    assert.equal(await back.screen(), await spared.screen());
  });
}

inChromium("a tab that is killed in plain sight loses a few seconds at most, and leaving never asks", async (profile) => {
  const { open, holding } = await profile();
  const ended = await (await (await holding(YARD)).press("x")).build("ArrowUp");
  await (await ended.frames(180)).kill();
  const back = await (await (await open()).press("x")).build("ArrowLeft");
  assert.equal((await back.reload()).hasAsked, false);
  assert.equal(wallsIn(await back.exported("Classic")), 1);
  assert.equal(await back.storedDisk(), stored(YARD), "the last save is still the player's own");
});

inChromium("after an upgrade the island is as it was, and the last save is an earlier version", async (profile, t) => {
  const tab = await (await (await (await profile()).holding(YARD)).press("x")).build("ArrowUp");
  await tab.page.goto(upgraded(t));
  assert.equal(await (await tab.started()).isPaused(), true);
  assert.equal(wallsIn(unstored(await tab.storedDisk())), 2);
  assert((await tab.saves()).includes(stored(YARD)));
  assert.equal(wallsIn(await (await (await tab.resume()).build("ArrowLeft")).exported("Classic")), 1);
});

inChromium("a damaged snapshot falls back to its island, or to the last save", async (profile) => {
  const flip = (text, at) => text.slice(0, at) + (text[at] === "a" ? "b" : "a") + text.slice(at + 1);
  const spoil = (json, field) => flip(json, json.indexOf(`"${field}":"`) + 100);
  for (const [damage, walls] of [
    [(json) => spoil(json, "bytes"), 2],
    [(json) => spoil(spoil(json, "bytes"), "island"), 3],
    [(json) => json.slice(0, 900), 3],
    [() => "null", 3],
  ]) {
    const { open, holding } = await profile();
    const tab = await (await (await holding(YARD)).press("x")).build("ArrowUp");
    await tab.hide();
    const key = await pauseKey(tab);
    await tab.page.evaluate((pair) => localStorage.setItem(...pair), [key, damage((await tab.storage())[key])]);
    await tab.kill();
    assert.equal(wallsIn(await (await (await open()).play("Classic")).exported("Classic")), walls);
  }
});

inChromium("quitting unsaved means it, and the next visit opens on the title", async (profile) => {
  const tab = await (await (await (await profile()).holding(YARD)).press("x")).build("ArrowUp");
  await (await (await tab.frames(200)).press("z")).page.mouse.click(...(await tab.place(138, 16)));
  await (await (await tab.frames(20)).press("ArrowDown", ["x", 60])).reload();
  assert.deepEqual([await tab.isPaused(), wallsIn(await tab.exported("Classic"))], [false, 3]);
});

inChromium("an address that names a game to join contacts nobody, and plays", async (profile) => {
  for (const address of [`${PAGE}?netplay=abc`, `${PAGE}#?netplay=abc`]) {
    const { context, open } = await profile();
    // Were the guard to fail, this keeps the runtime from its server.
    await context.addInitScript(() => (window.WebSocket = function () { throw new Error("a socket was opened"); }));
    assert.deepEqual(await (await (await open(address)).press("x")).names(), ["Adventure"]);
  }
});

inChromium("sound that iOS has interrupted is woken by the next key", async (profile) => {
  const tab = await (await profile()).open();
  await tab.page.evaluate(() => {
    const { audioCtx } = document.querySelector("wasm4-app").runtime.apu;
    Object.defineProperties(audioCtx, { state: { value: "interrupted" }, resume: { value: () => (window.woken = true) } });
  });
  assert.equal(await (await tab.press("ArrowDown")).page.evaluate(() => window.woken), true);
});

inChromium("the first save asks the browser to keep its storage", async (profile) => {
  const tab = await (await profile()).holding(YARD);
  await tab.page.evaluate(() => void (navigator.storage.persist = () => (window.asked = true)));
  assert.equal(await (await (await tab.press("x")).saveAtFire()).page.evaluate(() => window.asked), true);
});

inChromium("a shelf and a link of the first release with a page open whole", async (profile) => {
  const [storage, fragment] = ["shelf.json", "link.txt"].map((name) => fs.readFileSync(`tests/saves/page/${name}`, "utf8").trim());
  const entries = Object.entries(JSON.parse(storage)).filter(([key]) => key.startsWith("campcraft-world-")).map(([, json]) => JSON.parse(json));
  const { context, open } = await profile();
  const fill = (json) => location.protocol === "file:" && localStorage.length === 0 && Object.assign(localStorage, JSON.parse(json));
  await context.addInitScript(fill, storage);
  const tab = await open();
  assert.deepEqual((await tab.names()).sort(), entries.map(({ name }) => name).sort());
  assert.equal(await tab.hasMusic(), false);
  for (const { name, latest, earlier } of entries) {
    assert.equal(stored(await tab.exported(name)), latest.disk);
    assert.equal(await tab.world(name).locator("details li").count(), earlier.length);
    assert.deepEqual((await (await tab.play(name)).exported(name)).subarray(0, 938), unstored(latest.disk).subarray(0, 938));
  }
  await tab.page.goto(PAGE + fragment);
  await tab.answer("Later");
  assert.deepEqual(await tab.exported("Shared world"), disk("saves/campcraft/format-2"));
});

inChromium("release 1.0's shelf and postcard open whole", async (profile) => {
  const { context, open } = await profile();
  const storage = fs.readFileSync("tests/saves/page/1.0/shelf.json", "utf8");
  await context.addInitScript((json) => location.protocol === "file:" && localStorage.length === 0 && Object.assign(localStorage, JSON.parse(json)), storage);
  const tab = await open();
  assert.deepEqual([await tab.names(), await tab.page.locator("#bests li").allTextContents()], [["Heart Street", "Adventure"], ["Normal: 9 days on island 90, and 4 raids held"]]);
  assert.deepEqual((await (await tab.play("Adventure")).exported("Adventure")).subarray(0, 946), disk("saves/campcraft/1.0/won").subarray(0, 946));
  await tab.drop("postcard.png", fs.readFileSync("tests/saves/page/1.0/postcard.png"));
  await tab.answer("Add a fresh copy");
  assert.deepEqual(await tab.versionsOf("Heart Street 2"), [disk("saves/campcraft/1.0/painted")]);
});

// Keys, pads and thumbs in the browser, as the cart gets them and as the panel does.

import assert from "node:assert/strict";
import { PAD } from "../../web/src/replay.ts";
import { until } from "../runtimes/scenario.mjs";
import { YARD, disk, inChromium, phone } from "./tab.mjs";

/** Of a standard gamepad. */
const [A, START, DOWN, LEFT] = [0, 9, 13, 14];

/** Plays a frame, and gives what the cart was handed in it, or nothing if the game waited. */
function heard(tab) {
  return tab.page.evaluate(() => {
    const { runtime } = document.querySelector("wasm4-app");
    const [tick, view] = [runtime.apu.tick, new DataView(runtime.memory.buffer)];
    let input;
    // The sound ticks once after each frame of the cart's.
    runtime.apu.tick = () => {
      input = { pads: [view.getUint8(0x16), view.getUint8(0x17)], pointer: [view.getInt16(0x1a, true), view.getInt16(0x1c, true), view.getUint8(0x1e)] };
      tick.call(runtime.apu);
    };
    window.playFrame();
    runtime.apu.tick = tick;
    return input;
  });
}

const pads = async (tab) => (await heard(tab))?.pads;

/** Each slot is empty, or has the buttons that its pad holds. */
function plug(tab, ...slots) {
  return tab.page.evaluate((slots) => {
    const buttons = (down) => Array.from({ length: 17 }, (_, nth) => ({ pressed: down.includes(nth) }));
    navigator.getGamepads = () => slots.map((down, index) => down && { index, id: "pad", mapping: "standard", axes: [0, 0], buttons: buttons(down) });
  }, slots);
}

async function padsUnder(tab, key) {
  await tab.page.keyboard.down(key);
  const held = await pads(tab);
  await tab.page.keyboard.up(key);
  return held;
}

/** For a key that Playwright's keyboard lacks. */
const send = (tab, type, init) => tab.page.evaluate(([type, init]) => document.body.dispatchEvent(new KeyboardEvent(type, { ...init, bubbles: true })), [type, init]);
const loseFocus = (tab) => tab.page.evaluate(() => dispatchEvent(new Event("blur")));
const focus = (tab) => tab.page.evaluate(() => [document.activeElement.closest(".world")?.querySelector("h3").textContent, document.activeElement.textContent].join(" ").trim());
const help = (tab) => tab.page.locator("dt").allTextContents();
const gain = (tab) => tab.page.evaluate(() => document.querySelector("wasm4-app").runtime.apu.audioCtx.destination.gain.value);
const pressButton = (tab, name) => tab.page.getByRole("button", { name }).dispatchEvent("click");
const playing = async (profile) => (await (await profile()).holding(YARD)).press("x");

inChromium("every key of WASM-4's works, the key marked Z too, and none sticks", async (profile) => {
  const tab = await playing(profile);
  const { keyboard } = tab.page;
  for (const [player, table] of [
    { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight", z: "z c ,", x: "x v Space ." },
    { up: "e", down: "d", left: "s", right: "f", x: "a q", z: "ShiftLeft Tab" },
  ].entries()) {
    for (const [button, keys] of Object.entries(table)) {
      for (const key of keys.split(" ")) assert.deepEqual(await padsUnder(tab, key), [0, 0].with(player, PAD[button]), key);
    }
  }
  await send(tab, "keydown", { code: "KeyW", key: "z" });
  assert.deepEqual(await pads(tab), [PAD.z, 0]);
  await send(tab, "keyup", { code: "KeyW", key: "z" });

  for (const modifier of ["Control", "Alt", "Meta"]) {
    await keyboard.down("ArrowLeft");
    assert.deepEqual(await pads(tab), [PAD.left, 0]);
    await keyboard.down(modifier);
    // As on macOS, which keeps that to itself.
    if (modifier !== "Meta") await keyboard.up("ArrowLeft");
    assert.deepEqual((await padsUnder(tab, "x"))[0] & PAD.x, 0);
    await keyboard.up(modifier);
    assert.deepEqual(await pads(tab), [0, 0], modifier);
  }
});

inChromium("keys and pads merge, a lone pad is the hero's or by choice the frog's, and an unplugged one lets go", async (profile) => {
  const tab = await playing(profile);
  await plug(tab, null, [LEFT]);
  await tab.page.keyboard.down("ArrowUp");
  assert.deepEqual(await pads(await tab.frames(3)), [PAD.up | PAD.left, 0]);
  await plug(tab, [DOWN], [LEFT]);
  assert.deepEqual(await pads(tab), [PAD.up | PAD.left, PAD.down]);
  await plug(tab, null, [LEFT]);
  await pressButton(tab, /^Frog$/);
  assert.deepEqual(await pads(tab), [PAD.up, PAD.left]);
  await plug(tab);
  assert.deepEqual(await pads(tab), [PAD.up, 0]);
});

inChromium("a window that loses the focus pauses in silence, until a click, Enter or Start", async (profile) => {
  const tab = await playing(profile);
  const soundLevel = () =>
    tab.page.evaluate(() => {
      const { audioCtx } = document.querySelector("wasm4-app").runtime.apu;
      window.ear ??= audioCtx.destination.connect(audioCtx.createAnalyser());
      const samples = new Float32Array(window.ear.fftSize);
      window.ear.getFloatTimeDomainData(samples);
      return Math.max(...samples.map(Math.abs));
    });
  // A note in its last frame.
  await tab.page.evaluate(() => document.querySelector("wasm4-app").runtime.apu.tone(440, 0, 50, 1));
  await until("the note", async () => (await soundLevel()) > 0);
  await loseFocus(tab);
  await until("silence", async () => (await soundLevel()) === 0);

  for (const resume of [
    async () => tab.page.mouse.click(...(await tab.place(20, 20))),
    () => tab.page.keyboard.press("Enter"),
    () => tab.page.mouse.click(2, 2).then(() => tab.frames(1)).then(() => tab.page.keyboard.down("Enter")).then(() => tab.page.keyboard.down("Enter")),
    () => plug(tab, [START]).then(() => tab.frames(5)),
    () => plug(tab, [A]).then(() => tab.frames(5)),
  ]) {
    await loseFocus(tab);
    assert.deepEqual([await heard(tab), await tab.isPaused()], [undefined, true]);
    await resume();
    const input = await heard(tab);
    assert.deepEqual([input?.pads, input?.pointer[2]], [[0, 0], 0], String(resume));
    // Its release is never heard of.
    await send(tab, "keydown", { code: "ArrowLeft", key: "ArrowLeft" });
  }
  await plug(tab, [START]);
  assert.equal(await (await tab.frames(5)).isPaused(), true);
});

inChromium("the panel goes a card at a time, repeats, keeps the focus, confirms a copy and shows the pointer", async (profile) => {
  const { open, context } = await profile();
  await context.grantPermissions(["clipboard-write"]);
  const tab = await open();
  const { keyboard } = tab.page;
  for (const [name, bytes] of [["old", YARD], ["new", disk("saves/campcraft/adventure-1")]]) {
    await tab.drop(`${name}.disk`, bytes);
    await tab.answer("Play it");
  }
  await tab.press("ArrowDown", "F9");
  const cursors = await tab.page.evaluate(() => ["wasm4-app", "#panel"].map((part) => getComputedStyle(document.querySelector(part)).cursor));
  assert.deepEqual(cursors, ["none", "auto"]);

  await loseFocus(tab);
  // Each but the first is a repeat.
  for (let step = 0; step < 6; step++) await keyboard.down("ArrowDown");
  await keyboard.up("ArrowDown");
  const [first, last] = await tab.names();
  assert.equal(await focus(tab), `${first} Play`);
  assert.equal(await focus(await tab.press(...Array(4).fill("ArrowRight"), "ArrowDown")), `${last} Link`);
  await (await tab.press("x")).answer("Copy");
  await tab.page.getByText("The link is copied.").waitFor();
  const { y, height } = await tab.page.locator("#line").boundingBox();
  assert(y >= 0 && y + height <= 720, "the line is scrolled away");

  await (await tab.press("ArrowRight", "ArrowRight", "x")).answer("Delete");
  assert.equal(await focus(tab), "Undo");
  assert.equal(await focus(await tab.press("x")), `${last} Play`);
  await plug(tab, [LEFT]);
  assert.equal(await focus(await tab.frames(31)), `${last} Link`);
});

inChromium("keys and the volume are set by keys alone, show in the help, and hold in every tab", async (profile) => {
  const { open } = await profile();
  const [other, tab] = [await open(), await open()];
  assert.deepEqual((await help(tab)).filter((_, row) => [0, 1, 8].includes(row)), ["Arrows", "X, or tap", "E S D F, and Q"]);
  await tab.press("Enter", ...Array(6).fill("ArrowDown"), ...Array(5).fill("x"), "ArrowDown", "ArrowDown", "ArrowRight", "x");
  await tab.press("s", "Enter", ...Array(5).fill("s"), "Enter");
  assert.match(await tab.page.locator("dialog[open]").textContent(), /hero's X/);
  await tab.press("Escape", "Enter", "r", "Escape");

  await until("the other tab to follow", async () => (await help(other))[1] === "R, or tap");
  for (const each of [other, await tab.reload()]) {
    assert.deepEqual((await help(each)).filter((_, row) => [0, 5, 8].includes(row)), ["W A S D", "Z + A, D", "I J K L, and O"]);
    const held = [];
    for (const key of ["s", "k", "f", "x", "r"]) held.push(await padsUnder(each, key));
    assert.deepEqual(held, [[PAD.down, 0], [0, PAD.down], [0, 0], [0, 0], [PAD.x, 0]]);
    assert.equal(await gain(each), 0.25);
  }
});

inChromium("settings work with storage blocked", async (profile) => {
  const { open, context } = await profile();
  await context.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new Error("blocked"); } }));
  const tab = await open();
  for (const name of ["WASD", ...Array(11).fill("Quieter")]) await pressButton(tab, name);
  assert.deepEqual([await padsUnder(tab, "s"), await gain(tab)], [[PAD.down, 0], 0]);
});

inChromium("a thumb on the touch pad is never the pointer, even if it slides onto the game or a pad is connected", async (profile) => {
  const { holding, context } = await profile(phone(375, 553));
  const tab = await (await holding(YARD)).press("x");
  const devtools = await context.newCDPSession(tab.page);
  const touch = (type, ...points) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  const box = await tab.page.locator(".dpad").boundingBox();
  const [up, onGame] = [[box.x + box.width / 2, box.y + 10], await tab.place(80, 40)];
  await plug(tab, []);
  await touch("touchStart", up);
  assert.deepEqual(await heard(await tab.frames(2)), { pads: [PAD.up, 0], pointer: [0, 0, 0] });
  await touch("touchMove", onGame);
  await until("the thumb to leave the pad", async () => (await pads(tab))[0] === 0);
  assert.deepEqual((await heard(tab)).pointer, [0, 0, 0]);
  await touch("touchEnd");
  assert.deepEqual(await heard(tab), { pads: [0, 0], pointer: [0, 0, 0] });

  await touch("touchStart", up);
  await touch("touchStart", up, onGame);
  assert.deepEqual(await heard(tab), { pads: [PAD.up, 0], pointer: [80, 40, 1] });
});

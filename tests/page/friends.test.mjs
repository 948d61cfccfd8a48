// Invite and Join, over real WebRTC on loopback.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { PAD, readReplay } from "../../web/src/replay.ts";
import { randomFrom, until } from "../runtimes/scenario.mjs";
import { BUILT, server, withFriends } from "./stand-in.mjs";
import { YARD, disk, inChromium, wallsIn } from "./tab.mjs";

const FORT = disk("saves/campcraft/format-2");
const [OPEN, RAID] = [1, 3];

const company = (tab) => tab.page.locator("#company").textContent();
const seeing = (tab, words) => until(`"${words}"`, async () => (await company(tab)).includes(words));
const placeOf = (tab) => tab.page.evaluate(() => document.querySelector("wasm4-app").runtime.wasm.exports.peek(0) & 0xff);
const secondPadOf = (tab) => tab.page.evaluate(() => new Uint8Array(document.querySelector("wasm4-app").runtime.memory.buffer)[0x17]);
const frameOf = (tab) => tab.page.evaluate(() => document.querySelector("wasm4-app").netplay.rollbackMgr.currentFrame);

async function passFrames(tab, frames) {
  const end = (await frameOf(tab)) + frames;
  await until(`frame ${end}`, async () => (await setTimeout(20), (await frameOf(tab)) >= end));
}

/** Runs in the page: plays as fast as the network allows, and hashes each frame's memory as it leaves the rollback. */
function run() {
  window.hashes = {};
  window.running ??= setInterval(() => {
    window.playFrame();
    const { frame, state } = document.querySelector("wasm4-app").netplay?.rollbackMgr?.history[0] ?? {};
    if (!(frame > 0) || frame % 4 > 0 || frame in window.hashes) return;
    // Without the pads, and the byte that says which player this is.
    const words = new Int32Array(new Uint8Array(state.memory).slice().fill(0, 0x16, 0x1a).fill(0, 0x20, 0x21).buffer);
    window.hashes[frame] = words.reduce((hash, word) => Math.imul(hash ^ word, 0x01000193) ^ (hash >>> 15), 0);
  }, 6);
}

async function invite(tab) {
  await tab.click("Invite a friend");
  const words = await tab.answer("Invite");
  const link = await tab.page.getByLabel("Link", { exact: true }).inputValue();
  await tab.answer("Close");
  return { words, link };
}

async function meet(host, guest) {
  await guest.answer("Join");
  await seeing(guest, "You are the frog");
  if (await host.isPaused()) await host.click("Resume");
  for (const tab of [host, guest]) await tab.page.evaluate(run);
  await passFrames(host, 30);
}

async function assertInStep(host, guest, least) {
  const [ours, theirs] = await Promise.all([host, guest].map((tab) => tab.page.evaluate(() => window.hashes)));
  const both = Object.keys(ours).filter((frame) => frame in theirs);
  assert.deepEqual(both.filter((frame) => ours[frame] !== theirs[frame]).slice(0, 1), []);
  assert(both.length >= least, `only ${both.length} frames were compared`);
  // The console that saves has the game that is seen, a few frames behind. This span lies within the cart's state.
  const isSaved = () => {
    const { runtime, netplay } = document.querySelector("wasm4-app");
    const [own, ...seen] = [runtime.memory.buffer, netplay.runtime.memory.buffer, ...netplay.rollbackMgr.history.map(({ state }) => state.memory)].map((it) => new Int32Array(it, 7200, 5000));
    return seen.some((memory) => memory.every((word, at) => word === own[at]));
  };
  await until("the host's console to be the game's", () => host.page.evaluate(isSaved));
}

async function hold(tab, key, frames) {
  await tab.page.keyboard.down(key);
  await passFrames(tab, frames);
  await tab.page.keyboard.up(key);
}

withFriends("two browsers play a raid with lag, loss, a break and a pause, and keep one memory", async ([first, second], address) => {
  const [host, guest, callers] = [await first(undefined, FORT), await second(undefined, YARD), server.callers];
  await host.click("Invite a friend");
  await host.answer("Cancel");
  assert.equal(server.callers, callers);
  const { words, link } = await invite(host);
  await guest.page.goto(link);
  const [question, shelf] = [await guest.page.locator("dialog p").textContent(), await guest.storage()];
  assert(words.includes(address) && question.includes(address) && server.callers === callers + 1);
  // A button that is down as the friend comes in is in no message of netplay's own.
  await (await host.frames(60)).page.keyboard.down("x");
  assert.equal(await placeOf(await host.frames(20)), RAID);
  const own = await guest.screen();
  await meet(host, guest);
  await host.page.keyboard.up("x");
  assert.match(await company(host), /Your friend is here/);

  const random = randomFrom(1);
  const mash = () => Promise.all([host, guest].map((tab) => hold(tab, ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "x"][random(5)], 5 + random(20))));
  for (let turn = 0; turn < 10; turn++) await mash();

  for (const isCut of [true, false]) {
    for (const tab of [host, guest]) await tab.page.evaluate((isCut) => (window.isCut = isCut), isCut);
    await setTimeout(600);
  }
  await guest.page.keyboard.press("Enter");
  await seeing(host, "Your friend has paused");
  const waited = await frameOf(host);
  await host.page.evaluate(() => dispatchEvent(Object.assign(new Event("storage"), { key: (localStorage.setItem("campcraft-options", "8"), "campcraft-options") })));
  await host.click("Watch");
  assert.match(await host.answer("Cancel"), /can't watch a replay while you play with a friend/);
  await host.click("Paint an island");
  assert.match(await host.answer("Cancel"), /can't paint while/);
  assert.equal(await frameOf(host), waited);
  await guest.page.keyboard.press("Enter");

  while ((await placeOf(host)) === RAID) await mash();
  await passFrames(host, 30);
  await assertInStep(host, guest, 200);
  assert.deepEqual([await placeOf(host), await guest.storage(), await host.names()], [OPEN, shelf, ["Mine"]]);
  const { runs } = readReplay(String(await host.download(() => host.click("Download replay"))));
  assert(runs.some(({ secondPad }) => secondPad > 0));

  await guest.page.evaluate(() => clearInterval(window.running));
  await guest.click("Leave their game");
  await until("the host to hear", async () => (await host.line()).includes("Your friend has left. You play on."));
  assert.deepEqual([await guest.screen(), await guest.isPaused(), await host.hasMusic()], [own, true, false]);
});

withFriends("the host saves as ever, a third is turned away, and a friend who vanishes holds no button and can come again", async ([first, second]) => {
  const host = await first(undefined, YARD);
  await host.build("ArrowUp");
  // The friend comes before a frame has been played since the reload, with a pointer in the memory and other options on the disk.
  await host.page.mouse.move(...(await host.place(30, 30)));
  await host.frames(2);
  await host.page.evaluate(() => localStorage.setItem("campcraft-options", "8"));
  const { link } = await invite(await host.reload());
  const guest = await second(link);
  await meet(host, guest);
  const third = await second(link);
  await third.answer("Join");
  await third.page.getByText("someone else has taken it").waitFor();
  await third.page.close();

  await guest.page.keyboard.down("ArrowRight");
  await host.page.keyboard.down("z");
  await passFrames(host, 4);
  await hold(host, "ArrowUp", 4);
  await host.page.keyboard.up("z");
  for (const [key, frames] of [["Shift", 30], ["ArrowDown", 40], ["x", 2], ["Shift", 40]]) await hold(host, key, frames);
  assert.deepEqual([wallsIn((await host.versionsOf("Mine"))[0]), await guest.names()], [2, []]);
  await assertInStep(host, guest, 20);
  assert.equal(await secondPadOf(host), PAD.right);

  await guest.page.evaluate(() => (window.isCut = true));
  await until("the host to notice", async () => (await host.line()).includes("was lost. You play on."));
  assert.match(await guest.answer("OK"), /You are back in your own game/);
  assert.equal(await secondPadOf(await host.frames(1)), 0);

  await guest.page.close();
  const again = await second(link);
  await meet(host, again);
  await host.click("New world");
  await host.answer("Frog");
  await host.answer("Send them home");
  assert.match(await again.answer("OK"), /Your friend has ended the visit/);
  assert.deepEqual([await company(host), await host.names()], ["", ["Frog", "Mine"]]);
});

withFriends("a stale link, another version and a server that is down, mute or gone each get a message", async ([first, second], address) => {
  const host = await first(pathToFileURL(BUILT).href);
  const { words, link } = await invite(host);
  assert.match(words, /This page is a file, so its link opens only on this computer/);
  const refusal = async (tab, answer, cause) => {
    await tab.answer(answer);
    await tab.page.getByText(cause).waitFor();
    await tab.answer("OK");
  };
  const [guest, late] = [await second(), await second(`http://${address}/#join=nobody`)];
  await guest.click("Join one");
  await guest.page.getByLabel("Invitation").fill(link);
  await guest.answer("Next");
  await host.page.evaluate(() => (document.querySelector("wasm4-app").runtime.wasmBuffer[999] ^= 1));
  await Promise.all([refusal(guest, "Join", "another version of Campcraft"), refusal(late, "Join", "no longer open")]);

  for (const socket of server.peers.values()) socket.terminate();
  await until("the host to hear", async () => (await company(await host.frames(1))) === "");
  for (server.mood of ["down", "mute"]) {
    await host.click("Invite a friend");
    await refusal(host, "Invite", "The server can't be reached");
  }
});

inChromium("the page as it is shipped names WASM-4's server, and contacts nothing unasked", async (profile) => {
  const { open } = await profile();
  const tab = await open(`${pathToFileURL("dist/campcraft.html").href}?netplay=a#join=a`);
  assert.match(await tab.answer("Cancel"), /contacts webrtc-signal-server\.wasm4\.org/);
  const { status, stderr } = spawnSync("node_modules/.bin/tsx", ["web/tools/template.ts"], { env: { ...process.env, SIGNAL: "example.org" }, encoding: "utf8" });
  assert.deepEqual([status, stderr.startsWith("SIGNAL must be")], [1, true]);
});

// Two real browsers, a page that knows no signalling server but a stand-in on loopback, and a bad network between them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { WebSocketServer } from "ws";
import { needing, which } from "../runtimes/scenario.mjs";
import { DESKTOP, Tab, takeOverFrames } from "./tab.mjs";

export const BUILT = "target/web/stand-in.html";
const FLAGS = ["--allow-loopback-in-peer-connection", "--disable-features=WebRtcHideLocalIpsWithMdns", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];

/** `mood` is how the server behaves. `callers` counts all who have ever connected. */
export const server = { mood: "up", callers: 0, peers: new Map() };

async function start() {
  const site = createServer((_, response) => response.writeHead(200, { "content-type": "text/html" }).end(fs.readFileSync(BUILT)));
  new WebSocketServer({ server: site, verifyClient: () => server.mood !== "down" }).on("connection", (socket) => {
    const id = `peer/${++server.callers}=`;
    server.peers.set(id, socket);
    socket.on("close", () => server.peers.delete(id));
    socket.on("message", (text) => {
      const { target, message } = JSON.parse(text);
      if (server.mood === "mute") return;
      if (message.type === "WHOAMI_REQUEST") socket.send(JSON.stringify({ message: { type: "WHOAMI_REPLY", yourPeerId: id, iceServers: [] } }));
      else server.peers.get(target)?.send(JSON.stringify({ source: id, message }));
    });
  });
  await once(site.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${site.address().port}`;
  // Other tests are reading the cart and the page, so the first is taken as built and the second is left alone.
  const settings = [`SIGNAL=ws://${host}/signal`, `PAGE=${BUILT}`, "TEMPLATE=target/web/stand-in-template.html"];
  execFileSync("make", ["--old-file=cart", "--old-file=studio", "html", ...settings], { stdio: "pipe" });
  const browsers = await Promise.all([0, 1].map(() => chromium.launch({ executablePath: which("chromium"), args: FLAGS })));
  return { host, browsers, stop: () => Promise.all([site.close(), site.closeAllConnections(), ...browsers.map((it) => it.close())]) };
}

let started;
after(async () => (await started)?.stop());

/** Runs in the page: 60 to 90 ms of lag each way, and one message of input in twenty lost. While `isCut`, all are. */
function spoilNetwork() {
  const { send } = RTCDataChannel.prototype;
  let count = 0;
  RTCDataChannel.prototype.send = function (data) {
    if (window.isCut) return;
    if (this.ordered) return send.call(this, data);
    const [copy, luck] = [data.slice(), (Math.imul(++count, 0x9e3779b1) >>> 8) % 600];
    if (luck % 20 > 0) setTimeout(() => this.readyState === "open" && send.call(this, copy), 60 + luck / 20);
  };
}

/** `play` gets a function for each browser that opens a tab of one profile in it. Nothing but the stand-in may be contacted. */
export function withFriends(name, play) {
  test(name, needing("chromium"), async (t) => {
    const { host, browsers } = await (started ??= start());
    const faults = [];
    const profiles = browsers.map(async (browser) => {
      const context = await browser.newContext({ ...DESKTOP, permissions: ["microphone"] });
      t.after(() => context.close());
      const check = (it) => /^(blob|data|file):/.test(it.url()) || new URL(it.url()).host === host || faults.push(it.url());
      context.on("weberror", (error) => faults.push(error.error().stack));
      context.on("request", check).on("page", (page) => page.on("websocket", check));
      for (const script of [takeOverFrames, spoilNetwork]) await context.addInitScript(script);
      return async (address = `http://${host}/`, holding) => {
        const tab = await Tab.open(context, address);
        if (!holding) return tab;
        await tab.drop("Mine.disk", holding);
        await tab.answer("Play it");
        return tab;
      };
    });
    server.mood = "up";
    await play(await Promise.all(profiles), host);
    assert.deepEqual(faults, []);
  });
}

// The zip for a static host, served from a folder on this machine and then not at all.

import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { unzipSync } from "fflate";
import { until } from "../runtimes/scenario.mjs";
import { DESKTOP, inChromium } from "./tab.mjs";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".png": "image/png" };

/** What each kind of host answers for a name in the game's folder: a file's name, or a redirect. */
const HOSTS = {
  "with a folder index": (name) => ({ file: name || "index.html" }),
  "that redirects index.html": (name) => (name === "index.html" ? { location: "./" } : { file: name || "index.html" }),
  "with no folder index": (name) => ({ file: name }),
};

for (const [kind, answer] of Object.entries(HOSTS)) {
  inChromium(`on a host ${kind} the page can be installed, and plays on with its server gone`, async (profile, t) => {
    const files = unzipSync(fs.readFileSync("dist/campcraft-web.zip"));
    const server = createServer(({ url }, response) => {
      const { file = "", location } = answer(url.replace("/games/camp/", ""));
      if (location) response.writeHead(308, { location }).end();
      else response.writeHead(files[file] ? 200 : 404, { "content-type": TYPES[path.extname(file)] ?? "text/plain" }).end(files[file]);
    });
    t.after(() => server.close());
    await once(server.listen(0, "127.0.0.1"), "listening");
    const folder = `http://127.0.0.1:${server.address().port}/games/camp/`;
    const { context, open } = await profile(DESKTOP, `${folder}index.html`);

    const tab = await open();
    await until("the worker to take over", () => tab.page.evaluate(() => navigator.serviceWorker.controller !== null));
    const { installabilityErrors } = await (await context.newCDPSession(tab.page)).send("Page.getInstallabilityErrors");
    // Every profile of a test is a private one.
    assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
    await (await tab.press("x", "x")).walkToFireAndSave();

    server.close();
    server.closeAllConnections();
    await context.setOffline(true);
    for (const address of [folder, `${folder}index.html`]) {
      const offline = await open(address);
      const saved = await offline.storedDisk();
      await offline.press("x", "x");
      assert.notEqual(await offline.storedDisk(), saved);
      assert.deepEqual(await offline.names(), ["Adventure"]);
    }
  });
}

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

inChromium("the hosted copy can be installed, and plays on with its server gone", async (profile, t) => {
  const files = unzipSync(fs.readFileSync("dist/campcraft-web.zip"));
  const server = createServer(({ url }, response) => {
    const name = url.replace("/games/camp/", "") || "index.html";
    response.writeHead(files[name] ? 200 : 404, { "content-type": TYPES[path.extname(name)] ?? "text/plain" }).end(files[name]);
  });
  t.after(() => server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { context, open } = await profile(DESKTOP, `http://127.0.0.1:${server.address().port}/games/camp/`);

  const tab = await open();
  await until("the worker to take over", () => tab.page.evaluate(() => navigator.serviceWorker.controller !== null));
  const { installabilityErrors } = await (await context.newCDPSession(tab.page)).send("Page.getInstallabilityErrors");
  // Every profile of a test is a private one.
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  await (await tab.press("x", "x")).walkToFireAndSave();

  server.close();
  server.closeAllConnections();
  await context.setOffline(true);
  const offline = await open();
  const saved = await offline.storedDisk();
  await offline.press("x", "x");
  assert.notEqual(await offline.storedDisk(), saved);
  assert.deepEqual(await offline.names(), ["Adventure"]);
});

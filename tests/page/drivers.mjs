// Firefox and WebKit, behind the few calls that the main paths need. They play in real time.

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { until, which } from "../runtimes/scenario.mjs";

const [WIDTH, HEIGHT] = [1280, 900];
const WEBDRIVER_KEYS = { ArrowLeft: "\ue012", ArrowUp: "\ue013", ArrowRight: "\ue014", ArrowDown: "\ue015" };

export async function firefox(t) {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: which("firefox-esr") });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport({ width: WIDTH, height: HEIGHT });
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    click: (path) => page.click(`::-p-xpath(${path})`),
    press: (key, delay) => page.keyboard.press(key, { delay }),
  };
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function webkit(t) {
  const xvfb = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", `${WIDTH}x${HEIGHT}x24`, "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  const [[display], port] = [await once(xvfb.stdout, "data"), await freePort()];
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env: { ...process.env, DISPLAY: `:${String(display).trim()}` }, stdio: "ignore" });
  let session = "";
  const call = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}/session${session}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  t.after(async () => {
    if (session) await call("", undefined, "DELETE");
    for (const child of [driver, xvfb]) child.kill();
  });
  await until("the driver to start", () => fetch(`http://127.0.0.1:${port}/status`).catch(() => false));
  const binary = fs.readdirSync("/usr/lib").flatMap((arch) => ["4.1", "4.0"].map((version) => `/usr/lib/${arch}/webkit2gtk-${version}/MiniBrowser`)).find(fs.existsSync);
  const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": { binary, args: ["--automation", `--geometry=${WIDTH}x${HEIGHT}`] } } };
  session = `/${(await call("", { capabilities })).sessionId}`;
  return {
    goto: (url) => call("/url", { url }),
    evaluate: (script, ...args) => call("/execute/sync", { script: `return (${script})(...arguments)`, args }),
    async click(value) {
      await call(`/element/${Object.values(await call("/element", { using: "xpath", value }))[0]}/click`, {});
    },
    press(key, duration) {
      const value = WEBDRIVER_KEYS[key] ?? key;
      const actions = [{ type: "keyDown", value }, { type: "pause", duration }, { type: "keyUp", value }];
      return call("/actions", { actions: [{ type: "key", id: "keys", actions }] });
    },
  };
}

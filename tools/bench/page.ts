// page.ts PAGE: times Paint, a postcard and a long shelf in Chromium.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import * as z85 from "z85-codec";

const WORLDS = 200;
const ROUNDS = 40;
const DISKS = ["campcraft/format-2", "campcraft/format-2-frog", "campcraft/format-1"].map((name) => z85.encode(readFileSync(`tests/saves/${name}.disk`)));

function report(what: string, times: number[]): void {
  const sorted = times.sort((one, other) => one - other);
  const cell = (share: number) => (sorted[Math.floor(share * (sorted.length - 1))] ?? 0).toFixed(1).padStart(9);
  console.log(what.padEnd(28) + cell(0.5) + cell(1));
}

// These run in the page. They are text, so that no compiler adds helpers that the page lacks.
const TOOLBOX = `
  window.frame = () => new Promise(requestAnimationFrame);
  window.press = (name) => [...document.querySelectorAll("#easel button, #paint-new")].find((it) => it.textContent === name).click();
  window.point = (type, x, y) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    canvas.dispatchEvent(new PointerEvent(type, { pointerId: 1, isPrimary: true, clientX: left + width / 2 + x, clientY: top + height / 2 + y }));
  };
  // Reading a pixel back waits for the drawing.
  window.timed = async (act) => {
    await frame();
    const began = performance.now();
    act();
    canvas.getContext("2d").getImageData(0, 0, 1, 1);
    return performance.now() - began;
  };`;
const PAINTING = {
  "a step of a stroke": `point("pointerdown", -300, nth * 13 - 260); times.push(await timed(() => point("pointermove", 300, 260 - nth * 13))); point("pointerup", 0, 0);`,
  "a tap, saved": `times.push(await timed(() => { point("pointerdown", nth * 13 - 260, 300); point("pointerup", 0, 0); }));`,
  "a fill of the island, saved": `
    if (nth === 0) { for (let step = 0; step < 99; step++) press("Undo"); press("Fill"); }
    press(nth % 2 ? "Roof" : "Wall");
    times.push(await timed(() => { point("pointerdown", 0, 100); point("pointerup", 0, 0); }));`,
  "an undo, saved": `times.push(await timed(() => press("Undo")));`,
  "a postcard": `
    const began = performance.now();
    press("Picture");
    while (!document.querySelector("dialog img")?.naturalWidth) await frame();
    times.push(performance.now() - began);
    document.querySelector("dialog").close();
    await frame();`,
};
const rounds = (step: string, count: number) => `(async () => { const times = []; for (let nth = 0; nth < ${String(count)}; nth++) { ${step} } return times; })()`;

async function measure(address: string): Promise<void> {
  const browser = await chromium.launch({ executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim() });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(TOOLBOX);
  await page.goto(address);
  await page.evaluate(
    (entries) => {
      entries.forEach((entry, nth) => {
        localStorage.setItem(`campcraft-world-${String(nth)}`, entry);
      });
    },
    Array.from({ length: WORLDS }, (_, nth) => {
      const version = { time: nth, disk: DISKS[nth % DISKS.length] };
      return JSON.stringify({ name: `World ${String(nth)}`, latest: version, earlier: Array<unknown>(4).fill(version) });
    }),
  );
  console.log(`${"ms".padEnd(28)}   median    worst`);
  const openings: number[] = [];
  for (let round = 0; round < 5; round++) {
    await page.reload({ waitUntil: "commit" });
    openings.push(await page.evaluate(`(async () => { while (!(document.querySelector(".world canvas")?.width > 1)) await frame(); return performance.now(); })()`));
  }
  report(`loading, with ${String(WORLDS)} worlds`, openings);
  report("a frame of scrolling them", await page.evaluate(rounds(`const began = await frame(); panel.scrollTop += 60; times.push((await frame()) - began);`, 300)));
  await page.mouse.move(1, 1);
  await page.evaluate(`press("Paint an island")`);
  for (const [what, step] of Object.entries(PAINTING)) report(what, await page.evaluate(rounds(step, ROUNDS)));
  await browser.close();
}

void measure(pathToFileURL(process.argv[2] ?? "dist/campcraft.html").href);

// Where the game goes: as large as whole device pixels allow, with nothing over it.

import { clamp } from "./clamp";
import { part } from "./dom";
import { type App, restyle, SCREEN } from "./wasm4";

/** The room that the controls need, in CSS pixels: under the game, or to its left and right. */
const TOUCH = { below: 134, left: 128, right: 76 };
const BAR = { below: 52, left: 0, right: 76 };
/** The panel stays beside the game if that costs the game nothing. */
const PANEL_WIDTH = 340;
/** X is this far to the left of Z where there is room, and otherwise under it. */
const STAGGER = 72;

/** A window that is this much wider than it is high has room for the notes beside the game. */
const SIDE_NOTES = 250;

const APP_STYLE = `
  :host { background: none !important }
  div.content { position: absolute; left: var(--game-left); top: var(--game-top); width: var(--side); height: var(--side) }
  canvas { display: block }
  wasm4-virtual-gamepad { visibility: var(--pad) }`;

const PAD_STYLE = `
  div.menu { display: none }
  div.dpad { left: calc(var(--edge) + 39px); bottom: var(--lift) }
  div.dpad, div.dpad:before { background: var(--dim) }
  div.dpad:after { background: var(--ink); transform: scale(0.4) }
  div.dpad, div.dpad:before { border-color: var(--light) !important }
  div.action1, div.action2 { border-color: var(--dim); color: var(--light); font: 32px/60px var(--font) }
  div.action1.pressed, div.action2.pressed { background: var(--dim) }
  div.action1 { right: calc(var(--edge) + var(--stagger)); bottom: var(--lift) }
  div.action2 { right: var(--edge); bottom: calc(var(--lift) + 100px - var(--stagger) * 0.6) }`;

function arrange(): void {
  const { clientWidth: width, clientHeight: wholeHeight } = document.documentElement;
  // In a tall window the notes are above the game, and in a wide one beside it or in the panel.
  const isTall = wholeHeight > width - SIDE_NOTES;
  document.body.classList.toggle("tall", isTall);
  const notes = isTall ? part("notes").offsetHeight : 0;
  const height = wholeHeight - notes;
  // The runtime shows its pad on the same condition.
  const hasPad = matchMedia("(hover: none), (pointer: coarse)").matches;
  const room = hasPad ? TOUCH : BAR;
  const step = SCREEN / devicePixelRatio;
  const fit = (across: number, down: number) => Math.max(1, Math.floor(Math.min(across, down) / step + 1e-6)) * step;
  const [above, between] = [fit(width, height - room.below), fit(width - room.left - room.right, height)];
  const side = Math.max(above, between);
  const isDocked = !hasPad && width - side >= PANEL_WIDTH + room.right;
  const isUpright = !isDocked && (above === between ? height > width : above > between);

  const spare = width - side - (isDocked ? PANEL_WIDTH : 0);
  const left = isUpright ? spare / 2 : clamp(spare / 2, room.left, spare - room.right);
  const spareDown = height - side - (isUpright ? room.below : 0);
  const gutter = spare - left - room.right;
  const pixels = {
    side,
    "game-left": left,
    "game-top": notes + spareDown / (isUpright && hasPad ? 4 : 2),
    edge: isUpright ? clamp((width - 320) / 4, 4, 30) : clamp(Math.min(left - room.left, gutter) / 2, 4, 30),
    lift: isUpright ? clamp(spareDown / 3, 4, 80) : clamp((height - 260) / 3, 4, 60),
    stagger: isUpright || gutter >= STAGGER + 30 ? STAGGER : 0,
  };
  for (const [name, value] of Object.entries(pixels)) {
    const onDevicePixel = Math.round(value * devicePixelRatio) / devicePixelRatio;
    document.body.style.setProperty(`--${name}`, `${String(onDevicePixel)}px`);
  }
  document.body.classList.toggle("upright", isUpright);
  document.body.classList.toggle("docked", isDocked);
  document.body.classList.toggle("touch", hasPad);
  const home = isDocked && !isTall && !document.body.classList.contains("painting") ? part("panel") : document.body;
  if (part("notes").parentElement !== home) home.insertBefore(part("notes"), home.querySelector(":scope > :is(section, #resume)"));
}

export async function layOut(app: App): Promise<void> {
  arrange();
  addEventListener("resize", arrange);
  new ResizeObserver(() => setTimeout(arrange)).observe(part("easel"));
  new ResizeObserver(() => setTimeout(arrange)).observe(part("notes"));
  await restyle(app, APP_STYLE);
  await restyle(app.shadowRoot?.querySelector("wasm4-virtual-gamepad"), PAD_STYLE);
}

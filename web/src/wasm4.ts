// The parts of WASM-4's web runtime that the page reaches into. They are no public interface, so its version is pinned.

export interface Runtime {
  canvas: HTMLCanvasElement;
  memory: WebAssembly.Memory;
  wasm: WebAssembly.Instance | null;
  wasmBuffer: Uint8Array;
  /** Not zero after the cart has crashed. */
  pauseState: number;
  apu: { audioCtx: AudioContext; tone: (...parts: number[]) => void; tick: () => void; unlockAudio: () => void };
  diskr: (address: number, size: number) => number;
  diskw: (address: number, size: number) => number;
  load: (wasm: Uint8Array) => Promise<void>;
  start: () => void;
  update: () => void;
  composite: () => void;
  setGamepad: (player: number, buttons: number) => void;
  setMouse: (x: number, y: number, buttons: number) => void;
}

export interface App extends HTMLElement {
  runtime: Runtime;
  inputState: { gamepad: number[] };
  updateComplete: Promise<unknown>;
  /** Goes to full screen after any touch. */
  onPointerUp: (event: PointerEvent) => void;
}

export const SCREEN = 160;
export const [PALETTE, PALETTE_END, GAMEPADS, NETPLAY, FRAMEBUFFER, FRAMEBUFFER_END] = [0x04, 0x14, 0x16, 0x20, 0xa0, 0x19a0];

/**
 * The element loads the cart as soon as this script yields, and then binds the disk's functions for good. So it is made
 * here and not in the markup, and must be rewired at once.
 */
export function createApp(): App {
  // It would join whatever game the address names, through WASM-4's server.
  const address = new URL(location.href);
  address.searchParams.delete("netplay");
  if (address.href !== location.href) history.replaceState(null, "", address);

  // It won't start without WebGL. So it gets a context that does nothing, and the picture is drawn in 2D.
  const real = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, "getContext") ?? {};
  const inert = new Proxy({}, { get: (_, name) => (name === "canvas" ? new EventTarget() : () => 1) });
  Object.defineProperty(HTMLCanvasElement.prototype, "getContext", { value: () => inert });
  const app = document.createElement("wasm4-app") as App;
  Object.defineProperty(HTMLCanvasElement.prototype, "getContext", real);
  drawIn2d(app.runtime);

  // The runtime wakes sound that is "suspended", and iOS also leaves it "interrupted".
  const { apu } = app.runtime;
  apu.unlockAudio = () => {
    if (apu.audioCtx.state !== "running") void apu.audioCtx.resume();
  };
  for (const type of ["keydown", "pointerup"]) addEventListener(type, apu.unlockAudio, { capture: true });

  // A pad's start button asks for the runtime's menu by setting this.
  Object.defineProperty(app, "showMenu", { get: () => false, set: () => undefined });
  return app;
}

/** Tells what the runtime's touch pad holds, whenever that may have changed. The app must be in the document. */
export function hearTouchPad(app: App, hear: (buttons: number) => void): void {
  removeEventListener("pointerup", app.onPointerUp);
  let latest: PointerEvent | undefined;
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
    addEventListener(type, (event) => (latest = event), { capture: true });
  }
  // The runtime's poll of real pads writes here too, but never in the course of a touch.
  const set = (buttons: number) => {
    if (latest && latest.eventPhase !== Event.NONE) hear(buttons);
  };
  Object.defineProperty(app.inputState.gamepad, "0", { get: () => 0, set });
}

/** Puts a gain between the runtime's sound and the speakers. The runtime connects to them once this script has yielded. */
export function amplify(context: AudioContext): AudioParam {
  const node = context.createGain();
  node.connect(context.destination);
  Object.defineProperty(context, "destination", { value: node });
  return node.gain;
}

function drawIn2d(runtime: Runtime): void {
  const [context, image] = [runtime.canvas.getContext("2d", { alpha: false }), new ImageData(SCREEN, SCREEN)];
  const [pixels, memory] = [new Uint32Array(image.data.buffer), new Uint8Array(runtime.memory.buffer)];
  const colors = new Uint32Array(4);
  runtime.composite = () => {
    new Uint8Array(colors.buffer).set([0, 4, 8, 12].flatMap((at) => [...memory.slice(PALETTE + at, PALETTE + at + 3).reverse(), 0xff]));
    for (let at = 0; at < pixels.length; at++) pixels[at] = colors[((memory[FRAMEBUFFER + (at >> 2)] ?? 0) >> (2 * (at & 3))) & 3] ?? 0;
    context?.putImageData(image, 0, 0);
  };
}

/** Adds rules of style to an element's shadow root, once it has drawn that. */
export async function restyle(element: Element | null | undefined, css: string): Promise<void> {
  await (element as App | null | undefined)?.updateComplete;
  element?.shadowRoot?.append(Object.assign(document.createElement("style"), { textContent: css }));
}

// The parts of WASM-4's web runtime that the page reaches into. They are no public interface, so its version is pinned.

export interface Runtime {
  canvas: HTMLCanvasElement;
  memory: WebAssembly.Memory;
  wasm: WebAssembly.Instance | null;
  /** Not zero while the cart reboots, or after it has crashed. */
  pauseState: number;
  apu: { tone: (...parts: number[]) => void };
  diskr: (address: number, size: number) => number;
  diskw: (address: number, size: number) => number;
  update: () => void;
  setGamepad: (player: number, buttons: number) => void;
  setMouse: (x: number, y: number, buttons: number) => void;
  unlockAudio: () => void;
}

export interface App extends HTMLElement {
  runtime: Runtime;
  inputState: { gamepad: number[]; mouseX: number; mouseY: number; mouseButtons: number };
  updateComplete: Promise<unknown>;
  /** Goes to full screen after any touch. */
  onPointerUp: (event: PointerEvent) => void;
  resetCart: () => Promise<void>;
}

export const SCREEN = 160;
export const PAD = { x: 1, z: 2, left: 16, right: 32, up: 64, down: 128 } as const;

/**
 * The element loads the cart as soon as this script yields, and then binds the disk's functions for good. So it is made
 * here and not in the markup, and must be rewired at once.
 */
export const createApp = () => document.createElement("wasm4-app") as App;

/** Adds rules of style to an element's shadow root, once it has drawn that. */
export async function restyle(element: Element | null | undefined, css: string): Promise<void> {
  await (element as App | null | undefined)?.updateComplete;
  element?.shadowRoot?.append(Object.assign(document.createElement("style"), { textContent: css }));
}

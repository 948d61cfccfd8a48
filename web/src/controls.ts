// Keys, pads and pointers, on their way to the game.

import type { Input } from "./replay";
import { type App, SCREEN } from "./wasm4";

/** The runtime would reboot, or jump to a snapshot, without asking. */
const DEAD_KEYS = ["r", "R", "2", "4"];
const MOUSE_BUTTONS = 0b111;

/** Buttons that stay down for one frame however soon they are let go. */
class Latch {
  down = 0;
  private pressed = 0;

  set(buttons: number): void {
    this.pressed |= buttons & ~this.down;
    this.down = buttons;
  }

  take(): number {
    const buttons = this.down | this.pressed;
    this.pressed = 0;
    return buttons;
  }
}

export interface Menu {
  /** The page has the keys, and the game waits. */
  isOpen: () => boolean;
  open: () => void;
  onKey: (event: KeyboardEvent) => void;
}

export class Controls {
  private readonly pad = new Latch();
  private readonly secondPad = new Latch();
  private readonly mouse = new Latch();

  constructor(
    private readonly app: App,
    menu: Menu,
  ) {
    for (const [target, key, latch] of [
      [app.inputState.gamepad, "0", this.pad],
      [app.inputState.gamepad, "1", this.secondPad],
      [app.inputState, "mouseButtons", this.mouse],
    ] as const) {
      Object.defineProperty(target, key, { get: () => latch.down, set: latch.set.bind(latch) });
    }
    const pause = () => {
      if (!menu.isOpen()) menu.open();
    };
    // Enter, a pad's start button and the touch pad all ask for the runtime's menu by setting this.
    Object.defineProperty(app, "showMenu", { get: () => false, set: pause });
    this.guardKeys(menu);
    this.guardPointers();
  }

  /** This frame's input, with the pointer in whole pixels as the cart sees it. */
  take(): Input {
    const { mouseX, mouseY } = this.app.inputState;
    const pixel = (at: number) => (at << 16) >> 16;
    return { pad: this.pad.take(), secondPad: this.secondPad.take(), x: pixel(mouseX), y: pixel(mouseY), mouse: this.mouse.take() };
  }

  private guardKeys(menu: Menu): void {
    const guard = (event: KeyboardEvent) => {
      const isChord = event.ctrlKey || event.altKey || event.metaKey;
      if (menu.isOpen()) menu.onKey(event);
      else if (event.key === "Escape") menu.open();
      else if (!isChord && !DEAD_KEYS.includes(event.key)) return;
      event.stopImmediatePropagation();
    };
    addEventListener("keydown", guard, { capture: true });
    // The runtime would keep Space from a button.
    addEventListener("keyup", (event) => {
      if (menu.isOpen()) event.stopImmediatePropagation();
    }, { capture: true });
    addEventListener("blur", this.release.bind(this));
  }

  /** Lets go of everything, since a key that comes up elsewhere is never heard of. */
  release(): void {
    this.app.inputState.gamepad.fill(0);
    this.mouse.set(0);
    this.take();
  }

  private guardPointers(): void {
    const { runtime, inputState } = this.app;
    removeEventListener("pointerup", this.app.onPointerUp);
    addEventListener("pointerup", runtime.unlockAudio.bind(runtime), { capture: true });
    // The touch pad takes any touch near it. One that begins on the game is a click, and nothing else.
    const touch = (event: PointerEvent) => {
      if (event.pointerType !== "touch") return;
      event.stopPropagation();
      const box = runtime.canvas.getBoundingClientRect();
      inputState.mouseX = (SCREEN * (event.clientX - box.left)) / box.width;
      inputState.mouseY = (SCREEN * (event.clientY - box.top)) / box.height;
      inputState.mouseButtons = event.buttons & MOUSE_BUTTONS;
    };
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
      runtime.canvas.addEventListener(type, touch);
    }
  }
}

/** Keeps what is done on a part of the page from the game and the touch pad. */
export function shield(element: HTMLElement): void {
  for (const type of ["pointerdown", "pointermove"]) {
    element.addEventListener(type, (event) => {
      event.stopPropagation();
    });
  }
}

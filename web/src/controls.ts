// Keys, pads, the touch pad and the pointer, merged into each frame's input. Each keeps its own buttons, so none undoes another's.

import { Keyboard, type Menu } from "./keyboard";
import { Latch } from "./latch";
import { Pads } from "./pads";
import { Pointer } from "./pointer";
import type { Input } from "./replay";
import type { Settings } from "./settings";
import { type App, hearTouchPad } from "./wasm4";

export interface Frame {
  input: Input;
  /** What all the pads hold, since any of them can work the panel. */
  steering: number;
  isStarted: boolean;
}

/** Without HTTPS there may be no such call, and in another site's frame it may throw. */
function slots(): (Gamepad | null)[] {
  try {
    return [...navigator.getGamepads()];
  } catch {
    return [];
  }
}

export class Controls {
  readonly keyboard: Keyboard;
  private readonly pointer: Pointer;
  private readonly pads = new Pads();
  private readonly touchPad = new Latch();
  /** A button that was down in the panel is not the game's until it is let go. */
  private readonly heldOver = { hero: 0, frog: 0 };

  constructor(
    app: App,
    private readonly settings: Settings,
    private readonly menu: Menu,
  ) {
    this.keyboard = new Keyboard(settings, menu);
    this.pointer = new Pointer(app.runtime.canvas);
    hearTouchPad(app, this.touchPad.set.bind(this.touchPad));
  }

  take(): Frame {
    const { pads, isStarted } = this.pads.poll(slots());
    const [first = 0, second = 0] = pads;
    const [hero, frog] = this.settings.firstPad === "hero" ? [first, second] : [second, first];
    const held = { hero: hero | this.touchPad.take(), frog };
    const buttonsOf = (player: keyof typeof held) => {
      this.heldOver[player] = this.menu.isOpen() ? held[player] : this.heldOver[player] & held[player];
      return this.keyboard.take(player) | (held[player] & ~this.heldOver[player]);
    };
    return { input: { pad: buttonsOf("hero"), secondPad: buttonsOf("frog"), ...this.pointer.take() }, steering: held.hero | held.frog, isStarted };
  }

  /** Lets go of everything, since a key that comes up elsewhere is never heard of. */
  release(): void {
    this.keyboard.release();
    this.pointer.release();
    this.touchPad.clear();
  }
}

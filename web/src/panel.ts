// Opening and closing the panel, and moving through it and the dialogs by keys or a pad.

import { type Menu, shield } from "./controls";
import { topDialog } from "./dialog";
import { part } from "./dom";
import { isWatching } from "./watching";
import { PAD } from "./wasm4";

const KEYS: Partial<Record<string, number>> = {
  ArrowLeft: PAD.left,
  ArrowRight: PAD.right,
  ArrowUp: PAD.up,
  ArrowDown: PAD.down,
  KeyX: PAD.x,
  KeyZ: PAD.z,
  Escape: PAD.z,
};

export class Panel implements Menu {
  private readonly element = part("panel");
  /** What a pad held in the frame before. */
  private down = 0;
  /** A button that was down in the panel is not the game's until it is let go. */
  private isHeldOver = false;

  constructor(private readonly onOpen: () => void) {
    shield(this.element);
    shield(part("bar"));
    part("open").onclick = this.open;
    part("close").onclick = this.close;
    // A docked panel can be clicked during play, and must leave the keys to the game.
    addEventListener("click", () => {
      if (!this.isOpen()) blur();
    });
  }

  isOpen = () => document.body.classList.contains("paused") || isWatching() || topDialog() !== undefined;

  open = () => {
    if (this.isOpen()) return;
    document.body.classList.add("paused");
    this.onOpen();
    part("close").focus();
  };

  close = () => {
    document.body.classList.remove("paused");
    blur();
  };

  onKey = (event: KeyboardEvent) => {
    const button = KEYS[event.code];
    // A key that is still down from play, or from opening the panel, must not answer.
    if (event.repeat && !(event.target instanceof HTMLInputElement) && !/^(Arrow|Tab)/.test(event.code)) {
      event.preventDefault();
    } else if (button && !(event.target instanceof HTMLInputElement) && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      this.steer(button);
    }
  };

  /** Follows a pad while the panel or a dialog is up, and tells whether the game must wait. */
  takes(pad: number): boolean {
    const [pressed, isOpen] = [pad & ~this.down, this.isOpen()];
    this.down = pad;
    this.isHeldOver = isOpen || (this.isHeldOver && pad !== 0 && pressed === 0);
    if (isOpen) this.steer(pressed);
    return this.isHeldOver;
  }

  private steer(pressed: number): void {
    const dialog = topDialog();
    const all = (dialog ?? (isWatching() ? part("bar") : this.element)).querySelectorAll<HTMLElement>("button, summary, input");
    const stops = [...all].filter((stop) => stop.tagName === "SUMMARY" || !stop.closest("details:not([open])"));
    const shown = stops.filter((stop) => stop.offsetParent !== null);
    const at = shown.findIndex((stop) => stop === document.activeElement);
    if (pressed & PAD.x) shown[at]?.click();
    else if (pressed & PAD.z && dialog instanceof HTMLDialogElement) dialog.close();
    else if (pressed & PAD.z) part(isWatching() ? "stop" : "close").click();
    else if (pressed) shown.at((at + (pressed & (PAD.down | PAD.right) ? 1 : -1)) % shown.length)?.focus();
  }
}

function blur(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

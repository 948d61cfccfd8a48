// Opening and closing the panel, and moving through it and the dialogs by keys or a pad.

import { type Menu, shield } from "./controls";
import { topDialog } from "./dialog";
import { part } from "./dom";
import { PAD } from "./replay";
import { isWatching } from "./watching";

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
  /** The game has just been stopped. */
  onOpen: (() => void) | undefined;
  /** What a pad held in the frame before. */
  private down = 0;
  /** A button that was down in the panel is not the game's until it is let go. */
  private isHeldOver = false;

  constructor() {
    for (const id of ["panel", "bar", "resume", "line"]) shield(part(id));
    part("resume").onclick = this.close;
    part("open").onclick = this.open;
    part("close").onclick = this.close;
    // A docked panel can be clicked during play, and must leave the keys to the game.
    addEventListener("click", () => {
      if (!this.isOpen()) blur();
    });
  }

  isOpen = () => has("paused") || has("waiting") || isWatching() || topDialog() !== undefined;

  open = () => {
    if (has("waiting") || !this.isOpen()) this.stop("paused", has("docked") ? "resume" : "close");
  };

  /** Stops the game where it can be seen, until the player is ready. */
  wait(): void {
    if (!this.isOpen()) this.stop("waiting", "resume");
  }

  close = () => {
    document.body.classList.remove("paused", "waiting");
    blur();
  };

  private stop(state: "paused" | "waiting", focus: string): void {
    document.body.classList.remove("waiting");
    document.body.classList.add(state);
    this.onOpen?.();
    part(focus).focus();
  }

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
    const all = (dialog ?? (isWatching() ? part("bar") : document.body)).querySelectorAll<HTMLElement>("button, summary, input");
    const stops = [...all].filter((stop) => stop.tagName === "SUMMARY" || !stop.closest("details:not([open])"));
    const shown = stops.filter((stop) => stop.getClientRects().length > 0);
    const at = shown.findIndex((stop) => stop === document.activeElement);
    if (pressed & PAD.x) (shown[at] ?? (dialog ? undefined : part("resume")))?.click();
    else if (pressed & PAD.z && dialog instanceof HTMLDialogElement) dialog.close();
    else if (pressed & PAD.z) part(isWatching() ? "stop" : "close").click();
    else if (pressed) shown.at((at + (pressed & (PAD.down | PAD.right) ? 1 : -1)) % shown.length)?.focus();
  }
}

const has = (state: string) => document.body.classList.contains(state);

function blur(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

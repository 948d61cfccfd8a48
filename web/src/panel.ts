// Opening and closing the panel, and moving through it and the dialogs by keys or a pad.

import { topDialog } from "./dialog";
import { part } from "./dom";
import { moveFocus, stopsIn } from "./focus";
import type { Menu } from "./keyboard";
import { ARROWS } from "./keys";
import { shield } from "./pointer";
import { Repeater } from "./repeat";
import { PAD } from "./replay";
import { isWatching } from "./watching";

/** These do the same whatever they are bound to. Zero leaves a key to the browser. */
const KEYS: Partial<Record<string, number>> = {
  ArrowLeft: PAD.left,
  ArrowRight: PAD.right,
  ArrowUp: PAD.up,
  ArrowDown: PAD.down,
  Escape: PAD.z,
  Tab: 0,
  Space: 0,
  ShiftLeft: 0,
  ShiftRight: 0,
};

/** A screen of the page's own, that lies over the game and the panel. */
export interface Cover {
  element: HTMLElement;
  isOpen: () => boolean;
  onKey: (event: KeyboardEvent) => void;
  /** Tells whether it took the pad's press. Otherwise that works its buttons. */
  steer: (pressed: number) => boolean;
  /** A pad's Z, and its Start. */
  back: () => void;
  play: () => void;
}

export class Panel implements Menu {
  cover: Cover | undefined;
  onSpareKey: (key: string) => void = () => undefined;
  /** The game has just been stopped. */
  onOpen: (() => void) | undefined;
  private readonly repeater = new Repeater();
  /** The key that last went down since the game was stopped. */
  private pressedKey = "";

  constructor() {
    for (const id of ["panel", "bar", "resume", "line"]) shield(part(id));
    part("resume").onclick = this.close;
    part("open").onclick = this.open;
    part("close").onclick = this.close;
    // A docked panel can be clicked during play, and must leave the keys to the game.
    addEventListener("click", () => {
      if (!this.isOpen()) blur();
    });
    addEventListener("pointerdown", () => {
      document.body.classList.remove("steered");
    }, { capture: true });
  }

  isOpen = () => this.cover?.isOpen() === true || has("paused") || has("waiting") || isWatching() || topDialog() !== undefined;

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
    this.pressedKey = "";
    this.onOpen?.();
    part(focus).focus();
  }

  /** A pad's start button. A question must be answered first. */
  toggle(): void {
    if (topDialog()) return;
    if (this.cover?.isOpen()) this.cover.play();
    else if (isWatching()) part("stop").click();
    else if (this.isOpen()) this.close();
    else this.open();
  }

  takesKey(event: KeyboardEvent): boolean {
    const cover = this.coverOnTop();
    cover?.onKey(event);
    return cover !== undefined;
  }

  private coverOnTop = () => (this.cover?.isOpen() && !topDialog() ? this.cover : undefined);

  onKey = (event: KeyboardEvent, bound: number) => {
    if (event.target instanceof HTMLInputElement) return;
    // A click beside the buttons leaves Enter none to press.
    const isAdrift = event.key === "Enter" && !document.activeElement?.matches("button, summary");
    const button = isAdrift ? PAD.x : (KEYS[event.code] ?? bound);
    if (!event.repeat) this.pressedKey = event.code;
    // Only moving repeats, and not by a key that is still down from play.
    const isStale = event.repeat && !(event.code === this.pressedKey && (button & ARROWS || /^(Tab|Page)/.test(event.code)));
    if (isStale || button) event.preventDefault();
    if (!isStale) this.steer(button);
  };

  /** Follows the pads while the panel or a dialog is up, and tells whether the game must wait. */
  takes(held: number): boolean {
    const isOpen = this.isOpen();
    this.steer(this.repeater.presses(held, isOpen));
    return isOpen;
  }

  private steer(pressed: number): void {
    if (!pressed) return;
    // A browser shows the focus after a key, and knows nothing of pads.
    document.body.classList.add("steered");
    const [dialog, cover] = [topDialog(), this.coverOnTop()];
    const stops = stopsIn(dialog ?? cover?.element ?? (isWatching() ? part("bar") : document.body));
    if (cover && pressed & PAD.z) cover.back();
    else if (cover?.steer(pressed)) return;
    else if (pressed & PAD.x) (stops.find((stop) => stop === document.activeElement) ?? (dialog || cover ? undefined : part("resume")))?.click();
    else if (pressed & PAD.z && dialog) dialog.close();
    else if (pressed & PAD.z) part(isWatching() ? "stop" : "close").click();
    else moveFocus(stops, pressed);
  }
}

const has = (state: string) => document.body.classList.contains(state);

function blur(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

// The keyboard. Each key goes to the game, to the panel or to a rebinding, and none that plays gets to the runtime.

import { type Action, actionOf, ARROWS, isBindable, type Key, keyAt, type Player, PLAYERS } from "./keys";
import { Latch } from "./latch";
import { PAD } from "./replay";
import type { Settings } from "./settings";

/** The runtime's screenshot, video and full screen. Its other keys would reboot, or jump to a snapshot, without asking. */
const RUNTIME_KEYS = ["F9", "F10", "F11"];

export interface Menu {
  /** The page has the keys, and the game waits. */
  isOpen: () => boolean;
  open: () => void;
  /** It is offered every key that goes down or up, and tells whether it took it. */
  takesKey: (event: KeyboardEvent) => boolean;
  /** A key that is bound to nothing has gone down in play. */
  onSpareKey: (key: string) => void;
  /** `button` is the hero's button that the key works, or zero. */
  onKey: (event: KeyboardEvent, button: number) => void;
}

/** Only Chromium has it. Elsewhere a key's mark is known once it has been pressed. */
type WithLayout = Navigator & { keyboard?: { getLayoutMap?: () => Promise<Map<string, string>> } | null };

export class Keyboard {
  /** It is offered each key that can be bound, and tells whether it took it. */
  catcher: ((key: Key) => boolean) | undefined;
  /** By place, since a key's mark and its binding can both change while it is down. */
  private readonly held = new Map<string, Action>();
  private readonly latches = { hero: new Latch(), frog: new Latch() };

  constructor(
    private readonly settings: Settings,
    private readonly menu: Menu,
  ) {
    addEventListener("keydown", this.onDown, { capture: true });
    addEventListener("keyup", this.onUp, { capture: true });
    // It is refused in another site's frame.
    void (navigator as WithLayout).keyboard?.getLayoutMap?.().then(
      (layout) => {
        settings.learn([...layout].map(([place, typed]) => keyAt(place, typed)));
      },
      () => undefined,
    );
  }

  take = (player: Player) => this.latches[player].take();

  release(): void {
    this.held.clear();
    for (const player of PLAYERS) this.latches[player].clear();
  }

  private readonly onDown = (event: KeyboardEvent) => {
    const [key, isChord] = [keyAt(event.code, event.key), event.ctrlKey || event.altKey || event.metaKey];
    if (!RUNTIME_KEYS.includes(event.key)) event.stopImmediatePropagation();
    if (this.menu.takesKey(event) || isChord) return;
    if (!event.shiftKey) this.settings.learn([key]);
    const action = actionOf(this.settings.keys, key);

    if (!event.repeat && isBindable(key.place) && this.catcher?.(key)) {
      event.preventDefault();
    } else if (this.menu.isOpen()) {
      this.menu.onKey(event, action?.player === "hero" ? PAD[action.button] : 0);
    } else if (event.key === "Enter" || event.key === "Escape") {
      event.preventDefault();
      if (!event.repeat) this.menu.open();
    } else if (action) {
      event.preventDefault();
      document.body.classList.add("keyed");
      // The X that closed the panel must not go on to act in the game.
      if (!event.repeat || PAD[action.button] & ARROWS) this.held.set(key.place, action);
      this.latch();
    } else if (!event.repeat) {
      this.menu.onSpareKey(event.key.toLowerCase());
    }
  };

  private readonly onUp = (event: KeyboardEvent) => {
    event.stopImmediatePropagation();
    this.menu.takesKey(event);
    // macOS never tells of a key that was let go under Command.
    if (event.key === "Meta") this.held.clear();
    this.held.delete(event.code);
    this.latch();
  };

  private latch(): void {
    for (const player of PLAYERS) {
      this.latches[player].set([...this.held.values()].reduce((all, it) => (it.player === player ? all | PAD[it.button] : all), 0));
    }
  }
}

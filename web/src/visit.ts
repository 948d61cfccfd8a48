// This tab's visit: which sitting is up, and what the player can do to change that.

import type { Cart, Start } from "./cart";
import { examine, isWorld } from "./disk";
import type { Entry, Shelf } from "./shelf";
import { isWork, type News, Sitting } from "./sitting";
import { fromStored, type Store, toStored } from "./storage";

/** In the tab's own storage, so that a reload comes back to this tab's world and not to another's. */
const TAB_WORLD = "campcraft-playing";

/** A world as it leaves the page. `caveat` says why, if it is not what is on the screen. */
export interface Copy {
  disk: Uint8Array;
  caveat: string;
}

const CAVEATS: Partial<Record<string, string>> = {
  below: "Nothing can be saved below ground, so this is the last save: the island as it was left.",
  raid: "Nothing can be saved in a raid, so this is the last save: the island before the beacon was lit.",
};

export const canPlay = ({ latest }: Entry) => examine(fromStored(latest.disk)).holds !== "newer";

export class Visit {
  sitting: Sitting;
  /** The worlds whose saves or work the browser would not keep, and that have not been exported since. */
  private readonly unkept = new Set<string | undefined>();

  /** Comes back to the game where it was, or else to the title. */
  constructor(
    private readonly cart: Cart,
    readonly shelf: Shelf,
    readonly tab: Store,
    private readonly onNews: (news: News) => void,
  ) {
    const leftOver = shelf.takeLeftOver();
    if (leftOver) shelf.makeCurrent(leftOver);
    const last = leftOver ?? shelf.find(tab.get(TAB_WORLD)) ?? shelf.current();
    const entry = last && isWorld(fromStored(last.latest.disk)) ? last : undefined;
    // The first is only for `hear`, which the second may call.
    this.sitting = new Sitting(cart, shelf, this.hear, entry);
    if (entry && shelf.pauseOf(entry.key)) this.sitting = Sitting.playing(cart, shelf, this.hear, entry);
  }

  isOnScreen = (key: string) => key === this.sitting.key() && this.sitting.place() !== "title";

  play(key: string): void {
    if (this.isOnScreen(key) || !this.shelf.find(key)) return;
    this.sitting.end();
    const entry = this.shelf.find(key);
    this.sitting = entry ? Sitting.playing(this.cart, this.shelf, this.hear, entry) : new Sitting(this.cart, this.shelf, this.hear);
    this.hear({ kind: "entered" });
  }

  begin(start: Start, island?: number): void {
    this.sitting.end();
    this.sitting = new Sitting(this.cart, this.shelf, this.hear, undefined, island);
    this.sitting.choose(start);
    const entry = this.shelf.find(this.sitting.key());
    if (entry && island !== undefined) this.shelf.put({ ...entry, name: this.shelf.freeName(`Island ${String(island)}`) });
  }

  /** Returns the way to undo that. */
  delete(key: string): (() => Entry) | undefined {
    this.sitting.keep();
    const entry = this.shelf.find(key);
    const undo = entry && this.shelf.delete(entry);
    this.unkept.delete(key);
    if (key === this.sitting.key()) this.sitting = new Sitting(this.cart, this.shelf, this.hear);
    else this.sitting.eject(key);
    this.shelf.store.flush();
    return undo;
  }

  /** The world as it is on the screen, or as it last was. */
  copyOf(entry: Entry): Copy {
    const isHere = this.isOnScreen(entry.key);
    const place = isHere ? this.sitting.place() : this.shelf.livePause(entry)?.place;
    const disk = isHere ? (this.sitting.island() ?? fromStored(entry.latest.disk)) : fromStored(this.shelf.newest(entry).disk);
    return { disk, caveat: CAVEATS[place ?? ""] ?? "" };
  }

  /** The same for a file or a link, which the shelf will know if it comes back. */
  handOut(key: string): Copy | undefined {
    this.sitting.keep();
    const entry = this.shelf.find(key);
    if (!entry) return undefined;
    const copy = this.copyOf(entry);
    this.shelf.remember(entry, toStored(copy.disk));
    return copy;
  }

  /** The console may hold the world as it was, so it starts afresh, with the painted one in its drive. */
  notePainted(key: string): void {
    this.sitting.end();
    this.sitting = new Sitting(this.cart, this.shelf, this.hear, this.shelf.find(key));
    this.hear({ kind: "painted" });
  }

  noteExported(key: string): void {
    this.unkept.delete(key);
  }

  /** Whether closing the tab now would lose anything. */
  wouldLose(): boolean {
    this.sitting.keep();
    this.shelf.store.flush();
    if (this.shelf.store.isKeeping()) this.unkept.clear();
    return this.unkept.size > 0;
  }

  private readonly hear = (news: News) => {
    const key = this.sitting.key();
    if (key && this.tab.get(TAB_WORLD) !== key) this.tab.set(TAB_WORLD, key);
    if (this.shelf.store.isKeeping()) this.unkept.clear();
    else if (isWork(news)) this.unkept.add(key);
    this.onNews(news);
  };
}

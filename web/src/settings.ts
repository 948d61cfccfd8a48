// The page's own settings, which hold for every world and tab. One that is missing or damaged is the default.

import { isBindable, isKeys, isMark, type Key, keyAt, type Keys, type Marks, type Player, PRESETS } from "./keys";
import type { Store } from "./storage";

const [KEYS, VOLUME, FIRST_PAD] = ["campcraft-keys", "campcraft-volume", "campcraft-first-pad"];
export const LOUDEST = 100;

function readKeys(json = ""): { keys: Keys; marks: Marks } {
  try {
    const { keys, marks } = JSON.parse(json) as { keys: unknown; marks: object };
    const sound = Object.entries(marks).filter(([place, mark]) => isBindable(place) && typeof mark === "string" && isMark(mark));
    if (isKeys(keys)) return { keys, marks: Object.fromEntries(sound) };
  } catch {
    // It is not JSON, or not an object.
  }
  return { keys: PRESETS.Arrows, marks: {} };
}

export class Settings {
  keys: Keys = PRESETS.Arrows;
  marks: Marks = {};
  /** Out of `LOUDEST`. */
  volume = LOUDEST;
  /** Who gets the pad that was connected first. */
  firstPad: Player = "hero";
  private readonly followers: (() => void)[] = [];

  constructor(private readonly store: Store) {
    this.read();
  }

  /** Calls `follower` now, and after each change. */
  follow(follower: () => void): void {
    this.followers.push(follower);
    follower();
  }

  /** Takes up a change that another tab made to `key`, or to all if that is null. */
  hear(key: string | null): void {
    if (key !== null && ![KEYS, VOLUME, FIRST_PAD].includes(key)) return;
    this.store.flush();
    this.read();
  }

  /** The marks go with them, for a browser that tells a mark only when its key is pressed. */
  setKeys(keys: Keys): void {
    this.set(KEYS, JSON.stringify({ keys, marks: this.marks }));
  }

  setVolume(volume: number): void {
    this.set(VOLUME, String(Math.max(0, Math.min(volume, LOUDEST))));
  }

  setFirstPad(player: Player): void {
    this.set(FIRST_PAD, player);
  }

  learn(keys: Key[]): void {
    const news = keys.filter(({ place, mark }) => mark !== keyAt(place, this.marks[place]).mark);
    for (const { place, mark } of news) this.marks[place] = mark;
    if (news.length > 0) this.tell();
  }

  private set(key: string, value: string): void {
    this.store.set(key, value);
    this.read();
  }

  private read(): void {
    const [{ keys, marks }, volume = ""] = [readKeys(this.store.get(KEYS)), this.store.get(VOLUME)];
    this.keys = keys;
    this.marks = { ...marks, ...this.marks };
    this.volume = /^\d\d?$/.test(volume) ? Number(volume) : LOUDEST;
    this.firstPad = this.store.get(FIRST_PAD) === "frog" ? "frog" : "hero";
    this.tell();
  }

  private tell(): void {
    for (const follower of this.followers) follower();
  }
}

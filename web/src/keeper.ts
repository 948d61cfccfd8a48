// Puts one world's saves and pauses on the shelf, whatever other tabs have done to it meanwhile.

import { workOf } from "./disk";
import type { Claim, Pause } from "./pause";
import { type Entry, mark, type Shelf } from "./shelf";
import { fromStored, type Stored } from "./storage";

export const claimOn = ({ key, name, latest }: Entry): Claim => ({ key, name, base: latest.disk });

export class Keeper {
  /** `work` is that of the pause or the save from which play goes on. */
  constructor(
    private readonly shelf: Shelf,
    readonly claim: Claim,
    private work: number,
    private readonly onBranch: (entry: Entry) => void,
  ) {}

  save(disk: Stored): void {
    const entry = this.writable();
    // The pause gives up its room first, in case storage is full.
    this.shelf.setPause(entry.key, undefined);
    this.goOnFrom(this.shelf.save(entry, disk, { isAsked: true }));
  }

  /** Replaces the world with a painted one. Only `before`, the world as it was, becomes an earlier version. */
  repaint(disk: Stored, before: Stored | undefined): void {
    let entry = this.writable();
    if (before && workOf(fromStored(before)) !== workOf(fromStored(entry.latest.disk))) entry = this.shelf.save(entry, before, { isAsked: false });
    this.shelf.setPause(entry.key, undefined);
    entry = before ? this.shelf.save(entry, disk, { isAsked: false }) : this.shelf.put({ ...entry, latest: { time: Date.now(), disk } });
    this.goOnFrom(entry);
  }

  /** Tells whether it held new work. A tab that has only looked gives way to one that has played. */
  pause(pause: Omit<Pause, "after">): boolean {
    const isNew = pause.work !== this.work;
    let entry = this.own();
    if (!isNew && (!entry || this.isOthers(entry))) return false;
    entry ??= this.branch();
    if (this.isOthers(entry)) entry = this.shelf.setAside(entry);
    if (entry.isGlimpse && pause.isUnsaved) entry = this.shelf.put({ ...entry, isGlimpse: false });
    this.shelf.makeCurrent(entry);
    this.shelf.setPause(entry.key, { ...pause, after: mark(this.claim.base) });
    this.work = pause.work;
    return isNew;
  }

  /** The player has gone to the title, having saved or chosen not to. */
  quit(): void {
    const entry = this.own();
    if (entry && !this.isOthers(entry)) this.shelf.setPause(entry.key, undefined);
    this.leave();
  }

  leave(): void {
    const entry = this.own();
    if (entry?.isGlimpse) this.shelf.delete(entry);
  }

  /** An entry in which a new save replaces nothing of another tab's. */
  private writable(): Entry {
    const entry = this.own() ?? this.branch();
    return this.isOthers(entry) ? this.shelf.setAside(entry) : entry;
  }

  private goOnFrom(saved: Entry): void {
    this.shelf.makeCurrent(saved);
    this.claim.base = saved.latest.disk;
    this.work = workOf(fromStored(saved.latest.disk));
  }

  /** The world's entry, unless another tab has deleted it or saved it since. */
  private own(): Entry | undefined {
    const entry = this.shelf.find(this.claim.key);
    this.claim.name = entry?.name ?? this.claim.name;
    return entry && mark(entry.latest.disk) === mark(this.claim.base) ? entry : undefined;
  }

  /** Whether the world's pause holds unsaved work of another tab's. */
  private isOthers({ key }: Entry): boolean {
    const pause = this.shelf.pauseOf(key);
    return pause !== undefined && pause.isUnsaved && pause.work !== this.work;
  }

  private branch(): Entry {
    const entry = this.shelf.add(this.claim.base, this.claim.name, { feats: this.shelf.find(this.claim.key)?.feats });
    if (this.shelf.find(this.claim.key)) this.onBranch(entry);
    Object.assign(this.claim, claimOn(entry));
    return entry;
  }
}

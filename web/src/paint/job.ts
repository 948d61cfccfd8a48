// Keeps a world on the shelf as it is painted.

import { markOf, workOf } from "../disk";
import { claimOn, Keeper } from "../keeper";
import { painted, type Sheet } from "../sheet";
import type { Entry, Shelf } from "../shelf";
import { fromStored, toStored } from "../storage";

export class Job {
  /** The world as it was last kept. */
  disk: Uint8Array;
  private hasPainted = false;
  private readonly keeper: Keeper;
  private readonly found: Uint8Array;

  /** Unless it `isAgain`, going on from the last job, the world as it is found becomes an earlier version. */
  constructor(
    shelf: Shelf,
    entry: Entry,
    private readonly isAgain: boolean,
    onBranch: (entry: Entry) => void,
  ) {
    this.disk = this.found = fromStored(shelf.newest(entry).disk);
    this.keeper = new Keeper(shelf, claimOn(entry), workOf(this.found), onBranch);
  }

  /** It changes if another tab has saved the world meanwhile. */
  key = () => this.keeper.claim.key;

  /** Whether the world as it was before any painting needs no more keeping. */
  hasVersion = () => this.isAgain || this.hasPainted;

  diskOf = (sheet: Sheet) => painted(this.found, sheet);

  keep(sheet: Sheet): void {
    const disk = this.diskOf(sheet);
    if (this.hasPainted && markOf(disk) === markOf(this.disk)) return;
    this.keeper.repaint(toStored(disk), this.hasPainted || this.isAgain ? undefined : toStored(this.found));
    [this.disk, this.hasPainted] = [disk, true];
  }
}

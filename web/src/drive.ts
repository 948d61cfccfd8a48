// This tab's disk. Whatever the game writes to it goes on the shelf, and becomes the world that the page opens with.

import { DISK_BYTES, examine, isChangeOfOptions, isSameWorld } from "./disk";
import * as shelf from "./shelf";
import { fromStored, read, toStored, type Stored } from "./storage";

/** WASM-4's own key, so that a world saved by its bare page is found here, and the other way round. */
const DISK_KEY = "campcraft-disk";
/** Which of the shelf's worlds that is, since two may have the same bytes. */
const ENTRY_KEY = "campcraft-playing";

/** `branched`: the shelf has a later save of that world, so this one was put beside it. */
export type Written = "options" | "world" | "branched";

export class Drive {
  /** The shelf's key for the world on the disk. */
  entryKey: string | undefined;
  /** What `DISK_KEY` held when this tab last looked. */
  private seen: Stored = read(DISK_KEY) ?? "";
  disk: Uint8Array = fromStored(this.seen).slice(0, DISK_BYTES);

  /** Throws if the browser refuses, as `write` and `insert` do. */
  shelveOwnDisk(): void {
    this.entryKey = shelveStored()?.key;
  }

  write(disk: Uint8Array): Written {
    const isOptions = examine(disk).holds !== "world" || isChangeOfOptions(this.disk, disk);
    const [stored, before] = [read(DISK_KEY) ?? "", this.entryKey];
    shelveStored();
    const entry = isSameWorld(this.disk, disk) ? shelf.find(this.entryKey) : undefined;
    const isLatest = entry?.latest.disk === toStored(this.disk);
    // Another tab has saved since. Only the save of a different world may take that one's place.
    const isBehind = stored !== this.seen && (isOptions || isSameWorld(fromStored(stored), disk));

    let written: shelf.Entry | undefined;
    if (isOptions) {
      written = entry && isLatest ? shelf.put({ ...entry, latest: { ...entry.latest, disk: toStored(disk) } }) : entry;
    } else {
      written = entry && isLatest ? shelf.addVersion(entry, toStored(disk)) : shelf.add(toStored(disk), entry?.name);
    }
    try {
      if (!isBehind) this.makeCurrent(toStored(disk), written?.key);
    } catch (refusal) {
      // The game is told that nothing was saved, so the shelf must agree.
      if (entry) shelf.put(entry);
      if (written && written.key !== before) shelf.remove(written);
      throw refusal;
    }
    this.disk = disk;
    this.entryKey = written?.key;
    if (isOptions) return "options";
    return entry && !isLatest ? "branched" : "world";
  }

  /** Puts in a version of a world from the shelf. */
  insert(entry: shelf.Entry, version: shelf.Version): void {
    shelveStored();
    this.makeCurrent(version.disk, entry.key);
    this.disk = fromStored(version.disk).slice(0, DISK_BYTES);
    this.entryKey = entry.key;
  }

  /** Deletes a world for good, and tells whether it was the one on this tab's disk, which is then blank. */
  delete(entry: shelf.Entry): boolean {
    if (storedEntry()?.key === entry.key) localStorage.removeItem(DISK_KEY);
    shelf.remove(entry);
    if (entry.key !== this.entryKey) return false;
    this.disk = new Uint8Array();
    this.entryKey = undefined;
    return true;
  }

  private makeCurrent(disk: Stored, entryKey: string | undefined): void {
    localStorage.setItem(ENTRY_KEY, entryKey ?? "");
    localStorage.setItem(DISK_KEY, disk);
    this.seen = disk;
  }
}

function storedEntry(): shelf.Entry | undefined {
  const holders = shelf.entries().filter((entry) => shelf.holds(entry, read(DISK_KEY) ?? ""));
  return holders.find((entry) => entry.key === read(ENTRY_KEY)) ?? holders[0];
}

/** Makes sure that the shelf has what `DISK_KEY` holds, which a page without a shelf may have put there. */
function shelveStored(): shelf.Entry | undefined {
  const stored = read(DISK_KEY) ?? "";
  const [disk, known] = [fromStored(stored), storedEntry()];
  const contents = examine(disk);
  if (known || contents.holds === "nothing") return known;
  const last = shelf.find(read(ENTRY_KEY));
  // Classic worlds with no number can't be told apart, so each is kept.
  const isNumbered = contents.holds === "world" && contents.number !== 0;
  return last && isNumbered && isSameWorld(fromStored(last.latest.disk), disk)
    ? shelf.addVersion(last, stored)
    : shelf.add(stored);
}

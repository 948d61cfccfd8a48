// The ways into Paint and out of it.

import { ask } from "./dialog";
import { randomNumber, worldIn } from "./disk";
import { part } from "./dom";
import { say } from "./line";
import type { Patch } from "./paint/drawing";
import { Easel } from "./paint/easel";
import { newWorld, painted, sheetOf } from "./sheet";
import { fromStored, toStored } from "./storage";
import type { Visit } from "./visit";

export interface Host {
  /** The game stops, and whatever else was going on ends. */
  stop: () => void;
  alone: (what: string, act: () => unknown) => void;
  play: (key: string) => void;
  showShelf: () => void;
  showStorage: () => void;
  takePicture: (key: string) => Promise<void>;
}

/** In the tab's own storage: the world that is in Paint, for a reload. */
const TAB_PAINTING = "campcraft-painting";

let hasToldOf3d = false;

/** Once in a visit, since whoever comes straight into a world has met no hint of it. */
export function tellOf3d(disk: Uint8Array): void {
  if (hasToldOf3d || worldIn(disk)?.mode === "Frog") return;
  hasToldOf3d = true;
  say({ words: "To walk in 3D, hold Z and press down." });
}

export class Painting {
  readonly easel: Easel;

  constructor(
    private readonly visit: Visit,
    private readonly host: Host,
  ) {
    this.easel = new Easel({
      shelf: visit.shelf,
      onPainted(key) {
        visit.notePainted(key);
        visit.tab.set(TAB_PAINTING, key);
        host.showStorage();
      },
      onLeft(key, { plays }) {
        visit.tab.remove(TAB_PAINTING);
        // Behind the shelf is then the painted world, and not the title.
        if (visit.sitting.key() === key) visit.play(key);
        if (plays) host.play(key);
        else host.showShelf();
        if (plays) tellOf3d(visit.sitting.island() ?? new Uint8Array());
      },
    });
    part("paint-new").onclick = host.alone.bind(null, "paint", () => {
      this.begin();
    });
    part("paint-here").onclick = this.paintHere;
    part("paint-picture").onclick = () => {
      // It may be renamed there.
      void host.takePicture(this.easel.key() ?? "").then(this.easel.showName.bind(this.easel));
    };
  }

  /** After a reload. */
  resume(): void {
    const key = this.visit.tab.get(TAB_PAINTING);
    if (key && this.visit.shelf.find(key)) this.paint(key);
  }

  /** Whether the world on the screen is one that Paint changes in place. */
  canPaintHere(): boolean {
    const { shelf, sitting } = this.visit;
    const entry = sitting.place() === "open" ? shelf.find(sitting.key()) : undefined;
    return entry !== undefined && worldIn(fromStored(entry.latest.disk))?.mode !== "Adventure";
  }

  paintHere = () => {
    if (this.canPaintHere()) this.paint(this.visit.sitting.key() ?? "");
  };

  paint = (key: string) => {
    this.host.alone("paint", () => this.open(key));
  };

  private async open(key: string): Promise<void> {
    const { visit } = this;
    this.easel.leave();
    this.host.stop();
    const entry = visit.shelf.find(key);
    const { disk } = entry ? visit.copyOf(entry) : {};
    if (!entry || !disk) return;
    if (worldIn(disk)?.mode !== "Adventure") {
      this.easel.open(entry.isGlimpse ? visit.shelf.put({ ...entry, isGlimpse: false }) : entry);
      return;
    }
    const words = "An Adventure is earned, so it can't be painted. A Classic copy can: it has the buildings, but no sea, doors or traps.";
    if ((await ask(words, ["Cancel", "Paint a copy"])) === "Cancel") return;
    this.host.alone("paint", () => {
      this.begin(painted(newWorld(false, randomNumber()), sheetOf(disk)), `Copy of ${entry.name}`);
    });
  }

  /** On the world that is being painted, or else on an empty island. */
  place(patch: Patch, name: string): void {
    this.host.alone("paint", () => {
      if (!this.easel.isOpen()) this.begin(undefined, name);
      this.easel.place(patch);
    });
  }

  private begin(disk = newWorld(false, randomNumber()), name = "Painting"): void {
    this.host.stop();
    this.easel.open(this.visit.shelf.add(toStored(disk), name), { isNew: true });
  }
}

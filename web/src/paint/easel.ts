// Paint, as a screen of the page: it joins the editor to the window, the buttons, the keys and the shelf.

import { ask } from "../dialog";
import { worldIn } from "../disk";
import { part } from "../dom";
import { say } from "../line";
import type { Cover } from "../panel";
import { shield } from "../pointer";
import { drawnBriefly, isOnMap, type Point, type Sheet, sheetOf } from "../sheet";
import type { Entry, Shelf } from "../shelf";
import { fromStored } from "../storage";
import type { Patch } from "./drawing";
import { Editor, isSame } from "./editor";
import { Job } from "./job";
import { followPen } from "./pen";
import { type Desk, Shortcuts } from "./shortcuts";
import { swatchesOf } from "./swatches";
import { Toolbar } from "./toolbar";
import { Viewport } from "./viewport";

export interface Owner {
  shelf: Shelf;
  onPainted: (key: string) => void;
  onLeft: (key: string, how: { plays: boolean }) => void;
}

export class Easel implements Desk, Cover {
  readonly element = part("easel");
  readonly viewport = new Viewport(part("canvas") as HTMLCanvasElement);
  editor = new Editor({ codes: new Uint8Array(), fire: 0, hero: 0 }, false, () => undefined);
  private job: Job | undefined;
  private pointed: Point | undefined;
  /** What is in the window, and what is on the shelf. */
  private shown: Sheet | undefined;
  private kept: Sheet | undefined;
  private floated: Patch | undefined;
  private readonly shortcuts = new Shortcuts(this);
  private readonly toolbar: Toolbar;

  constructor(private readonly owner: Owner) {
    this.toolbar = new Toolbar(this);
    shield(this.element);
    followPen(this);
  }

  isOpen = () => document.body.classList.contains("painting");
  key = () => this.job?.key();
  cursor = () => this.pointed;
  isPanning = () => this.shortcuts.isSpaceHeld && !this.shortcuts.isKeyed;
  play = () => { this.close({ plays: true }); };
  leave = () => { this.close({ plays: false }); };
  help = () => void ask("Keys in Paint", ["Close"], { body: Object.assign(part("paint-keys").cloneNode(true) as HTMLElement, { id: "" }) });

  /** Coming back from play to the same world, it has its history and its zoom still. A world that `isNew` needs no earlier version. */
  open(entry: Entry, { isNew } = { isNew: false }): void {
    const { shelf } = this.owner;
    const last = this.job?.key() === entry.key ? this.job : undefined;
    const found = fromStored(shelf.newest(entry).disk);
    const sheet = sheetOf(found);
    const isAsLeft = last !== undefined && isSame({ ...sheetOf(last.disk), hero: sheet.hero }, sheet);
    this.job = new Job(shelf, entry, isNew || (isAsLeft && last.hasVersion()), ({ name }) => {
      say({ words: `Another tab has saved this world, so your painting is now "${name}".` });
    });
    const isFrog = worldIn(found)?.mode === "Frog";
    this.toolbar.offer(swatchesOf(isFrog, shelf.options()));
    this.showName();
    document.body.classList.add("painting");
    say(undefined);
    [this.shown, this.kept, this.pointed] = [undefined, sheet, undefined];
    if (!last) this.editor = new Editor(sheet, isFrog, this.onChange);
    if (isAsLeft) this.editor.history.now = { sheet };
    this.editor.replace(sheet);
    if (!last) this.viewport.fit();
    this.viewport.canvas.focus();
  }

  showName(): void {
    part("paint-name").textContent = this.owner.shelf.find(this.key())?.name ?? "";
  }

  close(how: { plays: boolean }): void {
    if (!this.job || !this.isOpen()) return;
    this.settle();
    this.editor.deselect();
    document.body.classList.remove("painting");
    this.owner.onLeft(this.job.key(), how);
  }

  /** Ends a stroke whose end may never be heard of. */
  settle(): void {
    this.shortcuts.isSpaceHeld = false;
    if (this.isOpen()) this.editor.release();
  }

  place(patch: Patch): void {
    this.editor.place(patch, this.viewport.middleTile());
    this.viewport.canvas.focus();
  }

  aim = (at: Point | undefined) => {
    this.shortcuts.isKeyed = false;
    if (at?.x === this.pointed?.x && at?.y === this.pointed?.y) return;
    this.pointed = at;
    this.show();
  };

  onKey(event: KeyboardEvent): void {
    this.shortcuts.onKey(event);
  }

  steer(pressed: number): boolean {
    const isOnCanvas = document.activeElement === this.viewport.canvas;
    if (isOnCanvas) this.shortcuts.steer(pressed);
    return isOnCanvas;
  }

  /** A pad's Z goes from the canvas to the buttons, and back. */
  back(): void {
    (document.activeElement === this.viewport.canvas ? part("tools").querySelector("button") : this.viewport.canvas)?.focus();
  }

  private readonly onChange = (isDone: boolean) => {
    this.show();
    const [sheet, { patch }] = [this.editor.sheet(), this.editor.drawing()];
    // A copy may have landed out of sight.
    if (isDone && patch && patch !== this.floated) this.viewport.reveal({ x: patch.x + (patch.width >> 1), y: patch.y + (patch.height >> 1) });
    this.floated = patch;
    if (!isDone || !this.job || !this.kept || isSame(sheet, this.kept)) return;
    this.job.keep((this.kept = sheet));
    this.owner.onPainted(this.job.key());
    this.showName();
  };

  private show(): void {
    const { editor, job, pointed, shown } = this;
    const sheet = (this.shown = editor.sheet());
    const pixels = job && !(shown && isSame(shown, sheet)) ? drawnBriefly(job.diskOf(sheet), this.owner.shelf.options(), { keepsSecrets: false }) : undefined;
    const cursor = pointed && isOnMap(pointed) ? pointed : undefined;
    this.viewport.show({ cursor, selection: editor.drawing().patch, isMirrored: editor.isMirrored }, pixels);
    this.toolbar.show();
  }
}

// One world in Paint: the tool and the paint in hand, the stroke under way, and the history. It knows nothing of the screen.

import { clamp } from "../clamp";
import { BLOCKS, GROUND, type Point, type Sheet, SIDE } from "../sheet";
import { beside, type Drawing, flatten, flipped, float, lift, moved, type Patch } from "./drawing";
import { History } from "./history";
import { brush } from "./tools/brush";
import { house } from "./tools/house";
import { picker } from "./tools/picker";
import { select } from "./tools/select";
import type { Stroke, Tool } from "./tools/tool";

/** Walls, or in a cavern stone. */
const FIRST_PAINT = { island: 4, cavern: 3 };

export type Grip = Pick<Stroke, "isEven" | "isCopying"> & { erases?: boolean };

/** It outlasts an editor, so a house can be taken from one world to another. */
let clipboard: Patch | undefined;

export const isSame = (one: Sheet, other: Sheet) =>
  one.fire === other.fire && one.hero === other.hero && one.codes.every((code, at) => code === other.codes[at]);

export class Editor {
  tool = brush;
  paint: number;
  isMirrored = false;
  readonly history: History<Drawing>;
  /** The last tool that paints, to go back to. */
  private painter = brush;
  private stroke: (Stroke & { tool: Tool; result: Drawing }) | undefined;

  /** `onChange` is told of every change, and whether the stroke, if there was one, is over. */
  constructor(
    sheet: Sheet,
    readonly isFrog: boolean,
    private readonly onChange: (isDone: boolean) => void,
  ) {
    this.history = new History<Drawing>({ sheet });
    this.paint = isFrog ? FIRST_PAINT.cavern : FIRST_PAINT.island;
  }

  /** With the stroke under way. */
  drawing = () => this.stroke?.result ?? this.history.now;
  sheet = () => flatten(this.drawing());
  /** Where the stroke under way began. */
  anchor = () => this.stroke?.from;

  setTool(tool: Tool): void {
    if (tool.isForIslands && this.isFrog) return;
    this.tool = tool;
    if (![picker, select, house].includes(tool)) this.painter = tool;
    // The hero and the campfire are only ever put down.
    if (tool !== brush && this.paint >= BLOCKS) this.paint = GROUND;
    this.commit(tool === select ? this.history.now : float(this.history.now, undefined));
  }

  setPaint(paint: number): void {
    this.paint = paint;
    this.setTool(paint < BLOCKS ? this.painter : brush);
  }

  toggleMirror = () => {
    this.isMirrored = !this.isMirrored;
    this.cancel();
  };

  press(at: Point, grip: Grip): void {
    const tool = grip.isCopying && this.tool !== select ? picker : this.tool;
    const [drawing, paint] = [this.history.now, grip.erases ? GROUND : this.paint];
    this.stroke = { ...grip, tool, drawing, result: drawing, paint, isMirrored: this.isMirrored, from: at, to: at, path: [] };
    this.drag(at, grip);
  }

  drag(to: Point, { isEven }: Grip): void {
    const { stroke } = this;
    if (!stroke) return;
    const last = stroke.path.at(-1);
    if (last?.x !== to.x || last.y !== to.y) stroke.path.push(to);
    else if (isEven === stroke.isEven) return;
    const result = stroke.tool.use(Object.assign(stroke, { to, isEven }));
    if (typeof result === "number") this.paint = result;
    else stroke.result = result;
    this.onChange(false);
  }

  release(): void {
    if (this.stroke && this.tool === picker) this.tool = this.painter;
    this.commit(this.drawing());
  }

  cancel(): void {
    this.commit(this.history.now);
  }

  /** In the course of a stroke, it takes back only that. */
  undo = () => {
    if (!this.stroke) this.history.undo();
    this.cancel();
  };

  redo = () => {
    this.history.redo();
    this.cancel();
  };

  /** For what was changed in play. */
  replace(sheet: Sheet): void {
    this.commit({ sheet });
  }

  selectAll = () => {
    this.commit(lift(this.history.now, { x: 0, y: 0, width: SIDE, height: SIDE }));
  };

  deselect = () => {
    this.commit(float(this.history.now, undefined));
  };

  /** It floats, with its middle as near to `middle` as the map allows. */
  place(patch: Patch, middle: Point): void {
    const corner = (at: number, length: number) => clamp(at - Math.floor(length / 2), 0, SIDE - length);
    this.commit(float(this.history.now, { ...patch, x: corner(middle.x, patch.width), y: corner(middle.y, patch.height) }));
  }

  copy = () => (clipboard = this.history.now.patch ?? clipboard);
  cut = () => {
    this.copy();
    this.erase();
  };
  paste = (middle: Point) => clipboard && (this.place(clipboard, middle), true);
  erase = () => {
    this.withPatch(({ sheet }) => ({ sheet }));
  };
  duplicate = () => {
    this.withPatch((drawing, patch) => float(drawing, beside(patch)));
  };
  flip = () => {
    this.withPatch((drawing, patch) => ({ ...drawing, patch: flipped(patch) }));
  };
  nudge(across: number, down: number): void {
    this.withPatch((drawing, patch) => ({ ...drawing, patch: moved(patch, across, down) }));
  }

  private withPatch(change: (drawing: Drawing, patch: Patch) => Drawing): void {
    const { now } = this.history;
    if (now.patch) this.commit(change(now, now.patch));
  }

  /** What changes no tile, such as selecting, is no step of the history. */
  private commit(drawing: Drawing): void {
    if (isSame(flatten(drawing), flatten(this.history.now))) this.history.now = drawing;
    else this.history.push(drawing);
    this.stroke = undefined;
    if (drawing.patch) this.tool = select;
    this.onChange(true);
  }
}

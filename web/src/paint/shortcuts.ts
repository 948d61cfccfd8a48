// Paint by keys alone, or by a pad: a cursor, a pen that goes down and up, and the shortcuts.

import { ARROWS } from "../keys";
import { PAD } from "../replay";
import { GROUND, HERO, type Point } from "../sheet";
import { ontoMap } from "./drawing";
import type { Grip } from "./editor";
import { gripOf, type Surface } from "./pen";
import { TOOLS } from "./tools";

const STEPS: Partial<Record<string, number>> = { ArrowLeft: PAD.left, ArrowRight: PAD.right, ArrowUp: PAD.up, ArrowDown: PAD.down };
/** With Ctrl, an arrow goes so many tiles. */
const STRIDE = 5;
export const ZOOM_STEP = 1.5;
const PLAIN: Grip = { isEven: false, isCopying: false };

export interface Desk extends Surface {
  cursor: () => Point | undefined;
  play: () => void;
  leave: () => void;
  help: () => void;
}

export class Shortcuts {
  isSpaceHeld = false;
  /** The cursor was last moved by keys, so Space is the pen and not the hand that pans. */
  isKeyed = false;
  /** The pen has not moved since it went down. */
  private isStill = true;

  constructor(private readonly desk: Desk) {}

  onKey(event: KeyboardEvent): void {
    const isOnCanvas = !document.activeElement?.matches("button");
    const isPen = isOnCanvas && (event.key === "Enter" || (event.key === " " && this.isKeyed));
    if (event.key === " ") this.isSpaceHeld = event.type === "keydown";
    if (event.type === "keyup") {
      if (isPen) this.lift();
      return;
    }
    const step = STEPS[event.key];
    const act = step || isPen ? undefined : this.commandOf(event);
    if (step || isPen || act || (event.key === " " && isOnCanvas)) event.preventDefault();
    if (step) this.step(step, event.ctrlKey || event.metaKey ? STRIDE : 1, gripOf(event));
    else if (isPen && !event.repeat) this.press(gripOf(event));
    else act?.();
  }

  /** A pad's X is a tap of the pen. */
  steer(pressed: number): void {
    if (pressed & ARROWS) this.step(pressed, 1, PLAIN);
    if (!(pressed & PAD.x)) return;
    this.press(PLAIN);
    this.lift();
  }

  private here = () => ontoMap(this.desk.cursor() ?? this.desk.viewport.middleTile());

  private step(arrows: number, tiles: number, grip: Grip): void {
    const { editor, viewport } = this.desk;
    const way = (less: number, more: number) => tiles * (Number((arrows & more) > 0) - Number((arrows & less) > 0));
    const [across, down, { x, y }] = [way(PAD.left, PAD.right), way(PAD.up, PAD.down), this.here()];
    const to = ontoMap({ x: x + across, y: y + down });
    if (editor.anchor()) editor.drag(to, grip);
    else editor.nudge(across, down);
    this.isStill = false;
    viewport.canvas.focus();
    viewport.reveal(to);
    this.aim(to);
  }

  private aim(at: Point): void {
    this.desk.aim(at);
    this.isKeyed = true;
  }

  private press(grip: Grip): void {
    const { editor } = this.desk;
    this.aim(this.here());
    this.isStill = true;
    if (editor.anchor()) editor.release();
    else if (editor.drawing().patch) editor.deselect();
    else editor.press(this.here(), grip);
  }

  /** A shape that has only been begun waits for a second press. */
  private lift(): void {
    const { editor } = this.desk;
    if (editor.anchor() && !(editor.tool.spans && this.isStill)) editor.release();
  }

  private commandOf(event: KeyboardEvent): (() => unknown) | undefined {
    const { editor, viewport, play, leave, help } = this.desk;
    // On a layout with no Latin letters, a key goes by its place.
    const key = /^[ -~]+$/.test(event.key) ? event.key.toLowerCase() : event.code.replace("Key", "").toLowerCase();
    if (event.ctrlKey || event.metaKey) {
      const chords: Partial<Record<string, () => unknown>> = {
        z: event.shiftKey ? editor.redo : editor.undo,
        y: editor.redo,
        a: editor.selectAll,
        c: editor.copy,
        x: editor.cut,
        d: editor.duplicate,
        0: viewport.fit,
        // Every stroke is saved already.
        s: () => undefined,
      };
      // With nothing of its own to paste, it lets the browser paste a picture.
      if (key === "v") return editor.paste(this.here()) ? () => undefined : undefined;
      return chords[key];
    }
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
    const tool = TOOLS.find(({ keys }) => key.length === 1 && keys.includes(key));
    const isBusy = editor.anchor() !== undefined;
    const singles: Partial<Record<string, () => unknown>> = {
      e: editor.setPaint.bind(editor, GROUND),
      v: editor.toggleMirror,
      h: editor.flip,
      delete: editor.erase,
      backspace: editor.erase,
      escape: isBusy ? editor.undo : editor.drawing().patch ? editor.deselect : leave,
      "+": () => { viewport.zoomBy(ZOOM_STEP, this.here()); },
      "=": () => { viewport.zoomBy(ZOOM_STEP, this.here()); },
      "-": () => { viewport.zoomBy(1 / ZOOM_STEP, this.here()); },
      "?": help,
      p: play,
    };
    if (event.altKey || (event.repeat && !"+=-".includes(key))) return undefined;
    if (digit) return editor.setPaint.bind(editor, (Number(digit) + HERO) % (HERO + 1));
    return tool ? editor.setTool.bind(editor, tool) : singles[key];
  }
}

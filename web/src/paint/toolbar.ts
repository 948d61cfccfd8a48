// Paint's buttons. Each is made once, so that it keeps the focus.

import { topDialog } from "../dialog";
import { button, make, part } from "../dom";
import { BLOCKS } from "../sheet";
import { type Desk, ZOOM_STEP } from "./shortcuts";
import type { Swatch } from "./swatches";
import { TOOLS } from "./tools";

/** It takes the colour of the button's words. */
function icon(picture: string): SVGElement {
  const rows = picture.split(" ");
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag)) as [SVGElement, SVGElement];
  const pixels = rows.flatMap((row, y) => Array.from(row, (pixel, x) => (pixel === "#" ? `M${String(x)} ${String(y)}h1v1h-1z` : "")));
  path.setAttribute("d", pixels.join(""));
  svg.setAttribute("viewBox", `0 0 ${String(rows.length)} ${String(rows.length)}`);
  svg.append(path);
  return svg;
}

const setPressed = (element: Element | undefined, isPressed: boolean) => element?.setAttribute("aria-pressed", String(isPressed));

export class Toolbar {
  constructor(private readonly desk: Desk) {
    const tools = TOOLS.map((tool) => this.choice(tool.name, tool.keys, icon(tool.icon), () => { desk.editor.setTool(tool); }));
    part("tools").append(...tools);
    for (const [id, command] of Object.entries({ undo: "undo", redo: "redo", mirror: "toggleMirror", copy: "duplicate", flip: "flip", erase: "erase", "put-down": "deselect" } as const)) {
      part(id).onclick = () => {
        desk.editor[command]();
      };
    }
    for (const [id, factor] of Object.entries({ "zoom-in": ZOOM_STEP, "zoom-out": 1 / ZOOM_STEP })) {
      part(id).onclick = () => {
        desk.viewport.zoomBy(factor);
      };
    }
    part("paint-help").onclick = desk.help;
    part("paint-play").onclick = desk.play;
    part("paint-leave").onclick = desk.leave;
    // After a click the keys are the canvas's again, or Enter would press the button and not the pen.
    part("easel").addEventListener("click", ({ detail }) => {
      if (detail > 0 && !topDialog()) desk.viewport.canvas.focus();
    });
  }

  offer(swatches: Swatch[]): void {
    const choices = swatches.map(({ name, picture }, paint) => this.choice(name, String((paint + 1) % 10), picture(), () => { this.desk.editor.setPaint(paint); }));
    part("paints").replaceChildren(...choices);
  }

  show(): void {
    const { editor, cursor } = this.desk;
    const [{ patch }, anchor, at] = [editor.drawing(), editor.anchor(), cursor()];
    TOOLS.forEach((tool, nth) => {
      setPressed(part("tools").children[nth], tool === editor.tool);
      part("tools").children[nth]?.toggleAttribute("hidden", tool.isForIslands === true && editor.isFrog);
    });
    setPressed(part("mirror"), editor.isMirrored);
    [...part("paints").children].forEach((choice, paint) => setPressed(choice, paint === editor.paint));
    part("undo").setAttribute("aria-disabled", String(!editor.history.canUndo()));
    part("redo").setAttribute("aria-disabled", String(!editor.history.canRedo()));
    const hasSelection = patch !== undefined && !anchor;
    if (!hasSelection && part("selection").contains(document.activeElement)) this.desk.viewport.canvas.focus();
    part("selection").hidden = !hasSelection;
    const span = anchor && at && [at.x - anchor.x, at.y - anchor.y].map((length) => Math.abs(length) + 1).join(" x ");
    const figure = part("paints").children[editor.paint]?.textContent.toLowerCase() ?? "";
    const hint = editor.paint < BLOCKS || editor.tool.spans ? editor.tool.hint : `Tap where the ${figure} goes.`;
    part("hint").textContent = hasSelection ? "Drag it to move it." : span && editor.tool.spans ? span : hint;
  }

  private choice(name: string, keys: string, picture: Element, choose: () => void): HTMLElement {
    const key = keys.charAt(0).toUpperCase();
    const element = Object.assign(button("", choose), { title: `${name} (${key})` });
    picture.setAttribute("aria-hidden", "true");
    element.setAttribute("aria-keyshortcuts", key);
    element.append(picture, make("span", {}, name));
    return element;
  }
}

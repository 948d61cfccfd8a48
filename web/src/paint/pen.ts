// The mouse, a stylus and fingers on the easel. One draws, and two zoom and pan.

import type { Point } from "../sheet";
import type { Editor, Grip } from "./editor";
import type { Viewport } from "./viewport";

const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];
/** Pixels of the wheel that double the zoom. A pinch on a touchpad comes as the wheel with Ctrl, in much smaller steps. */
const WHEEL = { plain: 300, pinch: 70, line: 30 };
/** A second finger that comes this soon was meant with the first, whose stroke is then taken back. */
const TOGETHER_MS = 400;
const SLIP = { ms: 500, pixels: 30 };

export interface Surface {
  editor: Editor;
  viewport: Viewport;
  /** The tile that is pointed at. */
  aim: (at: Point | undefined) => void;
  /** Space is held. */
  isPanning: () => boolean;
}

type Place = Pick<PointerEvent, "clientX" | "clientY">;

export const gripOf = (event: MouseEvent | KeyboardEvent): Grip => ({ isEven: event.shiftKey, isCopying: event.altKey || event.ctrlKey || event.metaKey });

function middleOf(places: Place[]): Place & { spread: number } {
  const [one = { clientX: 0, clientY: 0 }, other = one] = places;
  const spread = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
  return { clientX: (one.clientX + other.clientX) / 2, clientY: (one.clientY + other.clientY) / 2, spread };
}

export function followPen(surface: Surface): void {
  const { viewport } = surface;
  const { canvas } = viewport;
  const down = new Map<number, Place>();
  let [isMoving, began] = [false, 0];
  /** The place in the world that stays between the fingers. */
  let held: Point | undefined;
  const tileUnder = (place: Place) => {
    const { x, y } = viewport.placeOf(place);
    return { x: Math.floor(x), y: Math.floor(y) };
  };

  // The second half of a double tap on the button that opened Paint would land here.
  let opening: MouseEvent | undefined;
  addEventListener("click", (event) => (opening = canvas.clientWidth === 0 ? event : undefined), { capture: true });
  const isSlip = (event: PointerEvent) => opening && event.timeStamp - opening.timeStamp < SLIP.ms && middleOf([opening, event]).spread < SLIP.pixels;
  // Or Chromium takes a quick stroke for a fling, and the next tap on a button only stops that.
  canvas.addEventListener("touchstart", (event) => { event.preventDefault(); }, { passive: false });

  canvas.onpointerdown = (event) => {
    if (isSlip(event)) return;
    canvas.setPointerCapture(event.pointerId);
    canvas.focus();
    // A pointer whose end was never heard of must not count as a second finger.
    if (event.isPrimary) down.clear();
    down.set(event.pointerId, event);
    isMoving = down.size > 1 || event.button === MIDDLE_BUTTON || surface.isPanning();
    if (!isMoving) surface.editor.press(tileUnder(event), { ...gripOf(event), erases: event.button === RIGHT_BUTTON });
    else if (event.timeStamp - began < TOGETHER_MS) surface.editor.cancel();
    else surface.editor.release();
    [began, held] = [event.timeStamp, undefined];
  };
  canvas.onpointermove = (event) => {
    const before = middleOf([...down.values()]);
    if (down.has(event.pointerId)) down.set(event.pointerId, event);
    if (isMoving && down.has(event.pointerId)) {
      const now = middleOf([...down.values()]);
      held ??= viewport.placeOf(before);
      if (before.spread > 0) viewport.zoomBy(now.spread / before.spread);
      viewport.panBy(held.x - viewport.placeOf(now).x, held.y - viewport.placeOf(now).y);
      return;
    }
    if (down.has(event.pointerId)) surface.editor.drag(tileUnder(event), gripOf(event));
    surface.aim(tileUnder(event));
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => {
    held = undefined;
    if (down.delete(event.pointerId) && !isMoving) surface.editor.release();
  };
  canvas.onpointerleave = () => {
    surface.aim(undefined);
  };
  canvas.oncontextmenu = () => false;
  canvas.onwheel = (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL.line);
    viewport.zoomBy(2 ** (-pixels / (event.ctrlKey && Math.abs(pixels) < WHEEL.pinch ? WHEEL.pinch : WHEEL.plain)), viewport.placeOf(event));
  };
}

// The mouse, and a finger on the game. A touch that begins anywhere else is the touch pad's, and never the pointer.

import { Latch } from "./latch";
import { SCREEN } from "./wasm4";

const MOUSE_BUTTONS = 0b111;

export class Pointer {
  private at = { x: 0, y: 0 };
  private readonly buttons = new Latch();
  /** The latest to come down on the game. */
  private finger: number | undefined;

  constructor(private readonly canvas: HTMLCanvasElement) {
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
      addEventListener(type, this.onMouse);
      // A touch's events all go to where it began.
      canvas.addEventListener(type, this.onTouch);
    }
  }

  take = () => ({ ...this.at, mouse: this.buttons.take() });

  release(): void {
    this.buttons.clear();
  }

  private readonly onMouse = (event: PointerEvent) => {
    if (event.pointerType === "touch") return;
    document.body.classList.remove("keyed");
    this.follow(event);
  };

  private readonly onTouch = (event: PointerEvent) => {
    if (event.pointerType !== "touch") return;
    // The touch pad would take any touch near it.
    event.stopPropagation();
    if (event.type === "pointerdown") this.finger = event.pointerId;
    if (event.pointerId === this.finger) this.follow(event);
  };

  private follow({ type, clientX, clientY, buttons }: PointerEvent): void {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const pixel = (share: number) => ((SCREEN * share) << 16) >> 16;
    // A cancelled pointer has no place.
    if (type !== "pointercancel") this.at = { x: pixel((clientX - left) / width), y: pixel((clientY - top) / height) };
    this.buttons.set(buttons & MOUSE_BUTTONS);
  }
}

/** Keeps what is done on a part of the page from the game and the touch pad. */
export function shield(element: HTMLElement): void {
  for (const type of ["pointerdown", "pointermove"]) {
    element.addEventListener(type, (event) => {
      event.stopPropagation();
    });
  }
}

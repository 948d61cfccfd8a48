// Each card's picture of its world. Only those near the window hold pixels, so a long shelf costs no more than a short one.

import { make } from "./dom";
import { drawnBriefly, PIXELS } from "./sheet";

/** Two to a CSS pixel. */
const THUMBNAIL = 300;

export class Thumbnails {
  private readonly worlds = new WeakMap<Element, () => Uint8ClampedArray<ArrayBuffer>>();
  private readonly whole = make("canvas", { width: PIXELS, height: PIXELS });
  private readonly observer: IntersectionObserver;

  constructor(scroller: HTMLElement) {
    const follow = (changes: IntersectionObserverEntry[]) => {
      for (const { target, isIntersecting } of changes) this.show(target as HTMLCanvasElement, isIntersecting);
    };
    this.observer = new IntersectionObserver(follow, { root: scroller, rootMargin: "300px" });
  }

  of(disk: Uint8Array, options: number): HTMLCanvasElement {
    const canvas = make("canvas", { width: 1, height: 1, role: "img", ariaLabel: "Map" });
    this.worlds.set(canvas, () => drawnBriefly(disk, options, { keepsSecrets: true }));
    this.observer.observe(canvas);
    return canvas;
  }

  forget(card: HTMLElement): void {
    for (const canvas of card.querySelectorAll("canvas")) this.observer.unobserve(canvas);
  }

  private show(canvas: HTMLCanvasElement, isNear: boolean): void {
    const pixels = isNear ? this.worlds.get(canvas)?.() : undefined;
    canvas.width = canvas.height = pixels?.length ? THUMBNAIL : 1;
    if (!pixels?.length) return;
    this.whole.getContext("2d")?.putImageData(new ImageData(pixels, PIXELS), 0, 0);
    canvas.getContext("2d")?.drawImage(this.whole, 0, 0, THUMBNAIL, THUMBNAIL);
  }
}

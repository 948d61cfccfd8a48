// The window onto the world: where it is zoomed and panned to, and what is drawn in it.

import { clamp } from "../clamp";
import { make } from "../dom";
import { PIXELS, type Point, SIDE, TILE } from "../sheet";
import type { Box } from "./drawing";

/** In CSS pixels a tile. */
const LARGEST = 72;
const SMALLEST_GRID = 9;
const MARGIN = 4;
const GRID_EVERY = 5;
const [LIGHT, DARK] = ["#fbf1c7", "#141726"];

export interface Marks {
  cursor?: Point | undefined;
  selection?: Box | undefined;
  isMirrored: boolean;
}

export class Viewport {
  /** The tile in the window's middle, with its fraction. */
  private middle: Point = { x: SIDE / 2, y: SIDE / 2 };
  /** Over the scale at which the whole world fits, so that it still fits when the window changes. */
  private zoom = 1;
  private marks: Marks = { isMirrored: false };
  private readonly world = make("canvas", { width: PIXELS, height: PIXELS });

  constructor(readonly canvas: HTMLCanvasElement) {
    new ResizeObserver(this.draw).observe(canvas);
  }

  show(marks: Marks, pixels?: Uint8ClampedArray<ArrayBuffer>): void {
    if (pixels) this.world.getContext("2d")?.putImageData(new ImageData(pixels, PIXELS), 0, 0);
    this.marks = marks;
    this.draw();
  }

  /** With its fraction. */
  placeOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const [{ left, top, width, height }, scale] = [this.canvas.getBoundingClientRect(), this.scale()];
    return { x: this.middle.x + (clientX - left - width / 2) / scale, y: this.middle.y + (clientY - top - height / 2) / scale };
  }

  /** `around` stays where it is in the window. */
  zoomBy(factor: number, around = this.middle): void {
    const zoom = clamp(this.zoom * factor, 1, Math.max(1, LARGEST / this.fitting()));
    const kept = 1 - this.zoom / zoom;
    this.zoom = zoom;
    this.panBy((around.x - this.middle.x) * kept, (around.y - this.middle.y) * kept);
  }

  middleTile = (): Point => ({ x: Math.floor(this.middle.x), y: Math.floor(this.middle.y) });

  fit = () => {
    this.zoomBy(0);
  };

  /** In tiles. */
  panBy(across: number, down: number): void {
    this.middle = { x: this.middle.x + across, y: this.middle.y + down };
    this.draw();
  }

  reveal({ x, y }: Point): void {
    const beyond = (at: number, reach: number) => at - clamp(at, -reach + 1, reach - 1);
    this.panBy(beyond(x + 0.5 - this.middle.x, this.reach().x), beyond(y + 0.5 - this.middle.y, this.reach().y));
  }

  private fitting = () => Math.max(1, (Math.min(this.canvas.clientWidth, this.canvas.clientHeight) - 2 * MARGIN) / SIDE);
  private scale = () => this.zoom * this.fitting();
  /** The tiles from the window's middle to its edges. */
  private reach = () => ({ x: this.canvas.clientWidth / 2 / this.scale(), y: this.canvas.clientHeight / 2 / this.scale() });

  private readonly draw = () => {
    const { canvas } = this;
    const [width, height] = [Math.round(canvas.clientWidth * devicePixelRatio), Math.round(canvas.clientHeight * devicePixelRatio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d");
    if (!context || width === 0) return;
    // The island never leaves the window.
    const kept = (at: number, reach: number) => (2 * reach >= SIDE ? SIDE / 2 : clamp(at, reach - 1, SIDE - reach + 1));
    this.middle = { x: kept(this.middle.x, this.reach().x), y: kept(this.middle.y, this.reach().y) };

    const scale = this.scale() * devicePixelRatio;
    const across = (x: number) => Math.round(width / 2 + (x - this.middle.x) * scale);
    const down = (y: number) => Math.round(height / 2 + (y - this.middle.y) * scale);
    const [left, top, side, thin] = [across(0), down(0), Math.round(SIDE * scale), Math.max(1, Math.round(devicePixelRatio))];
    context.clearRect(0, 0, width, height);
    // Under two pixels to one of the art's, the uneven ones would show.
    context.imageSmoothingEnabled = scale < 2 * TILE && Math.abs(scale - TILE) > 0.01;
    context.drawImage(this.world, left, top, side, side);

    for (let line = 1; line < SIDE; line++) {
      if (line % GRID_EVERY !== 0 && this.scale() < SMALLEST_GRID) continue;
      context.fillStyle = line % GRID_EVERY === 0 ? "#6a6f8058" : "#6a6f8024";
      context.fillRect(across(line), top, 1, side);
      context.fillRect(left, down(line), side, 1);
    }
    const outline = (box: Box, dashes: number[]) => {
      for (const [color, pattern, thickness] of [[DARK, [], 4], [LIGHT, dashes, 2]] as const) {
        Object.assign(context, { strokeStyle: color, lineWidth: thickness * thin }).setLineDash(pattern);
        context.strokeRect(across(box.x), down(box.y), across(box.x + box.width) - across(box.x), down(box.y + box.height) - down(box.y));
      }
    };
    const { cursor, selection, isMirrored } = this.marks;
    if (isMirrored) {
      context.fillStyle = LIGHT;
      for (let y = 0; y < SIDE; y++) context.fillRect(across(SIDE / 2) - thin, down(y + 0.25), 2 * thin, scale / 2);
    }
    if (selection) outline(selection, [5 * thin, 5 * thin]);
    if (cursor) outline({ ...cursor, width: 1, height: 1 }, []);
  };
}

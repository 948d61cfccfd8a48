// Moving the focus by directions. Up and down take a card or a line of settings as one step, and left and right stay in it.

import { PAD } from "./replay";

const GROUP = ".world, .setting, .palette, .choices";

/** What can have the focus now, in order. */
export function stopsIn(root: HTMLElement): HTMLElement[] {
  const isUnfolded = (stop: HTMLElement) => stop.tagName === "SUMMARY" || !stop.closest("details:not([open])");
  return [...root.querySelectorAll<HTMLElement>("button, summary, input")].filter((stop) => isUnfolded(stop) && stop.getClientRects().length > 0);
}

const groupOf = (stop: HTMLElement) => stop.closest(GROUP) ?? stop;

function beside<Item>(items: Item[], item: Item | undefined, step: number): Item | undefined {
  const at = items.findIndex((each) => each === item);
  return items.at(at < 0 ? Math.min(step, 0) : (at + step) % items.length);
}

export function moveFocus(stops: HTMLElement[], direction: number): void {
  const step = direction & (PAD.down | PAD.right) ? 1 : -1;
  const within = (group: Element | undefined) => stops.filter((stop) => groupOf(stop) === group);
  const from = stops.find((stop) => stop === document.activeElement);
  const here = from && groupOf(from);
  if (from && here !== from && !(direction & (PAD.up | PAD.down))) {
    beside(within(here), from, step)?.focus();
    return;
  }
  const next = beside([...new Set(stops.map(groupOf))], here, step);
  // Neighbours in one list or table have the same columns.
  const column = from && next?.parentElement === here?.parentElement ? within(here).indexOf(from) : 0;
  next?.scrollIntoView({ block: "nearest" });
  (within(next)[column] ?? within(next)[0])?.focus();
}

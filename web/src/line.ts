// The quiet line: news that needs no answer, and never stops the game.

import { button, part } from "./dom";

/** Long enough to read, and to reach its button. */
const SHOWN_MS = 12_000;

export interface Line {
  words: string;
  offer?: [label: string, act: () => unknown];
}

let passing: Line | undefined;
let standing: Line | undefined;
let timer: number | undefined;

function draw(): void {
  const [element, { words = "", offer } = {}] = [part("line"), passing ?? standing];
  if ((element.firstChild?.textContent ?? "") === words) return;
  element.replaceChildren(...(words ? [words] : []), ...(offer ? [button(...offer)] : []));
}

/** For a while, in place of the one that stands. */
export function say(line: Line | undefined, shownMs = SHOWN_MS): void {
  passing = line;
  clearTimeout(timer);
  if (line) timer = window.setTimeout(say, shownMs, undefined);
  draw();
}

/** For as long as it is true. */
export function stand(line: Line | undefined): void {
  standing = line;
  draw();
}

// An island by its number: today's, a typed one, or a link's.

import { ask, tell } from "./dialog";
import { worldIn } from "./disk";
import { make, part } from "./dom";
import { pageAddress } from "./link";
import type { Shelf } from "./shelf";
import { fromStored } from "./storage";

const ISLANDS = 0x1_0000;
const PREFIX = "#island=";
const DAY_MS = 24 * 60 * 60 * 1000;
/** It is odd, so no island comes twice in 179 years. Players compare results by it, so it never changes. */
const STRIDE = 40_503;
const LONGEST_QUOTE = 20;

export const todaysIsland = (now: number) => (Math.floor(now / DAY_MS) * STRIDE) % ISLANDS;

export const linkToIsland = (island: number) => pageAddress() + PREFIX + String(island);
export const isIslandLink = (fragment: string) => fragment.startsWith(PREFIX.slice(0, -1));

/** As people write one: with spaces round it, a # before it, or a mark at the thousands. */
export function readIsland(text: string): number | undefined {
  const [, digits] = /^#?(\d+|\d{1,2}[ ,.']\d{3})$/.exec(text.normalize("NFKC").trim()) ?? [];
  const island = Number(digits?.replace(/\D/, ""));
  return island < ISLANDS ? island : undefined;
}

export interface Traveller {
  shelf: Shelf;
  begin: (island: number) => void;
  play: (key: string) => void;
}

export class Islands {
  constructor(private readonly traveller: Traveller) {
    part("today").onclick = () => void this.go(todaysIsland(Date.now()), { isAsked: true });
    part("by-number").onclick = () => void this.askForNumber();
  }

  async follow(fragment: string): Promise<void> {
    const text = fragment.slice(PREFIX.length);
    const island = readIsland(text);
    await (island === undefined ? tell(refusal(text)) : this.go(island, { isAsked: false }));
  }

  private async askForNumber(): Promise<void> {
    const input = make("input", { inputMode: "numeric", ariaLabel: "Island" });
    let words = "Which island? An Adventure's map shows its number.";
    while ((await ask(words, ["Cancel", "Play it"], { input })) !== "Cancel") {
      const island = readIsland(input.value);
      if (island !== undefined) return this.go(island, { isAsked: true });
      words = refusal(input.value);
    }
  }

  private async go(island: number, { isAsked }: { isAsked: boolean }): Promise<void> {
    const { shelf, begin, play } = this.traveller;
    const known = shelf.entries().find(({ latest }) => {
      const world = worldIn(fromStored(latest.disk));
      return world?.mode === "Adventure" && world.number === island;
    });
    if (known) {
      const answer = await ask(`You already have island ${String(island)}, as "${known.name}".`, ["Later", "Start a second one", "Play it"]);
      if (answer === "Play it") play(known.key);
      if (answer === "Start a second one") begin(island);
    } else if (isAsked || (await ask(`This link starts an Adventure on island ${String(island)}.`, ["Later", "Play it"])) === "Play it") {
      begin(island);
    }
  }
}

function refusal(text: string): string {
  const quote = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text;
  return `There is no island "${quote}". Islands have the whole numbers from 0 to ${String(ISLANDS - 1)}.`;
}

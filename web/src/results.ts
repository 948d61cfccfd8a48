// How each finished Adventure went, and the best of them.

import { difficulties, type Progress, progressOf } from "./disk";
import { fromStored, type Stored } from "./storage";

/** What the shelf has seen of an Adventure, and its save can't say. */
export interface Feats {
  /** The gentlest difficulty at which one of the quest's raids was won. */
  hardness: number;
  /** How many it took. */
  days?: number;
}

export interface Result {
  island: number;
  difficulty: string;
  days: number;
  raids: number;
}

/** An island takes a while to generate, and the shelf asks about every world after each save. */
const known = new Map<Stored, Progress | null>();
const MOST_KNOWN = 4000;

export function progressIn(disk: Stored): Progress | null {
  if (known.size > MOST_KNOWN) known.clear();
  if (!known.has(disk)) known.set(disk, progressOf(fromStored(disk)));
  return known.get(disk) ?? null;
}

export const isWinning = (before: Stored, after: Stored) => progressIn(before)?.isWon === false && progressIn(after)?.isWon === true;

/** The game saves as the beacon is lit, so the save `before` a raid's dawn has that raid's difficulty. */
export function featsAfter(feats: Feats | undefined, before: Stored, after: Stored): Feats | undefined {
  const [was, is] = [progressIn(before), progressIn(after)];
  if (!was || !is || was.isWon || is.raids <= was.raids) return feats;
  return { hardness: Math.min(feats?.hardness ?? Infinity, was.hardness), ...(is.isWon && { days: is.nights }) };
}

/** One that was won elsewhere has only its save to go by. */
export function resultOf({ latest, feats }: { latest: { disk: Stored }; feats?: Feats | undefined }): Result | undefined {
  const progress = progressIn(latest.disk);
  if (!progress?.isWon) return undefined;
  const { island, raids, hardness, nights } = progress;
  return { island, raids, difficulty: difficulties()[feats?.hardness ?? hardness] ?? "", days: Math.max(1, feats?.days ?? nights) };
}

const counted = (count: number, what: string) => `${String(count)} ${what}${count === 1 ? "" : "s"}`;

export const spellResult = ({ difficulty, days, raids }: Result) => `${difficulty}. Won in ${counted(days, "day")}, with ${counted(raids, "raid")} held.`;

/** A line for each difficulty that has been won: the fewest days, and the most raids. */
export function bestsOf(results: Result[]): string[] {
  return difficulties().flatMap((name) => {
    const won = results.filter(({ difficulty }) => difficulty === name).sort((one, other) => one.days - other.days);
    const raids = Math.max(...won.map((result) => result.raids));
    return won[0] ? `${name}: ${counted(won[0].days, "day")} on island ${String(won[0].island)}, and ${counted(raids, "raid")} held` : [];
  });
}

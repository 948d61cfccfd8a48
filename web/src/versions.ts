// Which of a world's earlier saves are worth keeping.

import type { Stored } from "./storage";

const MOST_EARLIER = 4;
/** Earlier versions are at least this far apart. */
const LEAST_GAP_MS = 5 * 60 * 1000;

export interface Version {
  /** Milliseconds since 1970. */
  time: number;
  disk: Stored;
}

/** `earlier` has the newest first. */
export const isSpaced = (version: Version, earlier: Version[]) => version.time - (earlier[0]?.time ?? -Infinity) >= LEAST_GAP_MS;

/** With `version` first. If they are then too many, the one goes that leaves the smallest gap for its age. */
export function withVersion(version: Version, earlier: Version[]): Version[] {
  const [all, now] = [[version, ...earlier.filter(({ disk }) => disk !== version.disk)], Date.now()];
  if (all.length <= MOST_EARLIER) return all;
  const gaps = all.slice(2).map((older, at) => ((all[at]?.time ?? now) - older.time) / (now - older.time + 1));
  const dropped = 1 + gaps.indexOf(Math.min(...gaps));
  return all.filter((_, at) => at !== dropped);
}

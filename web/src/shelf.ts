// Every world that was ever saved. Each has a key of its own, so that two tabs never write over each other's.

import { examine } from "./disk";
import { fromStored, readAll, type Stored } from "./storage";

const PREFIX = "campcraft-world-";
export const LONGEST_NAME = 40;
const MOST_VERSIONS = 5;
/** Earlier versions are at least this far apart. */
const LEAST_GAP_MS = 5 * 60 * 1000;

export interface Version {
  /** Milliseconds since 1970. */
  time: number;
  disk: Stored;
}

export interface Entry {
  key: string;
  name: string;
  latest: Version;
  /** The newest first. */
  earlier: Version[];
}

const isVersion = (it: Partial<Version> | null | undefined) => typeof it?.time === "number" && typeof it.disk === "string";

/** What other code has left under our prefix is passed over, and stays. */
function parse([key, json]: [string, string]): Entry[] {
  try {
    const entry = { ...(JSON.parse(json) as Entry), key };
    return typeof entry.name === "string" && [entry.latest, ...entry.earlier].every(isVersion) ? [entry] : [];
  } catch {
    return [];
  }
}

/** The most recently saved first. */
export const entries = (): Entry[] =>
  readAll(PREFIX)
    .flatMap(parse)
    .sort((a, b) => b.latest.time - a.latest.time);

export const find = (key: string | undefined) => entries().find((entry) => entry.key === key);

export const holds = (entry: Entry, disk: Stored) => [entry.latest, ...entry.earlier].some((it) => it.disk === disk);

/** Throws if the browser refuses. */
export function put({ key, ...entry }: Entry): Entry {
  localStorage.setItem(key, JSON.stringify(entry));
  return { key, ...entry };
}

export function remove(entry: Entry): void {
  localStorage.removeItem(entry.key);
}

export function modeOf(disk: Stored): string {
  const contents = examine(fromStored(disk));
  return contents.holds === "world" ? contents.mode : "Unreadable";
}

/** Adds a world of its own, under `wanted` or else its mode, with a number after it if that name is taken. */
export function add(disk: Stored, wanted = modeOf(disk)): Entry {
  const [stem, taken] = [wanted.slice(0, LONGEST_NAME), entries().map((entry) => entry.name)];
  let name = stem;
  for (let count = 2; taken.includes(name); count++) name = `${stem} ${String(count)}`;
  const key = PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");
  return put({ key, name, latest: { time: Date.now(), disk }, earlier: [] });
}

export function addVersion(entry: Entry, disk: Stored): Entry {
  const now = Date.now();
  const isSpaced = entry.latest.time - (entry.earlier[0]?.time ?? -Infinity) >= LEAST_GAP_MS;
  const earlier = isSpaced && entry.latest.disk !== disk ? [entry.latest, ...entry.earlier] : entry.earlier;
  return put({ ...entry, latest: { time: now, disk }, earlier: thinned(earlier, now) });
}

/** Drops the version that leaves the smallest gap for its age, so that the gaps widen into the past. */
function thinned(earlier: Version[], now: number): Version[] {
  if (earlier.length < MOST_VERSIONS) return earlier;
  const gaps = earlier.slice(2).map((older, at) => ((earlier[at]?.time ?? now) - older.time) / (now - older.time));
  const dropped = 1 + gaps.indexOf(Math.min(...gaps));
  return earlier.filter((_, at) => at !== dropped);
}

// A recording as one file. Its starting disk and its cart's number are in comments, so `make replay` reads it like any other.

import { DISK_BYTES } from "./disk";
import { readDisk, spellDisk } from "./link";
import { Recording } from "./recording";
import { lineOf, MOST_FRAMES, readReplay } from "./replay";

export const LARGEST_REPLAY = 64 * 1024 * 1024;
export const [INPUTS_FILE, DISK_FILE] = ["campcraft.replay", "campcraft-start.disk"];
/** One for each frame, and some to spare for remarks. */
const MOST_LINES = 1_500_000;
/** The notes come first, and a disk is the longest of them. */
const HEAD = 4 * DISK_BYTES;

const spellCart = (id: number) => (id >>> 0).toString(16).padStart(8, "0");

export function fileOf({ disk, frames, runs }: Recording, cart: number): string {
  const notes = [
    `# Drop this file on the Campcraft page, or: make replay FILE=${INPUTS_FILE} DISK=${DISK_FILE}`,
    `# cart ${spellCart(cart)}`,
    `# disk ${spellDisk(disk)}`,
    ...(frames === MOST_FRAMES ? ["# Play went on after this, the longest replay."] : []),
  ];
  return [...notes, ...runs.map(lineOf), ""].join("\n");
}

/** Reading every line takes seconds, so one that is too long is found by its numbers alone. */
function excessIn(text: string): string | undefined {
  let [lines, frames] = [0, 0];
  for (const [, count = ""] of text.matchAll(/[ \t+]*(\d*)[^\r\n]*(?:\r\n?|\n|$)/gy)) {
    if (++lines > MOST_LINES) return `a replay has at most ${MOST_LINES.toLocaleString("en")} lines`;
    if ((frames += Number(count)) > MOST_FRAMES) return `a replay lasts at most ${MOST_FRAMES.toLocaleString("en")} frames`;
  }
  return undefined;
}

/** `doubt` says why it may not show what was played. A string completes "It can't be opened:". */
export function recordingIn(text: string, cart: number, diskBeside?: Uint8Array): { recording: Recording; doubt: string } | string {
  const note = (name: string) => new RegExp(String.raw`^\s*#\s*${name}[ \t]+([\w-]{8,})\s*$`, "m").exec(text.slice(0, HEAD))?.[1];
  const [code, itsCart] = [note("disk"), note("cart")];
  const disk = code === undefined ? (diskBeside ?? new Uint8Array()) : readDisk(code);
  if (!disk) return "its starting disk was cut or altered";
  const excess = excessIn(text);
  if (excess) return excess;
  try {
    const recording = Recording.of(disk, readReplay(text).runs);
    if (recording.frames === 0) return "it holds no play";
    const rules = itsCart ? "It was recorded with another version of Campcraft" : "It doesn't say which version of Campcraft recorded it";
    const doubts = [
      itsCart === spellCart(cart) ? "" : `${rules}. If the rules differ, the play will go astray.`,
      code === undefined && !diskBeside ? "It has no starting disk, so it starts with none. If it came with one, open the two together." : "",
    ];
    return { recording, doubt: doubts.join(" ").trim() };
  } catch (error) {
    return (error as Error).message;
  }
}

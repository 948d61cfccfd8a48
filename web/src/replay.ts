// The replay format, read and written. `tools/replay/cases.json` holds it to the same results as the reader in Rust.

export const PAD = { x: 1, z: 2, left: 16, right: 32, up: 64, down: 128 } as const;
export const MOST_FRAMES = 1_460_000;
const MOST_SHOTS = 2000;
const LONGEST_NAME = 251;
const LONGEST_EXCERPT = 32;
const LETTERS = new Map<string, number>(Object.entries({ X: PAD.x, Z: PAD.z, L: PAD.left, R: PAD.right, U: PAD.up, D: PAD.down }));

export interface Input {
  pad: number;
  secondPad: number;
  x: number;
  y: number;
  mouse: number;
}

export const IDLE: Input = { pad: 0, secondPad: 0, x: 0, y: 0, mouse: 0 };

/** Frames with the same input. */
export interface Run extends Input {
  frames: number;
}

export interface Replay {
  runs: Run[];
  /** Each with the number of frames before it. */
  shots: { name: string; frame: number }[];
}

export function* inputsOf(runs: Run[]): Generator<Input, void> {
  for (const run of runs) for (let frame = 0; frame < run.frames; frame++) yield run;
}

export function lineOf({ frames, pad, secondPad, x, y, mouse }: Run): string {
  const spell = (bits: number) => [...LETTERS].flatMap(([letter, bit]) => (bits & bit ? letter : [])).join("") || "-";
  return [frames, secondPad ? `${spell(pad)}/${spell(secondPad)}` : spell(pad), x, y, mouse].join(" ");
}

/** Throws at the first bad line, with its number. */
export function readReplay(text: string): Replay {
  const replay: Replay = { runs: [], shots: [] };
  let [frame, number] = [0, 0];
  for (const [, code = "", comment = ""] of text.matchAll(/([^#\r\n]*)#?([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    number++;
    try {
      const [run, name] = [runOf(code, replay.runs.at(-1) ?? IDLE), shotOf(comment)];
      if (run) replay.runs.push(run);
      frame += run?.frames ?? 0;
      if (name !== undefined) replay.shots.push({ name, frame });
      if (frame > MOST_FRAMES) refuse(`a replay lasts at most ${String(MOST_FRAMES)} frames`);
      if (replay.shots.length > MOST_SHOTS) refuse(`a replay takes at most ${String(MOST_SHOTS)} shots`);
    } catch (cause) {
      throw new Error(`line ${String(number)}: ${(cause as Error).message}`, { cause });
    }
  }
  return replay;
}

function refuse(cause: string): never {
  throw new Error(cause);
}

const quoted = (word: string) => `\`${word.slice(0, LONGEST_EXCERPT)}${word.length > LONGEST_EXCERPT ? "..." : ""}\``;

function runOf(code: string, before: Input): Run | undefined {
  if (code.includes("\0")) refuse("this is not UTF-8 text (UTF-16, perhaps): save it as UTF-8");
  // A sixth word is enough to refuse the line. A byte order mark counts as white space.
  const words = code.trim().split(/\s+/, 6);
  const [frames = "", pads = "", x = String(before.x), y = String(before.y), mouse = "0"] = words;
  if (frames === "") return undefined;
  if (![2, 4, 5].includes(words.length)) refuse("expected FRAMES BUTTONS [MOUSE_X MOUSE_Y MOUSE_BUTTONS]");
  const numbers = {
    frames: whole(frames, "FRAMES", 0, 2 ** 32),
    x: whole(x, "MOUSE_X", -(2 ** 15), 2 ** 15),
    y: whole(y, "MOUSE_Y", -(2 ** 15), 2 ** 15),
    mouse: whole(mouse, "MOUSE_BUTTONS", 0, 2 ** 8),
  };
  if (numbers.mouse > 0b111) refuse(`MOUSE_BUTTONS can't be \`${String(numbers.mouse)}\`: add 1 left, 2 right, 4 middle`);
  const [, first = "", second = "-"] = /^([^/]*)(?:\/(.*))?$/.exec(pads) ?? [];
  return { ...numbers, pad: padOf(first), secondPad: padOf(second) };
}

function whole(word: string, field: string, least: number, end: number): number {
  const isWhole = (least < 0 ? /^[+-]?\d+$/ : /^\+?\d+$/).test(word) && Number(word) >= least && Number(word) < end;
  return isWhole ? Number(word) : refuse(`${field} can't be ${quoted(word)}`);
}

function padOf(letters: string): number {
  if (letters === "-") return 0;
  if (letters === "") refuse("BUTTONS can't be empty on either side of a `/`: use - for none");
  let pad = 0;
  for (const letter of letters) pad |= LETTERS.get(letter) ?? refuse(`BUTTONS can't be ${quoted(letters)}: use any of XZLRUD, or - for none`);
  return pad;
}

/** Only one word is surely a name, so only that can be a bad one. */
function shotOf(comment: string): string | undefined {
  const name = /^shot(\s.*)?$/s.exec(comment.trim())?.[0].slice("shot".length).trim();
  if (name && !/\s/.test(name) && (/[/\0]/.test(name) || new TextEncoder().encode(name).length > LONGEST_NAME)) {
    refuse(`a shot can't be named ${quoted(name)}: use a file's name of up to ${String(LONGEST_NAME)} bytes, with no folder`);
  }
  return name;
}

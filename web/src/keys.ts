// Which key works which button: the presets, rebinding, and what the keys are called.

import { PAD } from "./replay";

export const PLAYERS = ["hero", "frog"] as const;
export const DIRECTIONS = ["up", "left", "down", "right"] as const;
export const BUTTONS = [...DIRECTIONS, "x", "z"] as const;
export const ARROWS = PAD.up | PAD.left | PAD.down | PAD.right;

export type Player = (typeof PLAYERS)[number];
export type Button = (typeof BUTTONS)[number];
export interface Action {
  player: Player;
  button: Button;
}

/** A key's place is its `KeyboardEvent.code`, and its mark is the character on it, in lower case. */
export interface Key {
  place: string;
  mark: string;
}

/** The places and marks of each button's keys. Every button has a place, and no two share one. */
export type Keys = Record<Player, Record<Button, string[]>>;
/** The marks of the player's keyboard by place, as far as they are known. */
export type Marks = Partial<Record<string, string>>;

const ACTIONS = PLAYERS.flatMap((player) => BUTTONS.map((button) => ({ player, button })));

export const PRESETS = {
  // WASM-4's own keys, and those marked X and Z wherever they are, since the game names them.
  Arrows: {
    hero: {
      up: ["ArrowUp"], left: ["ArrowLeft"], down: ["ArrowDown"], right: ["ArrowRight"],
      x: ["x", "KeyX", "KeyV", "Space", "Period"], z: ["z", "KeyZ", "KeyC", "Comma"],
    },
    frog: { up: ["KeyE"], left: ["KeyS"], down: ["KeyD"], right: ["KeyF"], x: ["KeyQ", "KeyA"], z: ["Tab", "ShiftLeft"] },
  },
  WASD: {
    hero: {
      up: ["KeyW", "ArrowUp"], left: ["KeyA", "ArrowLeft"], down: ["KeyS", "ArrowDown"], right: ["KeyD", "ArrowRight"],
      x: ["x", "KeyX", "KeyE", "Space"], z: ["z", "KeyZ", "KeyQ"],
    },
    frog: { up: ["KeyI"], left: ["KeyJ"], down: ["KeyK"], right: ["KeyL"], x: ["KeyO"], z: ["KeyU"] },
  },
} satisfies Record<string, Keys>;

const PUNCTUATION: Marks = {
  Backquote: "`", Minus: "-", Equal: "=", BracketLeft: "[", BracketRight: "]", Backslash: "\\",
  Semicolon: ";", Quote: "'", Comma: ",", Period: ".", Slash: "/",
};

export const isMark = (text: string) => /^[!-~à-ÿß]$/.test(text);

/** The rest pause the game, belong to the browser, or don't tell when they are let go. */
export const isBindable = (place: string) =>
  /^[A-Z][A-Za-z\d]{1,23}$/.test(place) && !/Enter$|^(Escape|Control|Alt|Meta|OS|CapsLock|Unidentified|F\d)/.test(place);

const qwertyMark = (place: string) => PUNCTUATION[place] ?? /^(?:Key|Digit)(.)$/.exec(place)?.[1]?.toLowerCase() ?? "";

/** A keyboard for another script is taken for QWERTY, whose marks it also carries. */
export function keyAt(place: string, typed = ""): Key {
  const mark = typed.toLowerCase();
  return { place, mark: isMark(mark) && !/^(Digit|Numpad)/.test(place) ? mark : qwertyMark(place) };
}

/** A mark comes before a place, except that directions keep their shape: on AZERTY, WASD's W is marked Z. */
export function actionOf(keys: Keys, { place, mark }: Key): Action | undefined {
  const [byPlace, byMark] = [place, mark].map((name) => ACTIONS.find(({ player, button }) => keys[player][button].includes(name)));
  return byPlace && PAD[byPlace.button] & ARROWS ? byPlace : (byMark ?? byPlace);
}

/** Makes `key` the only one for `action`. A button that this leaves with none gets the keys that `action` had. */
export function rebind(keys: Keys, action: Action, { place, mark }: Key): Keys {
  const others = ({ player, button }: Action) => keys[player][button].filter((name) => name !== place && name !== mark);
  const rebound = structuredClone(keys);
  for (const each of ACTIONS) rebound[each.player][each.button] = others(each).every(isMark) ? others(action) : others(each);
  rebound[action.player][action.button] = [place];
  return rebound;
}

export function isKeys(value: unknown): value is Keys {
  const table = value as Partial<Record<Player, Partial<Record<Button, unknown>> | null>> | null | undefined;
  const isName = (name: unknown) => typeof name === "string" && (isMark(name) || isBindable(name));
  const lists = ACTIONS.map(({ player, button }) => table?.[player]?.[button]);
  const isWhole = lists.every((list) => Array.isArray(list) && list.every(isName) && !list.every(isMark));
  return isWhole && new Set(lists.flat()).size === lists.flat().length;
}

function nameOf({ place, mark }: Key): string {
  if (mark) return mark === "ß" ? mark : mark.toUpperCase();
  return place.replace(/^Arrow/, "").replace(/^Shift(.).*/, "$1Shift").replace(/^Numpad/, "Num");
}

/** What is written on the keys that work `action`. */
export function namesOf(keys: Keys, { player, button }: Action, marks: Marks): string[] {
  const marked = (mark: string) => ({ place: Object.keys(marks).find((place) => marks[place] === mark) ?? "", mark });
  const working = keys[player][button]
    .map((name) => (isMark(name) ? marked(name) : keyAt(name, marks[name])))
    .filter((key) => actionOf(keys, key)?.player === player && actionOf(keys, key)?.button === button);
  return [...new Set(working.map(nameOf))];
}

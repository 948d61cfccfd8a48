// The settings as buttons, and the question that rebinds a key.

import { ask, topDialog } from "./dialog";
import { button, make, part } from "./dom";
import type { Keyboard } from "./keyboard";
import { type Action, BUTTONS, namesOf, PLAYERS, PRESETS, rebind } from "./keys";
import { LOUDEST, type Settings } from "./settings";

const VOLUME_STEP = 10;

const capital = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

const line = (label: string, ...cells: HTMLElement[]) =>
  make("div", { className: "setting", role: "group", ariaLabel: label }, make("span", {}, label), ...cells);

/** Each button is made once, so that it keeps the focus. `onVolume` lets the player hear a new volume. */
export function showSettings(settings: Settings, keyboard: Keyboard, onVolume: () => void): void {
  const choice = (label: string, isChosen: () => boolean, choose: () => void) => {
    const element = button(label, choose);
    settings.follow(() => {
      element.setAttribute("aria-pressed", String(isChosen()));
    });
    return element;
  };
  const presets = Object.entries(PRESETS).map(([name, keys]) =>
    choice(name, () => JSON.stringify(settings.keys) === JSON.stringify(keys), settings.setKeys.bind(settings, keys)),
  );
  const players = PLAYERS.map((player) => choice(capital(player), () => settings.firstPad === player, settings.setFirstPad.bind(settings, player)));
  part("settings").append(line("Volume", volume(settings, onVolume)), line("First pad", ...players), line("Keys", ...presets));

  const keyLines = BUTTONS.map((name) => line(capital(name), ...PLAYERS.map((player) => keyButton(settings, keyboard, { player, button: name }))));
  part("keys").append(...keyLines);
}

function volume(settings: Settings, onVolume: () => void): HTMLElement {
  const stepper = (sign: string, ariaLabel: string, step: number) => {
    const turn = () => {
      settings.setVolume(settings.volume + step);
      onVolume();
    };
    return Object.assign(button(sign, turn), { ariaLabel });
  };
  const level = make("output", {});
  settings.follow(() => {
    level.textContent = settings.volume === 0 ? "Off" : `${String(settings.volume)}%`;
    level.style.setProperty("--done", `${String((100 * settings.volume) / LOUDEST)}%`);
  });
  return make("div", { id: "volume" }, stepper("-", "Quieter", -VOLUME_STEP), level, stepper("+", "Louder", VOLUME_STEP));
}

function keyButton(settings: Settings, keyboard: Keyboard, action: Action): HTMLElement {
  const what = `${action.player}'s ${capital(action.button)}`;
  const element = button("", () => {
    void ask(`Press a key for the ${what}. Escape cancels.`, ["Cancel"]);
    const dialog = topDialog();
    keyboard.catcher = (key) => {
      // The question may have been cancelled, or another may have come up over it.
      if (!dialog || dialog !== topDialog()) return false;
      settings.setKeys(rebind(settings.keys, action, key));
      dialog.close();
      return true;
    };
  });
  settings.follow(() => {
    const names = namesOf(settings.keys, action, settings.marks);
    element.replaceChildren(...names.flatMap((name) => [make("kbd", {}, name), " "]));
    element.ariaLabel = `${capital(what)}: ${names.join(" or ")}`;
  });
  return element;
}

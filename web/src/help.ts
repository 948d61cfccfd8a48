// Puts the keys that are in force into the panel's list of controls.

import { BUTTONS, DIRECTIONS, type Button, namesOf, PLAYERS } from "./keys";
import type { Settings } from "./settings";

export function showHelp({ keys, marks }: Settings): void {
  for (const player of PLAYERS) {
    const first = (button: Button) => namesOf(keys, { player, button }, marks)[0] ?? "?";
    const walk = DIRECTIONS.map(first).join(" ");
    const words = [["walk", walk === "Up Left Down Right" ? "Arrows" : walk] as const, ...BUTTONS.map((button) => [button, first(button)] as const)];
    for (const [what, text] of words) {
      for (const element of document.querySelectorAll(`[data-key="${player} ${what}"]`)) element.textContent = text;
    }
  }
}

// Messages and questions. The game waits while one is up.

import { button, make } from "./dom";
import { shield } from "./pointer";

/** A dialog may come up under fingers that are still playing, or between the halves of a double tap. */
const DEAF_MS = 300;

export const topDialog = () => [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].pop();

interface Extras<Answer> {
  input?: HTMLInputElement;
  /** It goes under the words. */
  body?: HTMLElement;
  /** It is called inside the click, which is the only time that WebKit allows a copy. */
  onAnswer?: (answer: Answer) => void;
}

/** Gives the answer chosen. The first must lose nothing: it has the focus, and Escape gives it too. */
export function ask<const Answer extends string>(words: string, answers: readonly [Answer, ...Answer[]], { input, body, onAnswer }: Extras<Answer> = {}) {
  return new Promise<Answer>((resolve) => {
    const opened = performance.now();
    let given = answers[0];
    const give = (answer: Answer) => {
      if (!dialog.open || (!input && performance.now() - opened < DEAF_MS)) return;
      given = answer;
      onAnswer?.(answer);
      dialog.close();
    };
    const buttons = answers.map((answer) => button(answer, give.bind(null, answer)));
    const form = make("form", {}, make("p", {}, words), body ?? "", input ?? "", make("div", { className: "row" }, ...buttons));
    const dialog = make("dialog", { ariaLabel: words }, form);
    form.onsubmit = (event) => {
      event.preventDefault();
      buttons[buttons.length - 1]?.click();
    };
    dialog.onclose = () => {
      dialog.remove();
      resolve(given);
    };
    shield(dialog);
    document.body.append(dialog);
    dialog.showModal();
    (input ?? buttons[0])?.focus({ preventScroll: true });
    input?.select();
  });
}

export const tell = (words: string) => ask(words, ["OK"]);

export const confirm = async (words: string, yes: string) => (await ask(words, ["Cancel", yes])) === yes;

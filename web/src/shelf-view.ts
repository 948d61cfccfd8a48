// The shelf as a list, and what each of a world's buttons does.

import { ask, confirm, store } from "./dialog";
import { button, download, make, part } from "./dom";
import { linkTo } from "./link";
import { mapOf } from "./map";
import * as shelf from "./shelf";
import { fromStored } from "./storage";

export interface Player {
  /** The shelf's key for the world on this tab's disk. */
  entryKey: () => string | undefined;
  play: (entry: shelf.Entry, version: shelf.Version) => Promise<void>;
  delete: (entry: shelf.Entry) => void;
}

function dateOf({ time }: shelf.Version): string {
  const date = new Date(time);
  return `${date.toLocaleDateString([], { dateStyle: "medium" })}\n${date.toLocaleTimeString([], { timeStyle: "short" })}`;
}

export function showShelf(player: Player): void {
  const list = part("shelf");
  const controls = () => [...list.querySelectorAll<HTMLElement>("button, summary")];
  const focused = controls().findIndex((control) => control === document.activeElement);
  list.replaceChildren(...shelf.entries().map((entry) => card(entry, player)));
  controls()[focused]?.focus();
}

function card(entry: shelf.Entry, player: Player): HTMLElement {
  const { name, latest, earlier } = entry;
  const isInserted = entry.key === player.entryKey();
  const versionButtons = (version: shelf.Version) => [
    button("Play", () => player.play(entry, version)),
    button("Export", download.bind(null, `${name}.disk`, fromStored(version.disk))),
  ];
  const version = (it: shelf.Version) => make("li", { className: "row" }, make("time", {}, dateOf(it)), ...versionButtons(it));
  const versions = make("details", {}, make("summary", {}, "Earlier versions"), make("ul", {}, ...earlier.map(version)));
  return make(
    "li",
    { className: isInserted ? "world inserted" : "world" },
    mapOf(fromStored(latest.disk)),
    make(
      "div",
      {},
      make("h3", {}, name),
      make("p", {}, shelf.modeOf(latest.disk), isInserted ? ", on the disk" : ""),
      make("time", {}, dateOf(latest)),
    ),
    make(
      "div",
      { className: "row" },
      ...versionButtons(latest),
      button("Link", () => share(entry)),
      button("Rename", () => rename(entry, player)),
      button("Delete", () => remove(entry, player)),
    ),
    earlier.length > 0 ? versions : "",
  );
}

async function share({ latest }: shelf.Entry): Promise<void> {
  const input = make("input", { value: linkTo(fromStored(latest.disk)), readOnly: true, ariaLabel: "Link" });
  const words = "Whoever opens this link gets a copy of the world.";
  const caveat = location.protocol === "file:" ? " It names this page's file: for another computer, use Export." : "";
  if ((await ask(words + caveat, ["Close", "Copy"], input)) !== "Copy") return;
  try {
    await navigator.clipboard.writeText(input.value);
  } catch {
    await ask("The browser would not copy it. Copy it from here.", ["Close"], input);
  }
}

async function rename({ key, name }: shelf.Entry, player: Player): Promise<void> {
  const input = make("input", { value: name, maxLength: shelf.LONGEST_NAME, ariaLabel: "Name" });
  const answer = await ask("What is this world called?", ["Cancel", "Rename"], input);
  // Another tab may have saved it meanwhile.
  const entry = shelf.find(key);
  if (entry && answer === "Rename") store(() => shelf.put({ ...entry, name: input.value.trim() || name }));
  showShelf(player);
}

async function remove(entry: shelf.Entry, player: Player): Promise<void> {
  const ending = entry.key === player.entryKey() ? " The game starts again with a blank disk." : "";
  if (await confirm(`Delete "${entry.name}" and its earlier versions? That can't be undone.${ending}`, "Delete")) {
    player.delete(entry);
  }
  showShelf(player);
}

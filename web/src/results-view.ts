// The card of a finished Adventure, and the shelf's bests.

import { make, part } from "./dom";
import { linkToIsland } from "./islands";
import { isOnFile, offerLink } from "./link";
import { offerPicture } from "./pictures/picture-view";
import { postcardOf } from "./pictures/postcard";
import { bestsOf, resultOf, spellResult } from "./results";
import type { Entry } from "./shelf";
import type { Visit } from "./visit";

const bestsIn = (entries: Entry[]) => bestsOf(entries.flatMap((entry) => resultOf(entry) ?? []));

export function showBests(entries: Entry[]): void {
  const bests = bestsIn(entries);
  part("bests").hidden = bests.length === 0;
  part("bests").querySelector("ul")?.replaceChildren(...bests.map((line) => make("li", {}, line)));
}

/** It is a postcard too, so it carries the world. */
export async function offerCard(visit: Visit, key: string): Promise<void> {
  const [copy, entry] = [visit.handOut(key), visit.shelf.find(key)];
  const result = entry && resultOf(entry);
  if (!copy || !result) return;
  const title = `Island ${String(result.island)}`;
  const caption = { title: `${title} is won`, detail: spellResult(result), footer: "Can you do better? Campcraft starts any island by its number." };
  const onFile = isOnFile() ? "It names this page's file: for another computer, send the number." : "";
  const link = () => void offerLink(`This link starts island ${String(result.island)} for a friend. ${onFile}`, linkToIsland(result.island));
  const words = `${title}. ${caption.detail}\nYour best on ${bestsIn(visit.shelf.entries()).join(".\nOn ")}.`;
  await offerPicture(words, await postcardOf(copy.disk, entry.name, visit.shelf.options(), caption), title, { Link: link });
}

// Worlds that come from outside, as a file or a link. Each is added to the shelf, and replaces nothing.

import { ask, tell } from "./dialog";
import { DISK_BYTES, examine } from "./disk";
import { download, make, part } from "./dom";
import { diskIn, isLink } from "./link";
import * as shelf from "./shelf";
import { type Player, showShelf } from "./shelf-view";
import { toStored } from "./storage";

/** Clears the fragment, or a reload would add its world again. The runtime would also read options from it. */
export function takeFragment(): string {
  const { hash, pathname, search } = location;
  if (hash) history.replaceState(null, "", pathname + search);
  return hash;
}

export function acceptWorlds(player: Player, fragment: string): void {
  const picker = make("input", { type: "file", multiple: true, hidden: true });
  picker.onchange = () => {
    void importFiles([...(picker.files ?? [])], player);
    picker.value = "";
  };
  document.body.append(picker);
  part("import").onclick = picker.click.bind(picker);
  addEventListener("dragover", (event) => {
    event.preventDefault();
  });
  addEventListener("drop", (event) => {
    event.preventDefault();
    void importFiles([...(event.dataTransfer?.files ?? [])], player);
  });
  addEventListener("hashchange", () => void openLink(takeFragment(), player));
  void openLink(fragment, player);
}

async function importFiles(files: File[], player: Player): Promise<void> {
  for (const file of files) {
    const what = `"${file.name}"`;
    if (file.size > DISK_BYTES) {
      const [size, most] = [file.size.toLocaleString(), DISK_BYTES.toLocaleString()];
      await tell(`${what} can't be opened: it has ${size} bytes, and a disk holds ${most}.`);
      continue;
    }
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (bytes) await shelve(new Uint8Array(bytes), what, file.name.replace(/\.disk$/i, "") || undefined, player);
    else await tell(`${what} can't be opened: it is not a file that can be read.`);
  }
}

async function openLink(fragment: string, player: Player): Promise<void> {
  if (!isLink(fragment)) return;
  const disk = diskIn(fragment);
  if (disk) await shelve(disk, "The link's world", "Shared world", player);
  else await tell("This link was cut or altered, so it holds no world. Ask for all of it again.");
}

async function shelve(disk: Uint8Array, what: string, name: string | undefined, player: Player): Promise<unknown> {
  const contents = examine(disk);
  if (contents.holds !== "world") return tell(`${what} can't be opened: ${contents.cause}.`);
  let entry: shelf.Entry;
  try {
    entry = shelf.add(toStored(disk), name);
  } catch {
    return offerFile(`${what} can't be kept`, disk);
  }
  showShelf(player);
  const answer = await ask(`"${entry.name}" is on your shelf.`, ["Later", "Play it"]);
  return answer === "Play it" && player.play(entry, entry.latest);
}

/** For a world that the browser won't store. */
export async function offerFile(trouble: string, disk: Uint8Array): Promise<void> {
  const words = `${trouble}: the browser's storage is full or blocked. Download the world to keep it as a file.`;
  if ((await ask(words, ["Not now", "Download"])) === "Download") download("campcraft.disk", disk);
}

// Worlds that come from outside, as a file, a backup or a link. Each is added to the shelf, and replaces nothing.

import { LARGEST_ZIP, restore } from "./backup";
import { ask, tell } from "./dialog";
import { DISK_BYTES, examine, forShelf } from "./disk";
import { make, part } from "./dom";
import { diskIn, isLink } from "./link";
import { type Entry, mark, modeOf, type Shelf } from "./shelf";
import { toStored } from "./storage";

export interface Importer {
  shelf: Shelf;
  /** Whatever else is going on ends first. */
  interrupt: () => void;
  show: () => void;
  play: (key: string) => void;
}

/** Clears the fragment, or a reload would offer its world again. The runtime would also read options from it. */
export function takeFragment(): string {
  const { hash, pathname, search } = location;
  if (hash) history.replaceState(null, "", pathname + search);
  return hash;
}

export function acceptWorlds(importer: Importer, fragment: string): void {
  const picker = make("input", { type: "file", multiple: true, hidden: true });
  picker.onchange = () => {
    void importFiles([...(picker.files ?? [])], importer);
    picker.value = "";
  };
  document.body.append(picker);
  part("import").onclick = picker.click.bind(picker);
  addEventListener("dragover", (event) => {
    event.preventDefault();
  });
  addEventListener("drop", (event) => {
    event.preventDefault();
    void importFiles([...(event.dataTransfer?.files ?? [])], importer);
  });
  addEventListener("hashchange", () => void openLink(takeFragment(), importer));
  void openLink(fragment, importer);
}

const count = (worlds: number) => (worlds === 1 ? "1 world" : `${String(worlds)} worlds`);
const refuse = (what: string, cause: string) => tell(`${what} can't be opened: ${cause}.`);

async function importFiles(files: File[], importer: Importer): Promise<void> {
  for (const file of files) {
    importer.interrupt();
    const [what, isZip] = [`"${file.name}"`, /\.zip$/i.test(file.name)];
    const [kind, most] = isZip ? ["a backup has at most", LARGEST_ZIP] : ["a disk holds", DISK_BYTES];
    const buffer = file.size > most ? undefined : await file.arrayBuffer().catch(() => undefined);
    if (file.size > most) await refuse(what, `it has ${file.size.toLocaleString("en")} bytes, and ${kind} ${most.toLocaleString("en")}`);
    else if (!buffer) await refuse(what, "it is not a file that can be read");
    else if (isZip) await restoreAll(new Uint8Array(buffer), what, importer);
    else await shelve(new Uint8Array(buffer), what, file.name.replace(/\.disk$/i, ""), importer);
  }
}

async function openLink(fragment: string, importer: Importer): Promise<void> {
  if (!isLink(fragment)) return;
  importer.interrupt();
  const disk = diskIn(fragment);
  if (disk) await shelve(disk, "The link's world", "Shared world", importer);
  else await tell("This link was cut or altered, so it holds no world. Ask for all of it again.");
}

const nameFor = (disk: string, name: string) => name.trim() || modeOf(disk);

function add(shelf: Shelf, disk: string, name: string): Entry {
  return shelf.add(disk, nameFor(disk, name), { marks: [mark(disk)] });
}

async function shelve(bytes: Uint8Array, what: string, name: string, { shelf, show, play }: Importer): Promise<unknown> {
  const contents = examine(bytes);
  if (contents.holds !== "world") return refuse(what, contents.cause);
  const disk = toStored(forShelf(bytes));
  const known = shelf.known(disk);
  let entry = known ?? add(shelf, disk, name);
  show();
  const hasMovedOn = known && mark(shelf.newest(known).disk) !== mark(disk);
  const words = known ? `You already have this world, as "${entry.name}".` : `"${entry.name}" is on your shelf.`;
  const answer = await (hasMovedOn ? ask(`${words} It has been played since.`, ["Later", "Add a fresh copy", "Play it"]) : ask(words, ["Later", "Play it"]));
  if (answer === "Later") return;
  if (answer === "Add a fresh copy") entry = shelf.add(disk, nameFor(disk, name));
  play(entry.key);
}

function restoreAll(zip: Uint8Array, what: string, { shelf, show }: Importer): Promise<unknown> {
  const worlds = restore(zip);
  if (typeof worlds === "string") return refuse(what, worlds);
  const [held, troubles] = [shelf.holders(), Array<string>()];
  let [added, had] = [0, 0];
  for (const { name, disk } of worlds) {
    const [contents, stored] = [examine(disk), toStored(forShelf(disk))];
    if (contents.holds !== "world") {
      troubles.push(`"${name}" was left out: ${contents.cause}.`);
    } else if (held.has(mark(stored))) {
      had++;
    } else {
      add(shelf, stored, name);
      added++;
    }
  }
  show();
  const more = troubles.length > 3 ? [`So were ${String(troubles.length - 3)} more.`] : [];
  return tell([`Added ${count(added)} from ${what}.`, had > 0 ? `You already had ${count(had)}.` : [], troubles.slice(0, 3), more].flat().join(" "));
}

// What comes from outside: a disk, a picture, a backup, a replay or a link. A world is added to the shelf, and replaces nothing.

import { LARGEST_ZIP, restore } from "./backup";
import { ask, tell } from "./dialog";
import { DISK_BYTES, examine, forShelf } from "./disk";
import { make, part } from "./dom";
import { diskIn } from "./link";
import { type Painting, tellOf3d } from "./painting";
import { LARGEST_PICTURE } from "./pictures/files";
import { askForMosaic } from "./pictures/mosaic-view";
import { openPicture } from "./pictures/opening";
import { maybeCavern, worldOf } from "./pictures/plan";
import type { Recording } from "./recording";
import { LARGEST_REPLAY, recordingIn } from "./replay-file";
import { type Entry, mark, modeOf, type Shelf } from "./shelf";
import { toStored } from "./storage";

export interface Importer {
  shelf: Shelf;
  painting: Painting;
  /** Whatever else is going on ends first. */
  interrupt: () => void;
  show: () => void;
  play: (key: string) => void;
  cart: number;
  watch: (recording: Recording) => void;
}

/** `what` names it in a message, and `name` is for its world. */
interface Arrival {
  bytes: Uint8Array<ArrayBuffer>;
  what: string;
  name: string;
  /** The disk that came with a replay. */
  start?: Uint8Array | undefined;
}

interface Kind {
  most: number;
  limit: string;
  open: (arrival: Arrival, importer: Importer) => Promise<unknown>;
}

const DISK: Kind = { most: DISK_BYTES, limit: "a disk holds", open: ({ bytes, what, name }, importer) => shelve(bytes, what, name, importer) };
const BACKUP: Kind = { most: LARGEST_ZIP, limit: "a backup has at most", open: restoreAll };
const PICTURE: Kind = { most: LARGEST_PICTURE, limit: "a picture has at most", open: takePicture };
const REPLAY: Kind = { most: LARGEST_REPLAY, limit: "a replay has at most", open: watchReplay };

const isReplay = ({ name }: File) => /\.(replay|txt)$/i.test(name);

/** A chat program may have taken a picture's ending off, so its first bytes count too. */
async function kindOf(file: File): Promise<Kind> {
  if (/\.zip$/i.test(file.name)) return BACKUP;
  if (isReplay(file)) return REPLAY;
  const head = String.fromCharCode(...new Uint8Array(await file.slice(0, 3).arrayBuffer()));
  return ["\x89PN", "\xff\xd8\xff"].includes(head) || file.type.startsWith("image/") || /\.(png|jpe?g)$/i.test(file.name) ? PICTURE : DISK;
}

/** Clears the fragment, or a reload would offer its world again. The runtime would also read options from it. */
export function takeFragment(): string {
  const { hash, pathname, search } = location;
  if (hash) history.replaceState(null, "", pathname + search);
  return hash;
}

export function acceptFiles(importer: Importer): void {
  const picker = make("input", { type: "file", multiple: true, hidden: true });
  picker.onchange = () => {
    void importFiles([...(picker.files ?? [])], importer);
    picker.value = "";
  };
  document.body.append(picker);
  part("import").onclick = part("paint-import").onclick = picker.click.bind(picker);
  addEventListener("paste", ({ clipboardData }) => void importFiles([...(clipboardData?.files ?? [])], importer));
  addEventListener("dragover", (event) => {
    event.preventDefault();
  });
  addEventListener("drop", (event) => {
    event.preventDefault();
    void importFiles([...(event.dataTransfer?.files ?? [])], importer);
  });
}

const count = (worlds: number) => (worlds === 1 ? "1 world" : `${String(worlds)} worlds`);
const refuse = (what: string, cause: string) => tell(`${what} can't be opened: ${cause}.`);

async function importFiles(files: File[], importer: Importer): Promise<void> {
  const beside = files.length === 2 && files.some(isReplay) ? files.find(({ name, size }) => /\.disk$/i.test(name) && size <= DISK_BYTES) : undefined;
  const start = await beside?.arrayBuffer().then((buffer) => new Uint8Array(buffer), () => undefined);
  for (const file of files.filter((it) => it !== beside || !start)) {
    importer.interrupt();
    const [what, { most, limit, open }] = [`"${file.name}"`, await kindOf(file).catch(() => DISK)];
    const buffer = file.size > most ? undefined : await file.arrayBuffer().catch(() => undefined);
    if (file.size > most) await refuse(what, `it has ${file.size.toLocaleString("en")} bytes, and ${limit} ${most.toLocaleString("en")}`);
    else if (!buffer) await refuse(what, "it is not a file that can be read");
    else await open({ bytes: new Uint8Array(buffer), what, name: file.name.replace(/( 50x50)?\.(disk|png|jpe?g)$/i, ""), start }, importer);
  }
}

async function watchReplay({ bytes, what, start }: Arrival, { cart, watch }: Importer): Promise<unknown> {
  const opened = recordingIn(new TextDecoder().decode(bytes), cart, start);
  if (typeof opened === "string") return refuse(what, opened);
  const words = opened.doubt ? `${what}: ${opened.doubt}` : `${what} is a replay. Watching it changes no world.`;
  if ((await ask(words, ["Later", "Watch"])) === "Watch") watch(opened.recording);
}

async function takePicture({ bytes, what, name }: Arrival, importer: Importer): Promise<unknown> {
  const { shelf, painting } = importer;
  const opened = await openPicture(bytes).catch(() => ({ is: "refused", cause: "this browser has too little memory for it" }) as const);
  if (opened.is === "refused") return refuse(what, opened.cause);
  if (opened.is === "postcard") {
    const play = (key: string) => {
      importer.play(key);
      tellOf3d(opened.disk);
    };
    return shelve(opened.disk, `The world in ${what}`, opened.name, { ...importer, play });
  }
  if (opened.is === "world") {
    const mode = maybeCavern(opened.paints) ? await ask(`${what} has a cavern's rope. Which kind of world is it?`, ["Cancel", "Classic", "Frog"]) : "Classic";
    const { disk, notes } = worldOf(opened.paints, mode === "Frog");
    return mode === "Cancel" || shelve(disk, what, name, importer, notes);
  }
  const words = opened.note ? `${what}: ${opened.note} It can still be a mosaic.` : `${what} as a mosaic of blocks:`;
  const isFrog = painting.easel.isOpen() && painting.easel.editor.isFrog;
  const patch = await askForMosaic(words, opened.bitmap, { isFrog, wasWorld: opened.note !== "", options: shelf.options() });
  if (patch) painting.place(patch, name.trim() || "Mosaic");
}

export async function openLink(fragment: string, importer: Importer): Promise<void> {
  const disk = diskIn(fragment);
  if (disk) await shelve(disk, "The link's world", "Shared world", importer);
  else await tell("This link was cut or altered, so it holds no world. Ask for all of it again.");
}

const nameFor = (disk: string, name: string) => name.trim() || modeOf(disk);

function add(shelf: Shelf, disk: string, name: string): Entry {
  return shelf.add(disk, nameFor(disk, name), { marks: [mark(disk)] });
}

async function shelve(bytes: Uint8Array, what: string, name: string, { shelf, show, play }: Importer, notes: string[] = []): Promise<unknown> {
  const contents = examine(bytes);
  if (bytes.length > DISK_BYTES) return refuse(what, "it is larger than a disk");
  if (contents.holds !== "world") return refuse(what, contents.cause);
  const disk = toStored(forShelf(bytes));
  const known = shelf.known(disk);
  let entry = known ?? add(shelf, disk, name);
  show();
  const hasMovedOn = known && mark(shelf.newest(known).disk) !== mark(disk);
  const words = known ? `You already have this world, as "${entry.name}".` : [`"${entry.name}" is on your shelf.`, ...notes].join(" ");
  const answer = await (hasMovedOn ? ask(`${words} It has been played since.`, ["Later", "Add a fresh copy", "Play it"]) : ask(words, ["Later", "Play it"]));
  if (answer === "Later") return;
  if (answer === "Add a fresh copy") entry = shelf.add(disk, nameFor(disk, name));
  play(entry.key);
}

function restoreAll({ bytes, what }: Arrival, { shelf, show }: Importer): Promise<unknown> {
  const worlds = restore(bytes);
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

// The shelf as a list, and what each of its buttons does.

import { backUp, fileStem } from "./backup";
import { type Start, STARTS } from "./cart";
import { ask, confirm } from "./dialog";
import { button, download, make, part } from "./dom";
import { say, stand } from "./line";
import { isOnFile, linkTo, offerLink } from "./link";
import { downloadPlan, offerPicture } from "./pictures/picture-view";
import { postcardOf } from "./pictures/postcard";
import { progressIn, resultOf } from "./results";
import { offerCard, showBests } from "./results-view";
import { type Entry, LONGEST_NAME, modeOf } from "./shelf";
import { fromStored } from "./storage";
import { Thumbnails } from "./thumbnails";
import type { Version } from "./versions";
import { canPlay, type Visit } from "./visit";

const WHERE: Partial<Record<string, string>> = { below: ", below ground", raid: ", in a raid" };

/** Making one takes far longer than using it. */
const CLOCKS = [new Intl.DateTimeFormat([], { dateStyle: "medium" }), new Intl.DateTimeFormat([], { timeStyle: "short" })];

const dateOf = (time: number, between = "\n") => (Number.isNaN(new Date(time).getTime()) ? "" : CLOCKS.map((clock) => clock.format(time)).join(between));

/** A panel that is clicked during play leaves the keys to the game. */
function focusIn(row: HTMLElement | undefined): void {
  if (document.body.matches(".paused, .waiting")) row?.querySelector("button")?.focus();
}

/** What the shelf's buttons lead to. */
export interface Ways {
  play: (key: string) => void;
  begin: (start: Start) => void;
  paint: (key: string) => void;
  /** Does `act` once no friend shares the game. */
  alone: (what: string, act: () => unknown) => void;
}

export class ShelfView {
  /** Each deleted world stays as a line with a way back, for the rest of the visit. */
  private readonly deleted = new Map<string, HTMLElement>();
  /** A card is made again only if what it shows has changed, so it keeps its focus and stays unfolded. */
  private cards = new Map<string, HTMLElement>();
  private readonly thumbnails = new Thumbnails(part("panel"));

  constructor(
    private readonly visit: Visit,
    private readonly ways: Ways,
  ) {
    part("new").onclick = () => void this.askForMode();
    part("back-up").onclick = this.backUpAll;
  }

  show = () => {
    const { shelf, sitting } = this.visit;
    const [list, old] = [part("shelf"), this.cards];
    const controls = () => [...list.querySelectorAll<HTMLElement>("button, summary")];
    const focused = controls().findIndex((control) => control === document.activeElement);
    const [entries, options] = [shelf.entries(), shelf.options()];
    showBests(entries);
    this.cards = new Map(
      entries.map((entry) => {
        const [newest, where] = [shelf.newest(entry), WHERE[shelf.livePause(entry)?.place ?? ""] ?? ""];
        const look = JSON.stringify([entry, newest, where, entry.key === sitting.key(), options]);
        return [look, old.get(look) ?? this.card(entry, newest, where, options)];
      }),
    );
    for (const [look, card] of old) if (!this.cards.has(look)) this.thumbnails.forget(card);
    const rows = [...this.deleted.values(), ...this.cards.values()];
    if (rows.length !== list.children.length || rows.some((row, at) => row !== list.children[at])) {
      const active = document.activeElement;
      list.replaceChildren(...rows);
      if (focused >= 0) (active instanceof HTMLElement && active.isConnected ? active : (controls()[focused] ?? part("new"))).focus();
    }
    part("back-up").hidden = this.cards.size === 0;
    this.showStorage();
  };

  showStorage(): void {
    const words = "The browser's storage is full or blocked, so play is not kept past this visit.";
    stand(this.visit.shelf.store.isKeeping() ? undefined : { words, offer: ["Download", this.rescue] });
  }

  private card(entry: Entry, newest: Version, where: string, options: number): HTMLElement {
    const { key, name, earlier, from } = entry;
    const isHere = key === this.visit.sitting.key();
    const progress = progressIn(newest.disk);
    const version = (it: Version) =>
      make(
        "li",
        { className: "row" },
        make("time", {}, dateOf(it.time)),
        button("Play", () => {
          this.ways.alone("change worlds from the shelf", () => {
            this.ways.play(this.visit.shelf.branchOff(entry, it).key);
          });
        }),
        button("Export", download.bind(null, `${fileStem(name)}.disk`, fromStored(it.disk))),
      );
    return make(
      "li",
      { className: isHere ? "world inserted" : "world" },
      this.thumbnails.of(fromStored(newest.disk), options),
      make(
        "div",
        {},
        make("h3", {}, name),
        make("p", {}, canPlay(entry) ? modeOf(newest.disk) + where : "From a newer version of Campcraft"),
        make("p", {}, progress?.words ?? ""),
        make("time", {}, dateOf(newest.time)),
      ),
      from ? make("p", { className: "note" }, `From an earlier version of "${from.name}", saved ${dateOf(from.time, " ")}.`) : "",
      make(
        "div",
        { className: "row" },
        canPlay(entry) ? button("Play", this.ways.play.bind(null, key)) : "",
        progress ? button("Paint", this.ways.paint.bind(null, key)) : "",
        progress ? button("Picture", () => this.takePicture(key)) : "",
        button("Export", this.export.bind(this, key)),
        button("Link", () => this.share(key)),
        button("Rename", () => this.rename(entry)),
        button("Delete", this.ways.alone.bind(null, "delete a world", () => this.delete(entry))),
        resultOf(entry) ? Object.assign(button("Victory card", () => offerCard(this.visit, key)), { className: "wide" }) : "",
      ),
      earlier.length > 0 ? make("details", {}, make("summary", {}, "Earlier versions"), make("ul", {}, ...earlier.map(version))) : "",
    );
  }

  private async askForMode(): Promise<void> {
    const answer = await ask("Which kind of world? The others stay on your shelf.", ["Cancel", ...STARTS.filter((start) => start !== "Continue")]);
    if (answer !== "Cancel") this.ways.begin(answer);
  }

  private export(key: string): void {
    const [copy, entry] = [this.visit.handOut(key), this.visit.shelf.find(key)];
    if (!copy || !entry) return;
    download(`${fileStem(entry.name)}.disk`, copy.disk);
    this.visit.noteExported(key);
    say(copy.caveat ? { words: copy.caveat } : undefined);
  }

  async takePicture(key: string): Promise<void> {
    const [copy, entry] = [this.visit.handOut(key), this.visit.shelf.find(key)];
    if (!copy || !entry) return;
    const words = `Send this postcard as a file, and your friend can play the world. 50x50 is for a paint program. ${copy.caveat}`.trim();
    let renaming: Promise<void> | undefined;
    const others = { Rename: () => (renaming = this.rename(entry)), "Save 50x50": downloadPlan.bind(null, copy.disk, entry.name) };
    await offerPicture(words, await postcardOf(copy.disk, entry.name, this.visit.shelf.options()), entry.name, others, this.visit.noteExported.bind(this.visit, key));
    await renaming?.then(this.takePicture.bind(this, key));
  }

  private readonly rescue = () => {
    const key = this.visit.sitting.key();
    if (key) this.export(key);
    else this.backUpAll();
  };

  private readonly backUpAll = () => {
    this.visit.sitting.keep();
    const worlds = this.visit.shelf.entries().map((entry) => ({ ...entry, ...this.visit.copyOf(entry) }));
    download("campcraft-worlds.zip", backUp(worlds));
    for (const { key } of worlds) this.visit.noteExported(key);
    const away = worlds.find(({ caveat }) => caveat);
    say(away && { words: `"${away.name}": ${away.caveat}` });
  };

  private async share(key: string): Promise<void> {
    const copy = this.visit.handOut(key);
    if (!copy) return;
    const onFile = isOnFile() ? "It names this page's file: for another computer, use Picture or Export." : "";
    await offerLink(`Whoever opens this link gets a copy of the world. ${copy.caveat} ${onFile}`, linkTo(copy.disk));
  }

  private async rename({ key, name }: Entry): Promise<void> {
    const input = make("input", { value: name, maxLength: LONGEST_NAME, ariaLabel: "Name" });
    const answer = await ask("What is this world called?", ["Cancel", "Rename"], { input });
    // Another tab may have saved it meanwhile.
    const entry = this.visit.shelf.find(key);
    if (entry && answer === "Rename") this.visit.shelf.put({ ...entry, name: input.value.trim() || name, isGlimpse: false });
    this.show();
  }

  private async delete({ key, name }: Entry): Promise<void> {
    if (!(await confirm(`Delete "${name}" and its earlier versions? You can undo that until you leave this page.`, "Delete"))) return;
    // A friend may have come meanwhile.
    this.ways.alone("delete a world", this.remove.bind(this, key, name));
  }

  private remove(key: string, name: string): void {
    const undo = this.visit.delete(key);
    if (undo) {
      const restore = button("Undo", () => {
        undo();
        this.deleted.delete(key);
        this.show();
        focusIn([...this.cards.values()][this.visit.shelf.entries().findIndex((entry) => entry.key === key)]);
      });
      this.deleted.set(key, make("li", { className: "deleted row" }, make("span", {}, `"${name}" is deleted.`), restore));
    }
    this.show();
    focusIn(this.deleted.get(key));
  }
}

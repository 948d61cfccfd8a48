// Joins the page's parts once the cart runs, and decides who has it: the player, a replay, Paint or two friends.

import type { Cart, Start } from "./cart";
import type { Controls } from "./controls";
import { topDialog } from "./dialog";
import { download, part } from "./dom";
import { Friends, isInvitation } from "./friends/friends";
import { acceptFiles, type Importer, openLink } from "./importing";
import { isIslandLink, Islands } from "./islands";
import { say } from "./line";
import { isLink } from "./link";
import { Painting } from "./painting";
import type { Panel } from "./panel";
import type { Recording } from "./recording";
import type { Input } from "./replay";
import { DISK_FILE, fileOf, INPUTS_FILE } from "./replay-file";
import { offerCard } from "./results-view";
import { OPTIONS, type Shelf } from "./shelf";
import { ShelfView } from "./shelf-view";
import { isWork, type News } from "./sitting";
import type { Sound } from "./sound";
import { Store } from "./storage";
import { Visit } from "./visit";
import type { App } from "./wasm4";
import { isWatching, Watcher } from "./watching";

/** The credits take about a minute. */
const VICTORY_SHOWN_MS = 120_000;

export interface Parts {
  app: App;
  cart: Cart;
  shelf: Shelf;
  panel: Panel;
  controls: Controls;
  sound: Sound;
}

export class Page {
  /** The visit has news before there is a view to show it in, and between the halves of a change. */
  private news: News[] = [];
  private hasAskedToPersist = false;
  private readonly visit: Visit;
  private readonly watcher: Watcher;
  private readonly friends: Friends;
  private readonly painting: Painting;
  private readonly view: ShelfView;
  private readonly islands: Islands;
  private readonly importer: Importer;

  constructor(private readonly parts: Parts) {
    const { app, cart, shelf, panel } = parts;
    const { play, begin, show, watch } = this;
    const visit = (this.visit = new Visit(cart, shelf, new Store(() => sessionStorage), (it) => this.news.push(it)));
    this.watcher = new Watcher(cart, panel.open);
    this.friends = new Friends(app, cart, visit, { clear: this.clear, isPainting: () => this.painting.easel.isOpen(), resume: panel.close, wait: panel.wait.bind(panel) });
    const alone = this.friends.alone.bind(this.friends);
    this.painting = new Painting(visit, {
      alone,
      play,
      stop: () => {
        this.watcher.stop();
        panel.open();
        this.keep();
      },
      showShelf() {
        show();
        part("shelf").querySelector("button")?.focus();
      },
      showStorage: () => { this.view.showStorage(); },
      takePicture: (key) => this.view.takePicture(key),
    });
    this.view = new ShelfView(visit, { play, begin, alone, paint: this.painting.paint });
    this.islands = new Islands({ shelf, play, begin: begin.bind(null, "Adventure") });
    this.importer = { shelf, painting: this.painting, show, play, watch, cart: cart.id, interrupt: this.watcher.stop };
    acceptFiles(this.importer);
    this.wirePanel();
    this.followWindow();
    if (visit.sitting.place() !== "title") panel.wait();
    show();
    this.painting.resume();
  }

  frame = () => {
    const { controls, panel, sound } = this.parts;
    const { input, steering, isStarted } = controls.take();
    const isTaken = panel.takes(steering);
    if (isStarted) panel.toggle();
    else if (this.friends.duet()) this.playTogether(isTaken ? undefined : input);
    else if (isWatching() && !topDialog()) this.watcher.tick();
    else if (isTaken) sound.hush();
    else this.visit.sitting.frame(input);
    const news = this.news.splice(0);
    news.forEach(this.hear);
    if (news.some(({ kind }) => kind !== "worked")) this.show();
    else this.view.showStorage();
  };

  follow(fragment: string): void {
    if (fragment) this.watcher.stop();
    if (isLink(fragment)) void openLink(fragment, this.importer);
    if (isIslandLink(fragment)) void this.islands.follow(fragment);
    if (isInvitation(fragment)) void this.friends.join(fragment);
  }

  private playTogether(input: Input | undefined): void {
    if (!this.friends.frame(input)) this.parts.sound.hush();
  }

  /** While a replay is watched, the memory is not the game's. */
  private readonly keep = () => {
    if (!isWatching() && this.parts.app.runtime.pauseState === 0) this.visit.sitting.keep();
  };

  /** Gives the cart back to the player's own game. */
  private readonly clear = () => {
    this.watcher.stop();
    this.painting.easel.leave();
    this.keep();
  };

  private readonly show = () => {
    if (this.painting.easel.isOpen()) return;
    this.view.show();
    document.body.classList.toggle("first-visit", part("back-up").hidden === true);
    document.body.classList.toggle("resumed", this.visit.sitting.recording.memory !== undefined);
    part("paint-here").hidden = !this.painting.canPaintHere();
  };

  private enter(what: string, act: () => void): void {
    this.friends.alone(what, () => {
      this.clear();
      this.parts.panel.close();
      act();
      this.show();
    });
  }

  private readonly play = (key: string) => {
    if (this.friends.isHosting() && this.visit.isOnScreen(key)) this.parts.panel.close();
    else this.enter("change worlds from the shelf", this.visit.play.bind(this.visit, key));
  };

  private readonly begin = (start: Start, island?: number) => {
    this.enter("start a world from here", this.visit.begin.bind(this.visit, start, island));
  };

  private readonly watch = (recording?: Recording) => {
    this.enter("watch a replay", () => {
      this.watcher.watch(recording ?? this.visit.sitting.recording);
    });
  };

  private readonly hear = (news: News) => {
    if (news.kind === "branched") say({ words: `Another tab has saved this world, so yours goes on as "${news.entry.name}".` });
    if (news.kind === "won") say({ words: "You have won the Adventure!", offer: ["Victory card", () => offerCard(this.visit, news.key)] }, VICTORY_SHOWN_MS);
    // Some browsers ask the player, so this waits until there is something to keep. Without HTTPS there is no such call.
    if (isWork(news) && !this.hasAskedToPersist) {
      this.hasAskedToPersist = true;
      void (navigator.storage as Partial<StorageManager> | undefined)?.persist?.();
    }
  };

  private wirePanel(): void {
    const { panel, controls, sound, cart } = this.parts;
    panel.cover = this.painting.easel;
    panel.onSpareKey = (key) => {
      if (key === "p" && !this.friends.duet()) this.painting.paintHere();
    };
    panel.onOpen = () => {
      controls.release();
      sound.hush();
      // A hidden tab has no more frames in which to tell the friend.
      this.friends.duet()?.setPaused(true);
      this.keep();
      this.show();
    };
    part("watch").onclick = this.watch.bind(null, undefined);
    part("download-inputs").onclick = () => {
      download(INPUTS_FILE, fileOf(this.visit.sitting.recording, cart.id));
    };
    part("download-disk").onclick = () => {
      download(DISK_FILE, this.visit.sitting.recording.disk);
    };
  }

  private followWindow(): void {
    const { panel, controls, sound, shelf } = this.parts;
    addEventListener("blur", () => {
      controls.release();
      this.painting.easel.settle();
      // Friends look at a chat window, or sit at one desk.
      if (!this.friends.duet()) panel.wait();
    });
    // iOS fires nothing after the first of these.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) return;
      sound.hush();
      this.painting.easel.settle();
      this.keep();
      if (this.visit.sitting.place() !== "title" || this.friends.duet()) panel.wait();
    });
    addEventListener("pagehide", this.keep);
    addEventListener("beforeunload", (event) => {
      this.watcher.stop();
      if (this.visit.wouldLose()) event.preventDefault();
    });
    addEventListener("storage", ({ key }) => {
      if (key === OPTIONS) {
        this.watcher.stop();
        this.visit.sitting.followOptions();
      }
      shelf.store.flush();
      if (!key?.includes("-pause-")) this.show();
    });
  }
}

// The page around the cart. `docs/page.md` says what each module is for.

import { inflateSync } from "fflate";
import type { Cart } from "./cart";
import { Controls } from "./controls";
import { topDialog } from "./dialog";
import { download, part } from "./dom";
import { showHelp } from "./help";
import { acceptWorlds, takeFragment } from "./importing";
import { layOut } from "./layout";
import { say } from "./line";
import { takeOver } from "./machine";
import { Painting } from "./painting";
import { Panel } from "./panel";
import { Settings } from "./settings";
import { showSettings } from "./settings-view";
import { OPTIONS, Shelf } from "./shelf";
import { ShelfView } from "./shelf-view";
import { isWork, type News } from "./sitting";
import { Sound } from "./sound";
import { Store } from "./storage";
import { loadStudio } from "./studio";
import { Visit } from "./visit";
import { createApp } from "./wasm4";
import { isWatching, Watcher } from "./watching";

/** The studio's module, deflated and in base64. The build fills it in. */
declare const STUDIO: string;

const fragment = takeFragment();
const app = createApp();
document.body.prepend(app);

const shelf = new Shelf(new Store(() => localStorage));
const panel = new Panel();
// With a store of their own, a setting that the browser refuses neither holds up a save nor warns of one.
const settings = new Settings(new Store(() => localStorage));
const controls = new Controls(app, settings, panel);
const sound = new Sound(app.runtime);
showSettings(settings, controls.keyboard, sound.sample);
settings.follow(() => {
  sound.setVolume(settings.volume);
  showHelp(settings);
});
addEventListener("storage", ({ key }) => {
  settings.hear(key);
});
document.body.classList.toggle("first-visit", shelf.entries().length === 0);
void layOut(app);
takeOver(app.runtime, loadStudio(inflateSync(Uint8Array.from(atob(STUDIO), (it) => it.charCodeAt(0)))), begin);

/** Returns what to do in each frame. */
function begin(cart: Cart): () => void {
  // The visit has news before there is a view to show it in, and between the halves of a change.
  let news: News[] = [];
  const visit = new Visit(cart, shelf, new Store(() => sessionStorage), (it) => news.push(it));
  const watcher = new Watcher(cart, panel.open);
  const view: ShelfView = new ShelfView(visit, panel.close, (key) => painting.paint(key));
  /** While a replay is watched, the memory is not the game's. */
  const keep = () => {
    if (!isWatching() && app.runtime.pauseState === 0) visit.sitting.keep();
  };
  const show = () => {
    if (painting.easel.isOpen()) return;
    view.show();
    document.body.classList.toggle("first-visit", shelf.entries().length === 0);
    part("paint-here").hidden = !painting.canPaintHere();
    document.body.classList.toggle("resumed", visit.sitting.recording.memory !== undefined);
  };

  panel.onOpen = () => {
    controls.release();
    sound.hush();
    keep();
    show();
  };
  const play = (key: string) => {
    watcher.stop();
    painting.easel.leave();
    view.play(key);
  };
  const painting = new Painting(visit, {
    stop() {
      watcher.stop();
      panel.open();
      keep();
    },
    play: view.play,
    showShelf() {
      show();
      part("shelf").querySelector("button")?.focus();
    },
    showStorage: view.showStorage.bind(view),
    takePicture: (key) => view.takePicture(key),
  });
  panel.cover = painting.easel;
  panel.onSpareKey = (key) => {
    if (key === "p") painting.paintHere();
  };
  acceptWorlds({ shelf, painting, show, play, interrupt: watcher.stop }, fragment);
  offerReplays(visit, () => {
    keep();
    panel.close();
    watcher.watch(visit.sitting.recording);
  });

  addEventListener("blur", () => {
    controls.release();
    painting.easel.settle();
    panel.wait();
  });
  // iOS fires nothing after the first of these.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return;
    sound.hush();
    painting.easel.settle();
    keep();
    if (visit.sitting.place() !== "title") panel.wait();
  });
  addEventListener("pagehide", keep);
  addEventListener("beforeunload", (event) => {
    watcher.stop();
    if (visit.wouldLose()) event.preventDefault();
  });
  addEventListener("storage", ({ key }) => {
    if (key === OPTIONS) {
      watcher.stop();
      visit.sitting.followOptions();
    }
    shelf.store.flush();
    if (!key?.includes("-pause-")) show();
  });

  if (visit.sitting.place() !== "title") panel.wait();
  show();
  painting.resume();
  return () => {
    const { input, steering, isStarted } = controls.take();
    const isTaken = panel.takes(steering);
    if (isStarted) panel.toggle();
    else if (isWatching() && !topDialog()) watcher.tick();
    else if (isTaken) sound.hush();
    else visit.sitting.frame(input);
    for (const it of news) hear(it);
    if (news.some(({ kind }) => kind !== "worked")) show();
    else view.showStorage();
    news = [];
  };
}

let hasAskedToPersist = false;

function hear(news: News): void {
  if (news.kind === "branched") say({ words: `Another tab has saved this world, so yours goes on as "${news.entry.name}".` });
  // Some browsers ask the player, so this waits until there is something to keep. Without HTTPS there is no such call.
  if (isWork(news) && !hasAskedToPersist) {
    hasAskedToPersist = true;
    void (navigator.storage as Partial<StorageManager> | undefined)?.persist?.();
  }
}

function offerReplays(visit: Visit, watch: () => void): void {
  part("watch").onclick = watch;
  part("download-inputs").onclick = () => {
    download("campcraft.replay", visit.sitting.recording.text());
  };
  part("download-disk").onclick = () => {
    download("campcraft-start.disk", visit.sitting.recording.disk);
  };
}

// An iPhone has no full screen, but for a page that is added to its home screen.
part("full-screen").hidden = !document.fullscreenEnabled;
part("full-screen").onclick = () => {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  panel.close();
};

// Only the hosted copy has a manifest, and a worker beside it.
if (document.querySelector("link[rel=manifest]") && "serviceWorker" in navigator && location.protocol !== "file:") {
  void navigator.serviceWorker.register("worker.js");
}

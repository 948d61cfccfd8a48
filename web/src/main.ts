// The page around the cart: what is set up before the cart runs. `page.ts` has the rest.

import { inflateSync } from "fflate";
import { Controls } from "./controls";
import { part } from "./dom";
import { showHelp } from "./help";
import { takeFragment } from "./importing";
import { layOut } from "./layout";
import { takeOver } from "./machine";
import { Page } from "./page";
import { Panel } from "./panel";
import { Settings } from "./settings";
import { showSettings } from "./settings-view";
import { Shelf } from "./shelf";
import { Sound } from "./sound";
import { Store } from "./storage";
import { loadStudio } from "./studio";
import { createApp } from "./wasm4";

/** The studio's module, deflated and in base64. The build fills it in. */
declare const STUDIO: string;

const fragment = takeFragment();
const app = createApp();
part("game").append(app);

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
const studio = loadStudio(inflateSync(Uint8Array.from(atob(STUDIO), (it) => it.charCodeAt(0))));
takeOver(app.runtime, studio, (cart) => {
  const page = new Page({ app, cart, shelf, panel, controls, sound });
  addEventListener("hashchange", () => {
    page.follow(takeFragment());
  });
  page.follow(fragment);
  return page.frame;
});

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

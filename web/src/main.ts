// The page around the cart. `docs/page.md` says what each module is for.

import { Controls } from "./controls";
import { confirm, store, tell, topDialog } from "./dialog";
import { examine } from "./disk";
import { download, part } from "./dom";
import { Drive } from "./drive";
import { acceptWorlds, offerFile, takeFragment } from "./importing";
import { layOut } from "./layout";
import { Machine } from "./machine";
import { Panel } from "./panel";
import { type Player, showShelf } from "./shelf-view";
import { type Listener, Sitting } from "./sitting";
import { createApp } from "./wasm4";
import { watch } from "./watching";

const fragment = takeFragment();
const app = createApp();
document.body.prepend(app);

const drive = new Drive();
const panel = new Panel(() => {
  controls.release();
});
const controls = new Controls(app, panel);

const listener: Listener = {
  takes: ({ pad }) => panel.takes(pad),
  onWrite(outcome, disk) {
    showShelf(player);
    if (outcome === "refused" && examine(disk).holds === "world") void offerFile("Not saved", disk);
    if (outcome === "branched") void tell("The shelf has a later save of this world, so this one is kept beside it.");
    if (topDialog()) controls.release();
  },
};
let sitting = new Sitting(drive, controls, listener);
const machine = new Machine(app, sitting);

function restart(): void {
  sitting = new Sitting(drive, controls, listener);
  void machine.restart(sitting);
  showShelf(player);
}

const player: Player = {
  entryKey: () => drive.entryKey,
  async play(entry, version) {
    if (sitting.isUnsaved && !(await confirm("What you did since the last save will be lost.", "Play anyway"))) return;
    if (!store(drive.insert.bind(drive, entry, version))) return;
    restart();
    panel.close();
  },
  delete(entry) {
    if (drive.delete(entry)) restart();
  },
};

part("watch").onclick = async () => {
  panel.close();
  await watch(machine, sitting.recording, () => panel.takes(controls.take().pad));
  panel.open();
};
part("download-inputs").onclick = () => {
  download("campcraft.replay", sitting.recording.text());
};
part("download-disk").onclick = () => {
  download("campcraft-start.disk", sitting.recording.disk);
};

// An iPhone has no full screen, but for a page that is added to its home screen.
part("full-screen").hidden = !document.fullscreenEnabled;
part("full-screen").onclick = () => {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  panel.close();
};

addEventListener("beforeunload", (event) => {
  if (sitting.isUnsaved) event.preventDefault();
});
addEventListener("storage", showShelf.bind(null, player));

// Only the hosted copy has a manifest, and a worker beside it.
if (document.querySelector("link[rel=manifest]") && "serviceWorker" in navigator && location.protocol !== "file:") {
  void navigator.serviceWorker.register("worker.js");
}

void layOut(app);
store(drive.shelveOwnDisk.bind(drive));
showShelf(player);
acceptWorlds(player, fragment);

// Invite and Join: what the players are asked and told, and how the page's own game makes room for a friend.

import type { Cart } from "../cart";
import { ask, confirm, tell, topDialog } from "../dialog";
import { make, part } from "../dom";
import { say } from "../line";
import { isOnFile, offerLink, pageAddress } from "../link";
import { IDLE, type Input } from "../replay";
import type { Visit } from "../visit";
import type { App } from "../wasm4";
import { Call, type Failure, type Party } from "./call";
import { serverName } from "./signalling";

const PREFIX = "#join=";
const INVITATION = /#join=([\w%.~-]{1,200})\s*$/;

/** Netplay carries only pads. */
const NO_POINTER: Input = { ...IDLE, x: -1, y: -1 };

const FAILURES: Record<Failure, () => string> = {
  "no server": () => `The server can't be reached, so no friend can come now. It is ${serverName()}.`,
  "server gone": () => "The server has hung up, so your invitation no longer works. Invite again for a new link.",
  stale: () => "This invitation is no longer open, or someone else has taken it. Ask your friend for a new link.",
  "no way": () => "Your friend is there, but the two networks would not connect. Try again on the same Wi-Fi.",
  broken: () => "The connection to your friend failed. Try the link again.",
  "other version": () => "Your friend has another version of Campcraft. Both reload the page, and try a new link.",
};

const contact = () => `This contacts ${serverName()}. You and your friend learn each other's network address.`;

export const isInvitation = (fragment: string) => fragment.startsWith(PREFIX.slice(0, -1));

export interface Stage {
  /** Paint or a replay ends, and the game is kept. */
  clear: () => void;
  isPainting: () => boolean;
  resume: () => void;
  /** The game stops until the player is ready. */
  wait: () => void;
}

export class Friends {
  private call: Call | undefined;
  private isGuest = false;
  /** A guest's own game, with the picture that the host's covers. */
  private ownMemory: Uint8Array | undefined;
  /** The question that waits for the call. */
  private dialog: HTMLDialogElement | undefined;

  constructor(
    private readonly app: App,
    private readonly cart: Cart,
    private readonly visit: Visit,
    private readonly stage: Stage,
  ) {
    part("invite").onclick = () => void this.invite();
    part("join").onclick = () => void this.askForLink();
    part("hang-up").onclick = this.hangUp;
    addEventListener("pagehide", this.hangUp);
    this.show();
  }

  duet = () => this.call?.duet;
  isHosting = () => this.duet() !== undefined && !this.isGuest;

  /** Tells whether the game went on. A guest's keys for either player work the frog. */
  frame = (input: Input | undefined) => this.duet()?.frame(input && (this.isGuest ? input.pad | input.secondPad : input.pad)) ?? false;

  /** For what would change the game behind a friend's back. `what` completes "You can't". */
  alone(what: string, act: () => unknown): void {
    if (!this.duet()) {
      act();
      return;
    }
    void confirm(`You can't ${what} while you play with a friend, since you share one game.`, this.isGuest ? "Leave their game" : "Send them home").then((isYes) => {
      if (!isYes) return;
      this.hangUp();
      act();
    });
  }

  async join(link: string): Promise<void> {
    const [, id] = INVITATION.exec(link) ?? [];
    const host = id && new URLSearchParams(`id=${id}`).get("id");
    if (!host || host === this.call?.id) {
      await tell(host ? "That is your own invitation. Send it to a friend." : "This invitation was cut or altered. Ask for all of it again.");
      return;
    }
    const words = `Join your friend's world, as the frog? Your own worlds stay as they are.\n\n${contact()}`;
    if (!(await confirm(words, "Join"))) return;
    void this.dial(true, "Joining your friend...").join(host);
  }

  private async askForLink(): Promise<void> {
    const input = make("input", { ariaLabel: "Invitation" });
    if ((await ask("Paste the link that your friend sent.", ["Cancel", "Next"], { input })) === "Next") await this.join(input.value);
  }

  private async invite(): Promise<void> {
    const onFile = isOnFile() ? "This page is a file, so its link opens only on this computer. Elsewhere, your friend needs the same file, and pastes the link under Join." : "";
    if (!this.call?.id) {
      const words = `A friend can play the frog in your world.\n\n${contact()}\n\n${onFile}`;
      if (!(await confirm(words.trim(), "Invite"))) return;
      const call = this.dial(false, "Making an invitation...");
      await call.invite();
      if (!call.id) return;
      this.closeDialog();
      this.show();
    }
    if (!this.call?.id) return;
    const offer = offerLink(`Send this link to your friend. It works while this page stays open.\n\n${onFile}`, pageAddress() + PREFIX + encodeURIComponent(this.call.id));
    this.dialog = topDialog();
    await offer;
  }

  private dial(isGuest: boolean, words: string): Call {
    this.hangUp();
    this.isGuest = isGuest;
    const call = (this.call = new Call(this.app, this.cart, this.party));
    const waiting = ask(words, ["Cancel"]);
    const dialog = (this.dialog = topDialog());
    void waiting.then(() => {
      if (this.dialog === dialog) this.hangUp();
    });
    return call;
  }

  private readonly party: Party = {
    onArriving: () => {
      say(this.stage.isPainting() ? { words: "Paint has closed for your friend's visit. Your painting is on the shelf." } : undefined);
      this.stage.clear();
      // Netplay starts from the memory alone, and it takes a frame for that to have the disk and the pointer as they will stay.
      this.visit.sitting.frame(NO_POINTER, false);
    },
    onMet: () => {
      const wasWaiting = this.dialog?.open;
      this.closeDialog();
      if (this.isGuest) {
        this.stage.clear();
        this.ownMemory = this.cart.memory.slice();
        this.stage.resume();
      } else {
        this.visit.sitting.share(true);
        if (wasWaiting) this.stage.wait();
      }
      this.duet()?.setPaused(document.hidden);
      this.show();
    },
    // The host's own console plays each frame once it is certain, so saves and the replay are as ever.
    onSettled: (pad, secondPad) => {
      if (!this.isGuest) this.visit.sitting.frame({ ...NO_POINTER, pad, secondPad }, false);
    },
    onChange: () => {
      this.show();
    },
    onGone: (how) => {
      const left = this.isGuest ? "Your friend has ended the visit." : "Your friend has left.";
      const words = how === "left" ? left : "The connection to your friend was lost.";
      if (this.isGuest || !this.call?.id) this.hangUp();
      else this.goAlone();
      if (this.isGuest) void tell(`${words} You are back in your own game.`);
      else say({ words: `${words} You play on.` });
    },
    onFailed: (failure) => {
      const isAsked = this.dialog?.open;
      this.hangUp();
      if (isAsked) void tell(FAILURES[failure]());
      else say({ words: FAILURES[failure]() });
    },
  };

  private readonly hangUp = () => {
    this.closeDialog();
    this.call?.hangUp();
    this.call = undefined;
    this.goAlone();
  };

  private goAlone(): void {
    this.call?.part();
    this.visit.sitting.share(false);
    if (this.ownMemory) {
      this.cart.memory.set(this.ownMemory);
      this.ownMemory = undefined;
      if (this.visit.sitting.place() !== "title") this.stage.wait();
    }
    this.show();
  }

  private closeDialog(): void {
    this.dialog?.close();
    this.dialog = undefined;
  }

  private show(): void {
    const [duet, isOpen] = [this.duet(), this.call?.id !== undefined];
    const together = this.isGuest ? "You are the frog, in your friend's world. Arrows hop, and X lashes." : "Your friend is here, as the frog. Clicks and taps on the game are off.";
    const alone = isOpen ? "Your invitation is open." : "";
    part("company").textContent = duet ? (duet.isOtherPaused ? "Your friend has paused, so you both wait." : together) : alone;
    part("hang-up").textContent = duet ? (this.isGuest ? "Leave their game" : "Send your friend home") : "End the invitation";
    part("hang-up").hidden = !duet && !isOpen;
    part("invite").hidden = part("join").hidden = duet !== undefined;
    document.body.classList.toggle("together", duet !== undefined);
    document.body.classList.toggle("held-up", duet?.isOtherPaused === true);
    document.body.classList.toggle("guest", duet !== undefined && this.isGuest);
  }
}

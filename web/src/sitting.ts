// Play in this tab. It knows which world is on the screen and whose save is in the drive, because the cart says.

import { type Cart, type Drive, saveOf, type Standing, standingOf, type Start, STARTS } from "./cart";
import { blankDisk, forCart, forShelf, isKept, isWorld, markOf, optionsOf, randomNumber, workOf } from "./disk";
import { claimOn, Keeper } from "./keeper";
import { type Claim, pack, type Pause, type Snapshot, unpack } from "./pause";
import { Recording } from "./recording";
import { IDLE, type Input, PAD } from "./replay";
import { isWinning } from "./results";
import type { Entry, Shelf } from "./shelf";
import { fromStored, toStored } from "./storage";

/** A killed tab loses at most this many frames. */
const PAUSE_EVERY = 180;
/** Enough for a world to come up out of the dark. */
const FADE_FRAMES = 18;
/** The cart numbers an island by the frames before the press, and `choose` waits so many. */
const TITLE_FRAMES = 1;

export type News =
  | { kind: "saved" | "worked" | "painted" | "entered" | "left" }
  | { kind: "won"; key: string }
  /** Another tab has saved this world, so this tab's play has become a world beside it. */
  | { kind: "branched"; entry: Entry };

/** Whether there is something new to lose. */
export const isWork = ({ kind }: News) => kind === "saved" || kind === "worked" || kind === "painted";

export class Sitting {
  recording: Recording;
  private isShared = false;
  private readonly drive: Drive;
  private standing: Standing;
  private inDrive: Claim | undefined;
  private onScreen: Keeper | undefined;
  private unkeptFrames = 0;

  /** At power-on, with a world in the drive, or with none and the number of the island that Adventure will begin. */
  constructor(
    private readonly cart: Cart,
    private readonly shelf: Shelf,
    private readonly tell: (news: News) => void,
    entry?: Entry,
    island = randomNumber(),
  ) {
    const disk = entry ? fromStored(entry.latest.disk) : blankDisk(island - TITLE_FRAMES);
    this.drive = { disk: forCart(disk, shelf.options()) };
    this.inDrive = entry && isWorld(disk) ? claimOn(entry) : undefined;
    this.recording = new Recording(this.drive.disk);
    cart.memory.set(cart.fresh);
    this.standing = standingOf(cart);
  }

  /** In the world, where it was left if that is known. */
  static playing(cart: Cart, shelf: Shelf, tell: (news: News) => void, found: Entry): Sitting {
    const pause = shelf.livePause(found);
    const snapshot = pause && unpack(pause, cart);
    let entry = found;
    if (!snapshot && pause?.island) entry = shelf.save(entry, pause.island, { isAsked: false });
    else if (!snapshot) entry = shelf.setAside(entry);
    shelf.makeCurrent(entry);
    const sitting = new Sitting(cart, shelf, tell, entry);
    if (snapshot) sitting.resume(entry, pause, snapshot);
    else sitting.choose("Continue");
    return sitting;
  }

  /** The shelf's key for the world on the screen or, at the title, for the one that Continue opens. */
  key = () => (this.onScreen?.claim ?? this.inDrive)?.key;

  place = () => this.standing.place;

  /** The world on the screen as a save, where it can be saved. */
  island(): Uint8Array | undefined {
    const save = saveOf(this.cart);
    return save && forShelf(save);
  }

  /** From power-on, presses what leads past the title. Its cursor starts on Continue, or with no world on Adventure. */
  choose(start: Start): void {
    const downs = Array<number>(Math.max(0, STARTS.indexOf(start) - 1)).fill(PAD.down);
    // A damaged disk leaves the cursor below Continue, which offers to salvage it.
    const moves = start === "Continue" && !this.inDrive ? [PAD.up] : downs;
    const pads = [...[...moves, PAD.x].flatMap((pad) => [0, pad]), ...Array<number>(FADE_FRAMES).fill(0)];
    for (const pad of pads) this.frame({ ...IDLE, pad }, false);
    const entry = this.shelf.find(this.key());
    if (entry?.isGlimpse) this.shelf.put({ ...entry, isGlimpse: false });
    this.keep();
  }

  frame(input: Input, isHeard = true): void {
    const [disk, before] = [this.drive.disk, this.standing];
    this.cart.frame(input, this.drive, isHeard);
    this.recording.add(input);
    this.standing = standingOf(this.cart);
    this.unkeptFrames++;
    const hasSaved = this.drive.disk !== disk && this.takeWrite(disk);
    const hasEntered = this.standing.entered !== before.entered;
    if (hasEntered || this.standing.place === "title") this.quit();
    if (hasEntered) this.enter();
    if (hasSaved || hasEntered || this.unkeptFrames >= PAUSE_EVERY) this.keep({ withReplay: false });
  }

  /** Puts the game as it stands on the shelf. */
  keep({ withReplay } = { withReplay: true }): void {
    if (!this.onScreen || (this.unkeptFrames === 0 && !(withReplay && this.recording.isNewSinceKept()))) return;
    this.unkeptFrames = 0;
    const { cart, inDrive, standing } = this;
    const island = this.island();
    const replay = withReplay ? this.recording.toKeep() : undefined;
    const isNew = this.onScreen.pause({
      time: Date.now(),
      place: standing.place,
      isUnsaved: standing.isUnsaved,
      // No save shows what is done below or in a raid, so all play there counts.
      work: island ? workOf(island) : randomNumber(),
      island: island && toStored(island),
      snapshot: pack({ memory: cart.memory, disk: toStored(this.drive.disk), inDrive, replay }, cart),
    });
    if (isNew) this.tell({ kind: "worked" });
  }

  /** Before another takes its place. */
  end(): void {
    this.keep();
    this.onScreen?.leave();
  }

  /** Takes up options that were set in another tab, or in another world. */
  followOptions(): void {
    this.swapDisk(this.drive.disk);
  }

  /** While a friend shares the game, nothing but the pads may change it. */
  share(isShared: boolean): void {
    const isOver = this.isShared && !isShared;
    this.isShared = isShared;
    if (isOver) this.followOptions();
  }

  /** A deleted world leaves the drive, or Continue would bring it back. */
  eject(key: string): void {
    if (this.inDrive?.key !== key) return;
    this.inDrive = undefined;
    this.swapDisk(blankDisk(randomNumber()));
  }

  /** No replay from power-on can show a change that no input made, so a new one starts here. */
  private swapDisk(disk: Uint8Array): void {
    const wanted = forCart(disk, this.shelf.options());
    if (this.isShared || toStored(wanted) === toStored(this.drive.disk)) return;
    this.drive.disk = wanted;
    this.recording = new Recording(wanted, this.cart.memory.slice());
  }

  private resume(entry: Entry, pause: Pause, { memory, disk, inDrive, replay }: Snapshot): void {
    this.cart.memory.set(memory);
    this.standing = standingOf(this.cart);
    this.drive.disk = fromStored(disk);
    this.recording = replay ? Recording.kept(replay) : new Recording(this.drive.disk, memory);
    this.onScreen = this.keeperOf(claimOn(entry), pause.work);
    this.inDrive = inDrive?.base === entry.latest.disk ? this.onScreen.claim : inDrive;
    if (this.inDrive && !this.shelf.find(this.inDrive.key)) this.eject(this.inDrive.key);
    this.followOptions();
  }

  /** Tells whether it was a save, and not just a change of options. */
  private takeWrite(before: Uint8Array): boolean {
    const { disk } = this.drive;
    if (isKept(before) && optionsOf(disk) !== optionsOf(before)) this.shelf.setOptions(optionsOf(disk));
    const isSave = this.onScreen !== undefined && markOf(disk) !== markOf(before);
    if (isSave) {
      const base = this.onScreen?.claim.base ?? "";
      this.onScreen?.save(toStored(forShelf(disk)));
      this.inDrive = this.onScreen?.claim;
      this.tell({ kind: "saved" });
      if (this.inDrive && isWinning(base, this.inDrive.base)) this.tell({ kind: "won", key: this.inDrive.key });
    }
    this.followOptions();
    return isSave;
  }

  private enter(): void {
    const [island, { start }] = [this.island() ?? new Uint8Array(), this.standing];
    const name = start === "Continue" ? "Salvaged" : start;
    const claim = start === "Continue" ? this.inDrive : undefined;
    this.onScreen = this.keeperOf(claim ?? claimOn(this.shelf.add(toStored(island), name, { isGlimpse: true })), workOf(island));
    this.tell({ kind: "entered" });
  }

  private quit(): void {
    if (!this.onScreen) return;
    this.onScreen.quit();
    this.onScreen = undefined;
    const continued = this.shelf.find(this.inDrive?.key);
    if (continued) this.shelf.makeCurrent(continued);
    this.tell({ kind: "left" });
  }

  private keeperOf(claim: Claim, work: number): Keeper {
    return new Keeper(this.shelf, claim, work, (entry) => {
      this.tell({ kind: "branched", entry });
    });
  }
}

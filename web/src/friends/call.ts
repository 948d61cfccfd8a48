// One use of netplay, from the first word to the server until it is hung up: an invitation, or the answer to one.

import type { Cart } from "../cart";
import type { App } from "../wasm4";
import { Duet, type Listener } from "./duet";
import { createNetplay, mount, type Netplay, NO_ROOM } from "./netplay";
import { reachServer } from "./signalling";
import { type Mishap, Twin } from "./twin";

const FROG = 1;
/** For the server's first word, for the host's, and for the two browsers to meet. */
const PATIENCE_MS = { server: 4000, host: 5000, meeting: 12_000 };
/** For a last word to get out. */
const LINGER_MS = 500;

export type Failure = Mishap | "no server" | "server gone" | "stale" | "no way";

export interface Party extends Listener {
  /** The host's game must be in the cart's memory when this returns. */
  onArriving: () => void;
  onMet: () => void;
  onFailed: (failure: Failure) => void;
}

export class Call {
  duet: Duet | undefined;
  /** The invitation's, for as long as it is open. */
  id: string | undefined;
  private netplay: Netplay | undefined;
  private isOver = false;
  private timer: number | undefined;
  private readonly twin: Twin;

  constructor(
    private readonly app: App,
    cart: Cart,
    private readonly party: Party,
  ) {
    this.twin = new Twin(cart, this.fail);
  }

  /** The host plays alone until someone comes, and netplay starts from that moment. The same friend can come again. */
  async invite(): Promise<void> {
    const [netplay, socket] = (await this.connect()) ?? [];
    if (!netplay || !socket) return;
    netplay.host();
    this.id = await netplay.peerMgr.localPeerId;
    socket.addEventListener("close", () => {
      this.id = undefined;
      if (!this.duet) this.fail("server gone");
    });
    this.screen(netplay, (source, type) => {
      if (type === "OFFER" && this.duet) netplay.peerMgr.signalClient.send(source, { type: "ABORT" });
      return !this.duet;
    });
    netplay.nextPlayerIdx = () => {
      if (this.duet || this.isOver) return NO_ROOM;
      this.party.onArriving();
      this.twin.takeUp();
      netplay.host();
      return FROG;
    };
    netplay.onjoin = this.meet.bind(this, FROG);
  }

  async join(host: string): Promise<void> {
    const [netplay] = (await this.connect()) ?? [];
    if (!netplay) return;
    this.expect("stale", PATIENCE_MS.host);
    this.screen(netplay, (source, type) => {
      if (type === "ABORT") this.fail("stale");
      if (type === "ANSWER") this.expect("no way", PATIENCE_MS.meeting);
      return source === host && type !== "OFFER";
    });
    netplay.onstart = () => {
      netplay.peerMgr.signalClient.close();
      this.meet(0);
    };
    netplay.join(host);
  }

  /** Parts from the other player. An invitation stays open. */
  part(): void {
    const [duet, peers] = [this.duet, [...(this.netplay?.remotePlayers.values() ?? [])]];
    this.duet = undefined;
    duet?.end();
    this.netplay?.remotePlayers.clear();
    for (const peer of peers) setTimeout(peer.close.bind(peer), LINGER_MS);
  }

  hangUp(): void {
    this.isOver = true;
    this.id = undefined;
    clearTimeout(this.timer);
    this.part();
    this.netplay?.close();
    mount(this.app, undefined);
  }

  private async connect(): Promise<[Netplay, WebSocket] | undefined> {
    const [socket] = await Promise.all([reachServer(), this.twin.start()]);
    if (!socket || this.isOver) {
      socket?.close();
      this.fail("no server");
      return undefined;
    }
    const netplay = (this.netplay = createNetplay(this.app, this.twin, socket));
    mount(this.app, netplay);
    this.expect("no server", PATIENCE_MS.server);
    // The reply also names the servers that help to find a way, which a connection must have from its start.
    await netplay.peerMgr.localPeerId;
    clearTimeout(this.timer);
    return [netplay, socket];
  }

  /** Netplay hears only those of the server's messages that `passes` lets by. */
  private screen({ peerMgr: { signalClient } }: Netplay, passes: (source: string, type: string) => boolean): void {
    const hear = signalClient.onMessage;
    // It throws at a message that comes out of turn. The one who waits for it is then told by the clock.
    signalClient.onMessage = (source, message) => passes(source, message.type) && Promise.resolve(hear(source, message)).catch(() => undefined);
  }

  private meet(player: number): void {
    const { netplay } = this;
    const peer = [...(netplay?.remotePlayers.values() ?? [])].find(({ playerIdx }) => playerIdx === player);
    if (!netplay?.rollbackMgr || !peer || this.duet || this.isOver) return;
    clearTimeout(this.timer);
    this.duet = new Duet(netplay, netplay.rollbackMgr, peer, this.twin, this.party);
    this.party.onMet();
  }

  private expect(failure: Failure, patience: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(this.fail, patience, failure);
  }

  private readonly fail = (failure: Failure) => {
    if (!this.isOver) this.party.onFailed(failure);
  };
}

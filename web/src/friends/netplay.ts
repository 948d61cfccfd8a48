// The parts of WASM-4's netplay that the page reaches into, and its two repairs to them.

import type { App } from "../wasm4";

/** What netplay takes for the console. */
export interface Machine {
  memory: { buffer: ArrayBuffer };
  wasm: { exports: object };
  wasmBuffer: Uint8Array;
  diskSize: number;
  diskBuffer: ArrayBuffer;
  load: (wasm: Uint8Array) => Promise<void>;
  setNetplay: (player: number) => void;
  setGamepad: (player: number, buttons: number) => void;
  update: () => void;
  blueScreen: () => void;
}

export interface Peer {
  peerId: string;
  playerIdx: number;
  /** Of its latest message, and the first for which it has given no input. */
  frame: number;
  nextNeededFrame: number;
  reliableChannel: RTCDataChannel;
  close: () => void;
}

export interface Rollback {
  /** The last twenty frames. One that is not played yet has a negative number. */
  history: { frame: number; inputs: number[] }[];
  update: () => void;
}

interface Signals {
  onMessage: (source: string, message: { type: string }) => unknown;
  send: (target: string, message: { type: string }) => void;
  close: () => void;
}

export interface Netplay {
  peerMgr: { localPeerId: Promise<string>; signalClient: Signals };
  remotePlayers: Map<string, Peer>;
  rollbackMgr?: Rollback;
  /** The host calls it when a guest asks in, just before it sends the game. Past the fourth player, it turns them away. */
  nextPlayerIdx: () => number;
  onjoin?: () => void;
  onstart?: () => void;
  onleave?: (player: number) => void;
  host: () => void;
  join: (host: string) => void;
  update: (pad: number) => boolean;
  close: () => void;
}

export const NO_ROOM = 4;

type WithNetplay = App & { netplay?: unknown; createNetplay: (this: { runtime: Machine }) => Netplay };

/** Netplay would open a socket of its own, to a server that the player was not told of. So it is handed this one. */
export function createNetplay(app: App, runtime: Machine, socket: WebSocket): Netplay {
  const real = WebSocket;
  Object.assign(window, { WebSocket: new Proxy(real, { construct: () => socket }) });
  const netplay = (app as WithNetplay).createNetplay.call({ runtime });
  Object.assign(window, { WebSocket: real });
  socket.dispatchEvent(new Event("open"));
  return Object.assign(netplay, { onjoin: undefined, onstart: undefined, onleave: undefined });
}

/** Puts it where the runtime keeps its own. The runtime's loop then calls its `update`, which must still be the page's frame. */
export function mount(app: App, netplay: Netplay | undefined): void {
  const update = () => (app.runtime.update(), true);
  (app as WithNetplay).netplay = netplay && Object.create(netplay, { update: { value: update } });
}

/** `onHeard` is told of each message of input, and `onPlayed` of each new frame. */
export function repair(peer: Peer, rollback: Rollback, onHeard: () => void, onPlayed: () => void): void {
  // It drops a message whose frame it has seen. After a break of a third of a second both sides wait, and would for ever.
  let latest = peer.frame;
  const set = (frame: number) => {
    latest = frame;
    onHeard();
  };
  Object.defineProperty(peer, "frame", { get: () => latest - 1, set });

  // It waits a frame too late, when the oldest guess can no longer be put right.
  const update = rollback.update.bind(rollback);
  rollback.update = () => {
    if ((rollback.history[0]?.frame ?? -1) >= peer.nextNeededFrame) return;
    update();
    onPlayed();
  };
}

// The server through which two browsers find each other. The game itself never passes through it.

/** The build fills it in, with the server that the page's host has named or with nothing. */
declare const SIGNAL: string;

/** WASM-4's own, and its spare. */
const CONSOLES = ["wss://webrtc-signal-server.wasm4.org", "wss://webrtc-signal-server.wasm4.jwq.moe"];
const PATIENCE_MS = 4000;

const servers = () => (SIGNAL ? [SIGNAL] : CONSOLES);

/** For the player, before anything is contacted. */
export const serverName = () => servers().map((address) => new URL(address).host).join(" or, if that is down, ");

function open(address: string): Promise<WebSocket> {
  return new Promise((resolve, reject) => {
    const socket = new WebSocket(address);
    const timer = setTimeout(socket.close.bind(socket), PATIENCE_MS);
    socket.addEventListener("close", reject);
    socket.addEventListener("open", () => {
      clearTimeout(timer);
      resolve(socket);
    });
  });
}

/** The first that answers. */
export async function reachServer(): Promise<WebSocket | undefined> {
  for (const address of servers()) {
    const socket = await open(address).catch(() => undefined);
    if (socket) return socket;
  }
  return undefined;
}

// Local storage. A browser that blocks it reads as empty, and every write throws.

import * as z85 from "z85-codec";

/** A disk as Z85, which is how WASM-4 keeps it. */
export type Stored = string;

export function toStored(disk: Uint8Array): Stored {
  const padded = new Uint8Array(Math.ceil(disk.length / 4) * 4);
  padded.set(disk);
  return z85.encode(padded) ?? "";
}

export const fromStored = (stored: Stored): Uint8Array => z85.decode(stored) ?? new Uint8Array();

/** Each key that starts with `prefix`, with its value. */
export function readAll(prefix: string): [string, string][] {
  try {
    return Object.entries<string>(localStorage).filter(([key]) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

export const read = (key: string): string | undefined => readAll(key).find(([found]) => found === key)?.[1];

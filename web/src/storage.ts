// Local storage. What the browser refuses waits in memory, so the shelf works for this visit whatever happens.

import * as z85 from "z85-codec";

/** Bytes as Z85, which is how WASM-4 keeps its disk. */
export type Stored = string;

export function toStored(bytes: Uint8Array): Stored {
  const padded = new Uint8Array(Math.ceil(bytes.length / 4) * 4);
  padded.set(bytes);
  return z85.encode(padded) ?? "";
}

export const fromStored = (stored: Stored): Uint8Array => z85.decode(stored) ?? new Uint8Array();

export const freshId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export interface Rules {
  /** Nothing else waits for it to be written. */
  isBulky?: boolean;
  /** Where it goes instead, if another tab writes its key while it waits. Without this it is then dropped. */
  aside?: () => string;
}

interface Waiting extends Rules {
  value: string;
  /** What the browser had. */
  over: string | null;
}

export class Store {
  /** In the order in which they must be written, so that storage always holds some earlier state whole. */
  private readonly waiting = new Map<string, Waiting>();

  /** Even to ask for the storage throws, in a browser that blocks it. */
  constructor(private readonly browser: () => Storage) {}

  get(key: string): string | undefined {
    return this.waiting.get(key)?.value ?? this.inBrowser(key) ?? undefined;
  }

  keys(prefix: string): string[] {
    const stored = this.attempt((storage) => Array.from({ length: storage.length }, (_, nth) => storage.key(nth) ?? ""));
    return [...new Set([...(stored ?? []), ...this.waiting.keys()])].filter((key) => key.startsWith(prefix));
  }

  set(key: string, value: string, rules: Rules = {}): void {
    const over = this.waiting.get(key)?.over;
    this.waiting.set(key, { ...rules, value, over: over === undefined ? this.inBrowser(key) : over });
    this.flush();
  }

  remove(key: string): void {
    this.waiting.delete(key);
    this.attempt((storage) => {
      storage.removeItem(key);
    });
  }

  /** Writes what waits, as far as the browser now allows. */
  flush(): void {
    const rows = [...this.waiting].sort(([, a], [, b]) => Number(a.isBulky ?? false) - Number(b.isBulky ?? false));
    for (const [key, { value, over, aside, isBulky }] of rows) {
      const place = this.inBrowser(key) === over ? key : aside?.();
      const isWritten = this.attempt((storage) => {
        if (place) storage.setItem(place, value);
        return true;
      });
      if (isWritten) this.waiting.delete(key);
      else if (!isBulky) return;
    }
  }

  /** Whether the browser has all that was written. */
  isKeeping = () => this.waiting.size === 0;

  private inBrowser(key: string): string | null {
    return this.attempt((storage) => storage.getItem(key)) ?? null;
  }

  private attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(this.browser());
    } catch {
      return undefined;
    }
  }
}

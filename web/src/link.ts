// Links. What one carries is in its fragment, which a browser sends to no server. A world's is the disk and its CRC-32, as base64url.

import crc32 from "crc/calculators/crc32";
import { ask } from "./dialog";
import { DISK_BYTES } from "./disk";
import { make } from "./dom";
import { say } from "./line";

const PREFIX = "#world=";
const CRC_BYTES = 4;
const LONGEST_CODE = Math.ceil(((DISK_BYTES + CRC_BYTES) * 4) / 3);

export const pageAddress = () => location.href.split(/[?#]/, 1).join("");
export const isOnFile = () => location.protocol === "file:";

export function spellDisk(disk: Uint8Array): string {
  const crc = new DataView(new ArrayBuffer(CRC_BYTES));
  crc.setInt32(0, crc32(disk));
  const base64 = btoa(String.fromCharCode(...disk, ...new Uint8Array(crc.buffer)));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Unless it was cut or altered. */
export function readDisk(code: string): Uint8Array | undefined {
  if (code.length > LONGEST_CODE || !/^[\w-]+$/.test(code) || code.length % 4 === 1) return undefined;
  const disk = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (it) => it.charCodeAt(0)).slice(0, -CRC_BYTES);
  return spellDisk(disk) === code ? disk : undefined;
}

export const linkTo = (disk: Uint8Array) => pageAddress() + PREFIX + spellDisk(disk);

/** Whether the fragment is, or was meant to be, a link to a world. */
export const isLink = (fragment: string) => fragment.startsWith(PREFIX.slice(0, -1));

export const diskIn = (fragment: string) => (fragment.startsWith(PREFIX) ? readDisk(fragment.slice(PREFIX.length)) : undefined);

export async function offerLink(words: string, link: string): Promise<void> {
  const input = make("input", { value: link, readOnly: true, ariaLabel: "Link" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
      say({ words: "The link is copied." });
    } catch {
      await ask("The browser would not copy it. Copy it from here.", ["Close"], { input });
    }
  };
  await ask(words.replace(/ +/g, " ").trim(), ["Close", "Copy"], { input, onAnswer: (answer) => void (answer === "Copy" && copy()) });
}

// A world in a URL's fragment, which a browser sends to no server: the disk and its CRC-32, as base64url.

import crc32 from "crc/calculators/crc32";
import { DISK_BYTES } from "./disk";

const PREFIX = "#world=";
const CRC_BYTES = 4;
const LONGEST_LINK = PREFIX.length + Math.ceil(((DISK_BYTES + CRC_BYTES) * 4) / 3);

export function linkTo(disk: Uint8Array): string {
  const crc = new DataView(new ArrayBuffer(CRC_BYTES));
  crc.setInt32(0, crc32(disk));
  const base64 = btoa(String.fromCharCode(...disk, ...new Uint8Array(crc.buffer)));
  const page = location.href.split(/[?#]/, 1).join("");
  return page + PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Whether the fragment is, or was meant to be, a link to a world. */
export const isLink = (fragment: string) => fragment.startsWith(PREFIX.slice(0, -1));

/** The disk in a fragment, unless that was cut or altered. */
export function diskIn(fragment: string): Uint8Array | undefined {
  const base64url = fragment.slice(PREFIX.length);
  if (fragment.length > LONGEST_LINK || !/^[\w-]+$/.test(base64url) || base64url.length % 4 === 1) return undefined;
  const bytes = Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (it) => it.charCodeAt(0));
  const disk = bytes.slice(0, -CRC_BYTES);
  return linkTo(disk).endsWith(fragment) ? disk : undefined;
}

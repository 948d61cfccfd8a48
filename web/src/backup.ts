// Every world in one zip of ordinary disks, and back.

import crc32 from "crc/calculators/crc32";
import { unzipSync, type UnzipFileInfo, zipSync } from "fflate";
import { DISK_BYTES } from "./disk";

/** More than a browser's storage has room for. */
export const LARGEST_ZIP = 4 * 1024 * 1024;
const MOST_FILES = 2000;
/** Deflate makes no disk longer than this, and a longer stream could take very long to inflate. */
const LONGEST_STREAM = DISK_BYTES + 64;
/** So many are inflated and checked at a time, so that a zip of bombs is refused at the first. */
const BATCH = 100;
const LONGEST_STEM = 48;

export interface Named {
  name: string;
  disk: Uint8Array;
}

/** A name that every system takes as one plain file's. */
export function fileStem(name: string): string {
  const safe = Array.from(name.normalize().replace(/[\p{C}<>:"/\\|?*]/gu, "_")).slice(0, LONGEST_STEM).join("");
  const stem = safe.replace(/^[. ]+|[. ]+$/g, "") || "World";
  return /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(stem) ? `_${stem}` : stem;
}

export function backUp(worlds: Named[]): Uint8Array {
  const [files, taken] = [new Map<string, Uint8Array>(), new Set<string>()];
  for (const { name, disk } of worlds) {
    let stem = fileStem(name);
    // Most systems take capitals and small letters for the same.
    for (let count = 2; taken.has(stem.toLowerCase()); count++) stem = `${fileStem(name)} ${String(count)}`;
    taken.add(stem.toLowerCase());
    files.set(`${stem}.disk`, disk);
  }
  return zipSync(Object.fromEntries(files));
}

/** The disks in a zip, in any folder of it, or what completes "It can't be opened:". */
export function restore(zip: Uint8Array): Named[] | string {
  try {
    const listed: UnzipFileInfo[] = [];
    unzipSync(zip, { filter: (file) => listed.push(file) > MOST_FILES && stop() });
    // A Mac adds a hidden twin of each file.
    const disks = listed.filter(({ name }) => /\.disk$/i.test(name) && !/(^|\/)\._/.test(name));
    const large = disks.find(({ size, originalSize }) => size > LONGEST_STREAM || originalSize > DISK_BYTES);
    if (large) return `its "${large.name}" is larger than a disk`;
    if (disks.length === 0) return "it holds no .disk file";

    const [worlds, checks]: [Named[], Set<number>] = [[], checksIn(zip)];
    for (let first = 0; first < disks.length; first += BATCH) {
      const names = new Set(disks.slice(first, first + BATCH).map(({ name }) => name));
      for (const [path, disk] of Object.entries(unzipSync(zip, { filter: ({ name }) => names.delete(name) }))) {
        if (!checks.has(crc32(disk) >>> 0)) return `it is damaged, and the checksum of its "${path}" is wrong`;
        worlds.push({ name: path.replace(/^.*[/\\]|\.disk$/gi, ""), disk });
      }
    }
    return worlds;
  } catch (error) {
    return error === TOO_MANY ? `it holds more than ${MOST_FILES.toLocaleString("en")} files` : "it is damaged or cut short";
  }
}

const TOO_MANY = new Error("too many files");

function stop(): never {
  throw TOO_MANY;
}

/** The CRC of each file, from the zip's directory. `fflate` checks none, and Minicraft's disks have no checksum of their own. */
function checksIn(zip: Uint8Array): Set<number> {
  const [HEADER, HEADER_BYTES, CRC] = [0x0201_4b50, 46, 16];
  const [view, checks] = [new DataView(zip.buffer, zip.byteOffset, zip.length), new Set<number>()];
  for (let at = 0; at + HEADER_BYTES <= zip.length; at++) {
    if (view.getUint32(at, true) === HEADER) checks.add(view.getUint32(at + CRC, true));
  }
  return checks;
}

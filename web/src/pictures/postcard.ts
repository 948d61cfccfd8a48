// A postcard: the world in the game's art, as a PNG that carries its save and its name.

import { progressOf, worldIn } from "../disk";
import { drawn } from "../sheet";
import { cargoOf, pngOf } from "./files";
import { type Caption, mount } from "./stationery";

const LENGTH_BYTES = 2;

function captionOf(disk: Uint8Array, title: string): Caption {
  const detail = `${worldIn(disk)?.mode ?? ""}. ${progressOf(disk)?.words.replace("\n", ". ") ?? ""}.`;
  return { title, detail, footer: "Drop this picture on the Campcraft page to play it." };
}

export async function postcardOf(disk: Uint8Array, name: string, options: number, caption = captionOf(disk, name)): Promise<Uint8Array<ArrayBuffer>> {
  await document.fonts.load("16px Campcraft");
  const card = mount(drawn(disk, options, { keepsSecrets: true }), caption);
  return pngOf(card, [disk.length >> 8, disk.length & 0xff], disk, new TextEncoder().encode(name));
}

export function carriedBy(png: Uint8Array): { disk: Uint8Array; name: string } | undefined {
  const cargo = cargoOf(png);
  const [high = 0, low = 0] = cargo;
  const end = LENGTH_BYTES + ((high << 8) | low);
  return cargo.length > 0 ? { disk: cargo.slice(LENGTH_BYTES, end), name: new TextDecoder().decode(cargo.subarray(end, end + 1024)) } : undefined;
}

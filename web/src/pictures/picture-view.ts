// The Picture button: a postcard to look at, save or share, and the world's picture for a paint program.

import { fileStem } from "../backup";
import { ask } from "../dialog";
import { download, make } from "../dom";
import { say } from "../line";
import { pngOf } from "./files";
import { planOf } from "./plan";

const [SAVE, SHARE] = ["Save picture", "Share"];

/** Each of `others` is one more button. `onGiven` is told once the picture has left the page. */
export async function offerPicture(words: string, png: Uint8Array<ArrayBuffer>, name: string, others: Record<string, () => unknown>, onGiven?: () => void): Promise<void> {
  const file = new File([png], `${fileStem(name)}.png`, { type: "image/png" });
  const canShare = (navigator as Partial<Navigator>).canShare?.({ files: [file] }) ?? false;
  const acts: Record<string, () => unknown> = {
    ...others,
    [SAVE]() {
      download(file.name, png, file.type);
      say({ words: `"${file.name}" is in your downloads.` });
      onGiven?.();
    },
  };
  if (canShare) {
    acts[SHARE] = () => {
      navigator.share({ files: [file] }).then(onGiven, (error: unknown) => {
        if ((error as Error).name !== "AbortError") say({ words: "The browser would not share it.", offer: [SAVE, () => acts[SAVE]?.()] });
      });
    };
  }
  const body = make("img", { className: "preview", src: URL.createObjectURL(file), alt: `A picture of ${name}` });
  await ask(words, ["Close", ...Object.keys(acts)], { body, onAnswer: (answer) => void acts[answer]?.() });
  URL.revokeObjectURL(body.src);
}

export function downloadPlan(disk: Uint8Array, name: string): void {
  download(`${fileStem(name)} 50x50.png`, pngOf(planOf(disk)), "image/png");
}

// Making elements. Words go in only as text nodes, so a name or a link can never become markup.

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const button = (label: string, act: () => unknown) =>
  make("button", { type: "button", onclick: () => void act() }, label);

/** An element of `template.html`. */
export function part(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the template has no #${id}`);
  return element;
}

export function download(name: string, contents: Uint8Array | string, type = "application/octet-stream"): void {
  const part = typeof contents === "string" ? contents : new Uint8Array(contents);
  const href = URL.createObjectURL(new Blob([part], { type }));
  make("a", { href, download: name }).click();
  setTimeout(URL.revokeObjectURL.bind(URL), 60_000, href);
}

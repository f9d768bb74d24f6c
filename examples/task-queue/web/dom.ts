// Strings only ever become text nodes, so nobody's words can turn into markup.

export type Child = Node | string | false | null | undefined;

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...present(children));
  return element;
}

export function button(
  label: string,
  onclick: () => void,
  properties: Partial<HTMLButtonElement> = {},
): HTMLButtonElement {
  return h("button", { type: "button", onclick, ...properties }, label);
}

export function byId<Found extends HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

const drawn = new Map<string, string>();

/** Redraws a part only when what it shows has changed. An element with an id keeps the focus. */
export function draw(id: string, shown: unknown, content: () => Child[]): void {
  const key = JSON.stringify(shown);
  if (drawn.get(id) === key) return;
  drawn.set(id, key);
  const before = document.activeElement;
  byId(id).replaceChildren(...present(content()));
  if (!before?.id || before.isConnected) return;
  const after = document.getElementById(before.id);
  after?.focus({ preventScroll: true });
  if (before instanceof HTMLTextAreaElement && after instanceof HTMLTextAreaElement) {
    after.setSelectionRange(before.selectionStart, before.selectionEnd);
  }
}

function present(children: Child[]): (Node | string)[] {
  return children.filter((child): child is Node | string => Boolean(child));
}

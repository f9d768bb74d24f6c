// What the three tabs share. Text always goes in as text.

export function byId<T extends HTMLElement>(id: string, type: new () => T): T {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return element;
}

export function create(
  tag: string,
  className: string,
  ...children: (Node | string)[]
): HTMLElement {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

export function offerSamples<T>(
  id: string,
  samples: Record<string, T>,
  use: (sample: T) => void,
): void {
  for (const [name, sample] of Object.entries(samples)) {
    const button = create("button", "", name);
    button.addEventListener("click", () => use(sample));
    byId(id, HTMLElement).append(button);
  }
}

export function setBadge(badge: HTMLElement, text: string, tone: "good" | "bad" | "plain"): void {
  badge.textContent = text;
  badge.dataset.tone = tone;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

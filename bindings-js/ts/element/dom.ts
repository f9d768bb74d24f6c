/** Makes an element. Strings become text nodes, so nobody's words are ever read as HTML. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Leaves equal text alone, which a screen reader would otherwise read again. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

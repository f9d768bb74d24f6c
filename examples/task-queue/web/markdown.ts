// Shows a brief's Markdown. Only its structure is read: links, images and HTML stay text, and so
// does emphasis within a line, which would swallow the marks of `__init__.py`.

import MarkdownIt, { type Token } from "markdown-it";
import { type Child, h } from "./dom.js";

const BLOCKS = ["heading", "list", "blockquote", "fence", "code"];
const parser = MarkdownIt("zero").enable([...BLOCKS, "backticks", "escape", "newline"]);

export function markdown(text: string): HTMLElement {
  const root = h("div", { className: "document" });
  const open: HTMLElement[] = [root];
  // The paragraphs of a tight list are hidden.
  for (const token of parser.parse(text, {}).filter(({ hidden }) => !hidden)) {
    const parent = open.at(-1) ?? root;
    if (token.nesting > 0) open.push(parent.appendChild(block(token, root)));
    else if (token.nesting < 0) open.pop();
    else if (token.children) parent.append(h("span", {}, ...token.children.flatMap(inline)));
    else parent.append(h("pre", {}, token.content));
  }
  return root;
}

function block(token: Token, root: HTMLElement): HTMLElement {
  if (token.tag === "ol") return h("ol", { start: Number(token.attrGet("start") ?? 1) });
  if (token.type !== "heading_open") return document.createElement(token.tag);
  // The document stands under one of the page's third-level headings.
  return h(token.markup.length > 2 && root.querySelector("h4") ? "h5" : "h4", {});
}

function inline({ type, content }: Token, index: number): Child[] {
  if (type === "code_inline") return [h("code", {}, content)];
  if (type.endsWith("break")) return [h("br", {})];
  // A label that opens a paragraph, such as "**Warning:**".
  const [, label, rest] = (index === 0 && /^\*\*(\w[^*]*)\*\*(.*)/s.exec(content)) || [];
  return label ? [h("strong", {}, label), rest] : [content];
}

// A page may put a plain textarea inside the element, to serve until the script has loaded.

/** What the element inherits from that textarea, unless it has its own. */
const INHERITED = ["name", "placeholder", "required", "aria-label", "aria-labelledby"];

/**
 * Takes the textarea out of the form, and hands its text and its focus to `editor`.
 * It stays in the document, unseen, because a framework may own it.
 */
export function takeOver(
  host: HTMLElement & { value: string },
  editor: HTMLTextAreaElement,
  fallback: HTMLTextAreaElement,
): void {
  for (const name of INHERITED) {
    const value = fallback.getAttribute(name);
    if (value !== null && !host.hasAttribute(name)) host.setAttribute(name, value);
  }
  if (fallback.defaultValue && !host.hasAttribute("value")) {
    host.setAttribute("value", fallback.defaultValue);
  }
  if (fallback.value !== fallback.defaultValue) host.value = fallback.value;
  if (fallback.matches(":focus")) {
    editor.focus();
    editor.setSelectionRange(fallback.selectionStart, fallback.selectionEnd);
  }
  for (const label of fallback.labels) label.addEventListener("click", () => editor.focus());
  fallback.disabled = true;
}

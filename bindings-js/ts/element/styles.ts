const css = `
:host { display: block; }
:host([hidden]), [hidden] { display: none !important; }
* { box-sizing: border-box; }
fieldset, legend, p, ul { margin: 0; padding: 0; border: 0; min-width: 0; }
textarea, button { font: inherit; color: inherit; }

[part=frame] {
  --text: var(--clarigate-text, light-dark(#1b1f2a, #e8eaf0));
  --muted: var(--clarigate-muted, light-dark(#596174, #a2aabc));
  --background: var(--clarigate-background, light-dark(#fff, #171a22));
  --border: var(--clarigate-border, light-dark(#8b93a5, #697187));
  --accent: var(--clarigate-accent, light-dark(#4349d0, #a0a8ff));
  --unclear: var(--clarigate-unclear, light-dark(#9a4d00, #f5b85c));
  --ready: var(--clarigate-ready, light-dark(#116b40, #62d69b));
  --radius: var(--clarigate-radius, 10px);
  --line: color-mix(in srgb, var(--border) 35%, transparent);
  --tone: var(--muted);
  color: var(--text);
  background: var(--background);
  border: 1px solid var(--border);
  border-radius: var(--radius);
  line-height: 1.45;
  overflow-wrap: anywhere;
}
[part=frame]:disabled { opacity: .6; }
[part=frame]:has(.text:focus) { outline: 2px solid var(--accent); outline-offset: -1px; }
[part=frame]:is([data-readiness=unclear], [data-readiness=error]) { --tone: var(--unclear); }
[data-readiness=ready] { --tone: var(--ready); }
::placeholder { color: var(--muted); opacity: 1; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
.advice { outline: none; }

/* The mirror sets the height. Whatever affects wrapping must be the same in both. */
[part=editor] { position: relative; font-size: max(1.0625em, 16px); line-height: 1.6; }
.mirror, .text {
  display: block;
  margin: 0;
  padding: 14px 16px;
  border: 0;
  font: inherit;
  letter-spacing: inherit;
  word-spacing: inherit;
  text-rendering: inherit;
  text-align: start;
  text-indent: 0;
  text-transform: none;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
  scrollbar-gutter: stable;
}
.mirror {
  min-height: calc(var(--clarigate-min-rows, 3) * 1lh + 28px);
  max-height: calc(var(--clarigate-max-rows, 12) * 1lh + 28px);
  overflow: hidden;
  color: transparent;
  user-select: none;
  forced-color-adjust: none;
}
.text {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  background: none;
  outline: none;
  resize: none;
}
mark {
  color: inherit;
  background: color-mix(in srgb, var(--unclear) 13%, transparent);
  border-radius: 3px;
  text-decoration: underline wavy var(--unclear) 1.5px;
  text-decoration-skip-ink: none;
  text-underline-offset: .22em;
}
[data-readiness=ready] mark { background: none; text-decoration: underline dotted var(--muted); }

[part=status] {
  display: flex;
  gap: 8px;
  align-items: center;
  padding: 10px 16px;
  border-top: 1px solid var(--line);
  color: var(--tone);
  font-size: .9em;
  font-weight: 600;
}
[part=status]::before { content: ""; flex: none; padding: 3px; border: 2px solid; border-radius: 50%; }
[data-readiness=ready] [part=status]::before { background: currentColor; }
[part=findings] { padding: 0 16px 12px 34px; list-style: none; font-size: .875em; }
[part=findings] li + li { margin-top: 4px; }
[part=findings] span, [data-readiness=ready] [part=finding] { color: var(--muted); }
[part=status]:empty, [part=findings]:empty, [part=why]:empty, .choices:empty { display: none; }
.spoken { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

[part=question] { --tone: var(--muted); padding: 14px 16px; border-top: 1px solid var(--line); }
[data-standing=needed], [data-standing=thin] { --tone: var(--unclear); }
[data-standing=answered], [data-standing=covered] { --tone: var(--ready); }
legend {
  float: inline-start;
  display: flex;
  gap: 12px;
  align-items: baseline;
  justify-content: space-between;
  width: 100%;
  font-size: .9375em;
  font-weight: 600;
}
legend ~ * { clear: both; }
[part=badge] {
  flex: none;
  min-width: 7.5em;
  padding: 2px 8px;
  border-radius: 1em;
  background: color-mix(in srgb, var(--tone) 10%, transparent);
  color: var(--tone);
  font-size: .78em;
  text-align: center;
}
@media (max-width: 480px) { legend { flex-direction: column-reverse; gap: 4px; align-items: start; } }
[part=why] { padding-top: 2px; color: var(--muted); font-size: .85em; }
.choices {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 15em), 1fr));
  gap: 8px;
  padding-top: 10px;
}
[part=option] {
  display: flex;
  gap: 10px;
  padding: 8px 12px;
  border: 1px solid var(--line);
  border-radius: calc(var(--radius) * .7);
  font-size: .9em;
  cursor: pointer;
}
[part=option]:hover { border-color: var(--border); }
[part=option]:has(:checked) {
  border-color: var(--accent);
  background: color-mix(in srgb, var(--accent) 7%, transparent);
}
[part=option] input { flex: none; width: 1em; height: 1lh; margin: 0; font: inherit; accent-color: var(--accent); }
[part=option] em { display: inline-block; color: var(--accent); font-size: .85em; font-style: normal; }
[part=option] small { display: block; color: var(--muted); font-size: .9em; }
.words { display: flex; gap: 8px; align-items: start; padding-top: 8px; }
[part=answer] {
  flex: 1;
  min-width: 0;
  max-height: 10lh;
  padding: 7px 12px;
  border: 1px solid var(--border);
  border-radius: calc(var(--radius) * .7);
  background: none;
  font-size: .9em;
}
@supports (field-sizing: content) { [part=answer] { field-sizing: content; resize: none; } }
/* A phone zooms in on a field with smaller text. */
@media (pointer: coarse) { [part=answer] { font-size: max(1em, 16px); } }
[part~=button] {
  flex: none;
  padding: 8px;
  border: 0;
  background: none;
  color: var(--accent);
  font-size: .875em;
  font-weight: 600;
  cursor: pointer;
}
[part~=more] { width: 100%; padding: 10px 16px; border-top: 1px solid var(--line); text-align: start; }
`;

let sheet: CSSStyleSheet | undefined;

/** One sheet for every element. Unlike a `<style>`, it passes a strict content security policy. */
export function styleSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
  }
  return sheet;
}

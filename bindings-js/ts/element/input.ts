import * as light from "../assess.js";
import type { RequestOptions } from "../assessor.js";
import type { Answer, Answers, Assessment, Brief, Question } from "../types.js";
import { create } from "./dom.js";
import { Editor } from "./editor.js";
import { QuestionList } from "./questions.js";
import { type Gate, type Given, type Readiness, review, unreviewed } from "./review.js";
import { Status } from "./status.js";
import { styleSheet } from "./styles.js";

/** The pause in typing after which the advice is redrawn. The form's value never waits. */
const PAUSE_MS = 250;

// A server has no HTMLElement, and must still be able to import this file.
const Base = globalThis.HTMLElement ?? Object;

/** `<clarigate-input>`: a text field that asks what a request leaves out. */
export class ClarigateInput extends Base {
  static readonly formAssociated = true;
  static readonly observedAttributes = [
    "value",
    "placeholder",
    "required",
    "required-clarity",
    "aria-label",
    "aria-labelledby",
  ];

  readonly #internals = this.attachInternals();
  readonly #editor = new Editor();
  readonly #status = new Status();
  readonly #questions = new QuestionList((question, answer) => this.#answer(question, answer));
  readonly #frame = create("fieldset", { part: "frame", role: "none" });
  #given = new Map<string, Given>();
  #review = unreviewed("empty", "");
  #gate: Gate | null = null;
  #options: RequestOptions = {};
  #core: "loading" | "loaded" | "failed" = "loading";
  /** As in a textarea, the `value` attribute counts only until the text is edited or set. */
  #dirty = false;
  #customError = "";
  #redraw: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open", delegatesFocus: true });
    root.adoptedStyleSheets = [styleSheet()];
    root.append(this.#frame);
    // Without a tabindex, a tap on the advice would focus the textarea and raise a phone's keyboard.
    const advice = create("div", { class: "advice", tabindex: "-1" });
    advice.append(this.#status.node, this.#questions.node);
    this.#frame.append(this.#editor.node, advice);
    this.#internals.role = "group";

    const { textarea } = this.#editor;
    textarea.addEventListener("input", () => this.#typed());
    textarea.addEventListener("focus", () => this.#label());
    // Tab and the browser's validation message must find the questions of the present text.
    textarea.addEventListener("keydown", ({ key }) => key === "Tab" && this.#draw());
    this.addEventListener("invalid", () => this.#draw());
    root.addEventListener("change", () =>
      this.dispatchEvent(new Event("change", { bubbles: true })),
    );
  }

  /** The text as typed. The form gets `refined`. */
  get value(): string {
    return this.#editor.textarea.value;
  }
  set value(text: string) {
    this.#dirty = true;
    if (text === this.value) return;
    // A page empties the field after sending, and the next request must not inherit the answers.
    if (text === "") this.#forgetAnswers();
    this.#setText(text);
  }

  /** The request with its answers, which is what the form submits. */
  get refined(): string {
    return this.#review.brief?.description ?? this.value;
  }

  get readiness(): Readiness {
    return this.#review.readiness;
  }

  get assessment(): Assessment | null {
    return this.#review.assessment;
  }

  get brief(): Brief | null {
    return this.#review.brief;
  }

  /** The answers so far, by question id. */
  get answers(): Answers {
    return Object.fromEntries([...this.#given].map(([id, { answer }]) => [id, answer]));
  }

  /** What is known besides the text, such as its `title` or the repository's `paths`. */
  get options(): RequestOptions {
    return this.#options;
  }
  set options(options: RequestOptions | undefined) {
    this.#options = options ?? {};
    this.#update();
  }

  /** A `Clarigate` with your config, in place of the default one. */
  get gate(): Gate | null {
    return this.#gate;
  }
  set gate(gate: Gate | null) {
    this.#gate = gate;
    this.#update();
  }

  get name(): string {
    return this.getAttribute("name") ?? "";
  }
  set name(name: string) {
    this.setAttribute("name", name);
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }
  set disabled(on: boolean) {
    this.toggleAttribute("disabled", Boolean(on));
  }

  get required(): boolean {
    return this.hasAttribute("required");
  }
  set required(on: boolean) {
    this.toggleAttribute("required", Boolean(on));
  }

  get requiredClarity(): boolean {
    return this.hasAttribute("required-clarity");
  }
  set requiredClarity(on: boolean) {
    this.toggleAttribute("required-clarity", Boolean(on));
  }

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  get labels(): NodeList {
    return this.#internals.labels;
  }

  get validity(): ValidityState {
    return this.#internals.validity;
  }

  get validationMessage(): string {
    return this.#internals.validationMessage;
  }

  get willValidate(): boolean {
    return this.#internals.willValidate;
  }

  checkValidity(): boolean {
    return this.#internals.checkValidity();
  }

  reportValidity(): boolean {
    return this.#internals.reportValidity();
  }

  setCustomValidity(message: string): void {
    this.#customError = message;
    this.#validate();
  }

  /** @internal */
  connectedCallback(): void {
    this.#adoptEarlyProperties();
    this.#label();
    this.#update();
    if (this.#core !== "loaded") void this.#load();
  }

  /** @internal */
  attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
    if (name === "placeholder") this.#editor.textarea.placeholder = value ?? "";
    else if (name.startsWith("aria-")) this.#label();
    else if (name !== "value") this.#validate();
    else if (!this.#dirty) this.#setText(value ?? "");
  }

  /** @internal */
  formDisabledCallback(disabled: boolean): void {
    this.#frame.disabled = disabled;
  }

  /** @internal */
  formResetCallback(): void {
    this.#dirty = false;
    this.#forgetAnswers();
    this.#setText(this.getAttribute("value") ?? "");
  }

  /** @internal */
  formStateRestoreCallback(state: string, reason: "restore" | "autocomplete"): void {
    const saved: { text: string; given?: [string, Given][] } =
      reason === "restore" ? JSON.parse(state) : { text: state };
    this.#dirty = true;
    this.#given = new Map(saved.given);
    this.#setText(saved.text);
  }

  /** A property that was set before the element was defined would hide its accessor. */
  #adoptEarlyProperties(): void {
    for (const [name, value] of Object.entries(this)) {
      if (name in ClarigateInput.prototype && Reflect.deleteProperty(this, name)) {
        Reflect.set(this, name, value);
      }
    }
  }

  async #load(): Promise<void> {
    try {
      await light.ready();
      this.#core = "loaded";
    } catch (error) {
      this.#core = "failed";
      reportError(error);
    }
    this.#label();
    this.#update();
  }

  /** Ids don't reach into a shadow tree, so the textarea gets its label's words. */
  #label(): void {
    const root = this.getRootNode() as Partial<Document>;
    const ids = this.getAttribute("aria-labelledby")?.split(/\s+/) ?? [];
    const words = (nodes: (Node | null | undefined)[]): string =>
      nodes
        .map((node) => node?.textContent ?? "")
        .join(" ")
        .trim();
    this.#editor.textarea.ariaLabel =
      words(ids.map((id) => root.getElementById?.(id))) ||
      this.getAttribute("aria-label") ||
      words([...this.labels]) ||
      "Request";
  }

  #forgetAnswers(): void {
    this.#given.clear();
    this.#questions.clear();
  }

  #setText(text: string): void {
    this.#editor.textarea.value = text;
    this.#update();
  }

  #typed(): void {
    this.#dirty = true;
    this.#judge();
    this.#status.announce(this.#review.summary);
    clearTimeout(this.#redraw);
    this.#redraw = setTimeout(() => this.#draw(), PAUSE_MS);
  }

  #answer(question: Question, answer: Answer | null): void {
    if (answer === null) this.#given.delete(question.id);
    else this.#given.set(question.id, { question, answer });
    this.#update();
    this.#status.announce(this.#review.summary);
  }

  #update(): void {
    this.#judge();
    this.#draw();
  }

  #judge(): void {
    const gate = this.#gate ?? (this.#core === "loaded" ? light : null);
    if (this.value.trim() === "") this.#review = unreviewed("empty", "");
    else if (gate) this.#review = review(gate, this.value, this.#given, this.#options);
    else if (this.#core === "loading") this.#review = unreviewed("loading", "Checking…");
    else this.#review = unreviewed("unchecked", "Not checked: the checker didn't load");

    const findings = this.assessment?.findings.filter(({ field }) => field === "text") ?? [];
    this.#editor.underline(findings.map(({ span }) => span));
    const state = JSON.stringify({ text: this.value, given: [...this.#given] });
    this.#internals.setFormValue(this.readiness === "empty" ? "" : this.refined, state);
    this.#validate();
    this.dispatchEvent(new Event("clarigate-update", { bubbles: true }));
  }

  #draw(): void {
    clearTimeout(this.#redraw);
    this.#frame.dataset.readiness = this.readiness;
    this.#status.show(this.#review);
    this.#questions.show(this.#review, this.#given);
    this.#validate();
  }

  #validate(): void {
    const { readiness, summary, brief } = this.#review;
    const { textarea } = this.#editor;
    const needsText = this.required || this.requiredClarity;
    textarea.ariaRequired = String(needsText);
    if (this.#customError) {
      this.#internals.setValidity({ customError: true }, this.#customError, textarea);
    } else if (readiness === "empty" && needsText) {
      this.#internals.setValidity({ valueMissing: true }, "Write a request.", textarea);
    } else if (this.requiredClarity && readiness !== "ready" && readiness !== "unchecked") {
      const anchor = this.#questions.firstOpen(this.#review) ?? textarea;
      this.#internals.setValidity({ customError: true }, brief?.open_points[0] ?? summary, anchor);
    } else {
      this.#internals.setValidity({});
    }
  }
}

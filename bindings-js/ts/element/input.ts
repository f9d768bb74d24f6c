import * as light from "../assess.js";
import type { RequestOptions } from "../assessor.js";
import type { Answer, Answers, Assessment, Brief, Question } from "../types.js";
import { create } from "./dom.js";
import { Editor } from "./editor.js";
import { takeOver } from "./fallback.js";
import { QuestionList } from "./questions.js";
import {
  type Gate,
  type Given,
  type Readiness,
  type Review,
  review,
  unreviewed,
} from "./review.js";
import { isRewrite } from "./rewrite.js";
import { Status } from "./status.js";
import { styleSheet } from "./styles.js";

/** The pause in typing after which the advice is redrawn. */
const PAUSE_MS = 250;
/** A longer text takes too long to check at every key, so its check waits for that pause too. */
const LONG_TEXT = 2000;

// A server has no HTMLElement, and must still be able to import this file.
const Base = globalThis.HTMLElement ?? Object;

/**
 * `<clarigate-input>`: a text field that underlines what is vague in a request, asks what it leaves
 * out, and submits the request with its answers. Importing `clarigate/element` defines it.
 */
export class ClarigateInput extends Base {
  /** Tells the browser that the element takes part in forms. */
  static readonly formAssociated = true;
  /** The attributes whose changes the element follows. */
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
  /** Every answer, also those that a rewrite has set aside. */
  #given = new Map<string, Given>();
  #latest = unreviewed("empty", "");
  #isCheckDue = false;
  #formListeners = new AbortController();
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
    textarea.addEventListener("blur", () => this.#catchUp());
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
  set value(given: string | null | undefined) {
    const text = String(given ?? "");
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

  /** Whether the request, with the answers so far, can be started. */
  get readiness(): Readiness {
    return this.#review.readiness;
  }

  /** The result of `assess` for the present text, or null if there is none. */
  get assessment(): Assessment | null {
    return this.#review.assessment;
  }

  /** The brief for the present text and answers, or null if there is none. */
  get brief(): Brief | null {
    return this.#review.brief;
  }

  /** The answers so far, by question id. */
  get answers(): Answers {
    return Object.fromEntries([...this.#standing].map(([id, { answer }]) => [id, answer]));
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

  /** The name under which the form submits the request. */
  get name(): string {
    return this.getAttribute("name") ?? "";
  }
  set name(name: string) {
    this.setAttribute("name", name);
  }

  /** Reflects the `disabled` attribute, as on a textarea. */
  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }
  set disabled(on: boolean) {
    this.toggleAttribute("disabled", Boolean(on));
  }

  /** Whether the form can't be submitted while the text is empty. */
  get required(): boolean {
    return this.hasAttribute("required");
  }
  set required(on: boolean) {
    this.toggleAttribute("required", Boolean(on));
  }

  /** Whether the form can't be submitted until `readiness` is `ready` or `unchecked`. */
  get requiredClarity(): boolean {
    return this.hasAttribute("required-clarity");
  }
  set requiredClarity(on: boolean) {
    this.toggleAttribute("required-clarity", Boolean(on));
  }

  /** The form that the element belongs to, if any. */
  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  /** The element's labels. */
  get labels(): NodeList {
    return this.#internals.labels;
  }

  /** Which of its constraints the element fails, as on a textarea. */
  get validity(): ValidityState {
    this.#catchUp();
    return this.#internals.validity;
  }

  /** What the browser would tell the person, or an empty text if the element is valid. */
  get validationMessage(): string {
    this.#catchUp();
    return this.#internals.validationMessage;
  }

  /** Whether the element is checked when its form is submitted. */
  get willValidate(): boolean {
    return this.#internals.willValidate;
  }

  /** Tells whether the element is valid, and fires `invalid` if it isn't. */
  checkValidity(): boolean {
    this.#catchUp();
    return this.#internals.checkValidity();
  }

  /** Does what `checkValidity` does, and also shows the person what is wrong. */
  reportValidity(): boolean {
    this.#catchUp();
    return this.#internals.reportValidity();
  }

  /** Makes the element invalid with a message of your own. An empty message clears it. */
  setCustomValidity(message: string): void {
    this.#customError = message;
    this.#validate();
  }

  /** @internal */
  connectedCallback(): void {
    this.#adoptEarlyProperties();
    // While the page is being parsed, the element's children may be yet to come.
    if (document.readyState !== "loading") this.#adoptFallback();
    else document.addEventListener("DOMContentLoaded", () => this.#adoptFallback());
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

  /**
   * A script can read or send the form before the pause in typing, and must get the present text.
   * @internal
   */
  formAssociatedCallback(form: HTMLFormElement | null): void {
    this.#formListeners.abort();
    this.#formListeners = new AbortController();
    const options = { capture: true, signal: this.#formListeners.signal };
    form?.addEventListener("submit", (event) => this.#stopIfInvalid(event), options);
    form?.addEventListener("formdata", ({ formData }) => this.#refresh(formData), options);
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

  get #review(): Review {
    this.#catchUp();
    return this.#latest;
  }

  /** The answers that are about the present text. Undoing a rewrite brings the others back. */
  get #standing(): Map<string, Given> {
    const text = this.value;
    return new Map([...this.#given].filter(([, { about = text }]) => !isRewrite(about, text)));
  }

  #adoptFallback(): void {
    const fallback = this.querySelector<HTMLTextAreaElement>("textarea:not([disabled])");
    if (fallback) takeOver(this, this.#editor.textarea, fallback);
    this.#label();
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
      words([...this.labels, ...(this.querySelector("textarea")?.labels ?? [])]) ||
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
    this.#isCheckDue = true;
    if (this.value.length <= LONG_TEXT) this.#judge();
    // The verdict on the earlier text must not block the form. Submitting checks the present one.
    else this.#internals.setValidity({ customError: !!this.#customError }, this.#customError);
    clearTimeout(this.#redraw);
    this.#redraw = setTimeout(() => this.#draw(), PAUSE_MS);
    this.#status.announce(() => this.#review.summary);
  }

  #catchUp(): void {
    if (this.#isCheckDue) this.#judge();
  }

  #stopIfInvalid(event: SubmitEvent): void {
    const isWaived = this.form?.noValidate || event.submitter?.hasAttribute("formnovalidate");
    if (!this.#isCheckDue || isWaived || this.reportValidity()) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  #refresh(formData: FormData): void {
    if (this.#isCheckDue && formData.has(this.name)) formData.set(this.name, this.refined);
  }

  #answer(question: Question, answer: Answer | null): void {
    if (answer === null) this.#given.delete(question.id);
    else this.#given.set(question.id, { question, answer, about: this.value });
    this.#update();
    this.#status.announce(() => this.#review.summary);
  }

  #update(): void {
    this.#judge();
    this.#draw();
  }

  #judge(): void {
    this.#isCheckDue = false;
    const gate = this.#gate ?? (this.#core === "loaded" ? light : null);
    if (this.value.trim() === "") this.#latest = unreviewed("empty", "");
    else if (gate) this.#latest = review(gate, this.value, this.#standing, this.#options);
    else if (this.#core === "loading") this.#latest = unreviewed("loading", "Checking…");
    else this.#latest = unreviewed("unchecked", "Not checked: the checker didn't load");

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
    this.#questions.show(this.#review, this.#standing);
    this.#validate();
  }

  #validate(): void {
    const { readiness, summary } = this.#review;
    const { textarea } = this.#editor;
    const needsText = this.required || this.requiredClarity;
    textarea.ariaRequired = String(needsText);
    if (this.#customError) {
      this.#internals.setValidity({ customError: true }, this.#customError, textarea);
    } else if (readiness === "empty" && needsText) {
      this.#internals.setValidity({ valueMissing: true }, "Write a request.", textarea);
    } else if (this.requiredClarity && readiness !== "ready" && readiness !== "unchecked") {
      const { message = summary, control = textarea } =
        this.#questions.firstOpen(this.#review) ?? {};
      this.#internals.setValidity({ customError: true }, message, control);
    } else {
      this.#internals.setValidity({});
    }
  }
}

import type { RequestOptions } from "../assessor.js";
import type { Answers, Assessment, Brief } from "../types.js";
import { type Gate, type Readiness } from "./review.js";
declare const Base: {
    new (): HTMLElement;
    prototype: HTMLElement;
};
export declare class ReleasedClarigateInput extends Base {
    static readonly formAssociated = true;
    static readonly observedAttributes: string[];
    constructor();
    get value(): string;
    set value(text: string);
    get refined(): string;
    get readiness(): Readiness;
    get assessment(): Assessment | null;
    get brief(): Brief | null;
    get answers(): Answers;
    get options(): RequestOptions;
    set options(options: RequestOptions | undefined);
    get gate(): Gate | null;
    set gate(gate: Gate | null);
    get name(): string;
    set name(name: string);
    get disabled(): boolean;
    set disabled(on: boolean);
    get required(): boolean;
    set required(on: boolean);
    get requiredClarity(): boolean;
    set requiredClarity(on: boolean);
    get form(): HTMLFormElement | null;
    get labels(): NodeList;
    get validity(): ValidityState;
    get validationMessage(): string;
    get willValidate(): boolean;
    checkValidity(): boolean;
    reportValidity(): boolean;
    setCustomValidity(message: string): void;
}
export {};

import { ClarigateInput } from "clarigate/element";
export { ClarigateInput };
current<typeof import("clarigate/element").ClarigateInput>() satisfies Constructor<typeof ReleasedClarigateInput>;
current<import("clarigate/element").ClarigateInput>() satisfies Members<ReleasedClarigateInput>;

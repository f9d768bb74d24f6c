import type { Clarigate } from "../clarigate.js";
import type { Ask, Awaitable, Model, Progress } from "../driver/options.js";
import type { ClarigateError } from "../error.js";
import type { Effect, Opening, Outcome, State, View } from "../types.js";
export interface ReleasedStoreOptions {
    gate?: Clarigate;
    clock?: () => number;
}
export interface ReleasedStoreStartOptions extends Omit<Opening, "text"> {
    id?: string;
    key?: string;
}
export interface ReleasedStored {
    id: string;
    key: string | null;
    view: View;
    effect: Effect | null;
    state: State;
}
export interface ReleasedStarted extends Stored {
    created: boolean;
}
export interface ReleasedLinked extends Stored {
    in_reply_to: string;
}
export type ReleasedStage = "working" | "waiting" | "done";
export interface ReleasedListOptions {
    stage?: Stage;
    limit?: number;
    after?: string | null;
}
export interface ReleasedUnreadable {
    id: string;
    error: ClarigateError;
}
export interface ReleasedPage {
    conversations: Stored[];
    unreadable: Unreadable[];
    next: string | null;
}
export interface ReleasedSweep {
    swept: string[];
    unreadable: Unreadable[];
}
export interface ReleasedDelivery extends View {
    key: string | null;
    effect_id: string;
}
export interface ReleasedHandOver extends Delivery {
    outcome: Outcome;
}
export interface ReleasedHandlers {
    model?: Model | undefined;
    ask?: ((view: Delivery, context: Parameters<Ask>[1]) => ReturnType<Ask>) | undefined;
    hand_over?: ((view: HandOver, context: {
        signal: AbortSignal;
    }) => Awaitable<unknown>) | undefined;
    on_progress?: ((event: Progress, id: string) => void) | undefined;
    signal?: AbortSignal | undefined;
    lease_ms?: number;
    delivery_timeout_ms?: number;
}
export interface ReleasedWorkOptions extends Handlers {
    once?: boolean;
    concurrency?: number;
    poll_ms?: number;
    on_error?: ((error: unknown, id: string | null) => void) | undefined;
}

import type { Delivery } from "clarigate/store";
export type { Delivery };
current<import("clarigate/store").Delivery>() satisfies Members<ReleasedDelivery>;
import type { HandOver } from "clarigate/store";
export type { HandOver };
current<import("clarigate/store").HandOver>() satisfies Members<ReleasedHandOver>;
import type { Handlers } from "clarigate/store";
export type { Handlers };
released<ReleasedHandlers>() satisfies import("clarigate/store").Handlers;
released<Keys<ReleasedHandlers>>() satisfies Keys<import("clarigate/store").Handlers>;
import type { Linked } from "clarigate/store";
export type { Linked };
current<import("clarigate/store").Linked>() satisfies Members<ReleasedLinked>;
import type { ListOptions } from "clarigate/store";
export type { ListOptions };
released<ReleasedListOptions>() satisfies import("clarigate/store").ListOptions;
released<Keys<ReleasedListOptions>>() satisfies Keys<import("clarigate/store").ListOptions>;
import type { Page } from "clarigate/store";
export type { Page };
current<import("clarigate/store").Page>() satisfies Members<ReleasedPage>;
import type { Stage } from "clarigate/store";
export type { Stage };
released<ReleasedStage>() satisfies import("clarigate/store").Stage;
released<Keys<ReleasedStage>>() satisfies Keys<import("clarigate/store").Stage>;
import type { Started } from "clarigate/store";
export type { Started };
current<import("clarigate/store").Started>() satisfies Members<ReleasedStarted>;
import type { StoreOptions } from "clarigate/store";
export type { StoreOptions };
released<ReleasedStoreOptions>() satisfies import("clarigate/store").StoreOptions;
released<Keys<ReleasedStoreOptions>>() satisfies Keys<import("clarigate/store").StoreOptions>;
import type { StoreStartOptions } from "clarigate/store";
export type { StoreStartOptions };
released<ReleasedStoreStartOptions>() satisfies import("clarigate/store").StoreStartOptions;
released<Keys<ReleasedStoreStartOptions>>() satisfies Keys<import("clarigate/store").StoreStartOptions>;
import type { Stored } from "clarigate/store";
export type { Stored };
current<import("clarigate/store").Stored>() satisfies Members<ReleasedStored>;
import type { Sweep } from "clarigate/store";
export type { Sweep };
current<import("clarigate/store").Sweep>() satisfies Members<ReleasedSweep>;
import type { Unreadable } from "clarigate/store";
export type { Unreadable };
current<import("clarigate/store").Unreadable>() satisfies Members<ReleasedUnreadable>;
import type { WorkOptions } from "clarigate/store";
export type { WorkOptions };
released<ReleasedWorkOptions>() satisfies import("clarigate/store").WorkOptions;
released<Keys<ReleasedWorkOptions>>() satisfies Keys<import("clarigate/store").WorkOptions>;

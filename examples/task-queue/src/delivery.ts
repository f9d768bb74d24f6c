// Gets the questions to a person by the first channel that works.

import type { Clarigate } from "clarigate";
import type { Delivery, Stored } from "clarigate/store";
import { createTransport } from "nodemailer";
import type { Log, Queue } from "./queue.js";
import type { EmailSettings } from "./settings.js";
import type { Task } from "./tasks.js";

/** After this many, being on the page counts as delivery, so that the wait for a person starts. */
const MAX_FAILURES = 8;

export interface Channel {
  name: string;
  send(request: Stored, effectId: string): Promise<void>;
}

/** How a message names a task. An id is unique only within its list. */
export function taskName({ display_id, task_list_id }: Task): string {
  return `Task ${display_id} (${task_list_id})`.replace(/[\s\p{Control}]+/gu, " ");
}

export function email(
  { url, from, to }: EmailSettings,
  gate: Clarigate,
  queue: Queue,
  pageUrl: string,
): Channel {
  const transport = createTransport(url);
  return {
    name: "Email",
    async send({ id, state }) {
      const message = gate.renderEmail(state);
      if (!message) return;
      const task = await queue.tasks.ofRequest(id);
      const name = taskName(task);
      // A mail program would decode `=?…?=` into any characters at all.
      const subject = `${name.replaceAll("=?", "= ?")}: ${message.subject}`;
      const opening = `${name}\nAnswer at ${pageUrl}#${task.id}\nReplies by email are not read.`;
      await transport.sendMail({ from, to, subject, text: `${opening}\n\n${message.text}` });
    },
  };
}

/** The store's `ask` handler. If it throws, the store tries again later. */
export function deliverBy(
  channels: Channel[],
  queue: Queue,
  log: Log,
): (view: Delivery) => Promise<void> {
  return async ({ id, effect_id }) => {
    const request = await queue.request(id);
    if (channels.length === 0 || request.effect?.id !== effect_id) return;
    for (const channel of channels) {
      try {
        return await channel.send(request, effect_id);
      } catch (error) {
        log(`${channel.name} failed for request ${id}`, error);
      }
    }
    const failures = (await queue.store.audit(id)).filter((e) => e.event === "delivery_failed");
    if (failures.length < MAX_FAILURES) throw new Error("no channel took the questions");
  };
}

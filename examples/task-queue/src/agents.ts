// The planning agents that a person can pick from, and the team's default.

import type { Clarigate, Config } from "clarigate";
import type { Database } from "./database.js";
import { Refusal } from "./input.js";

export interface Agent {
  id: string;
  name: string;
  is_default: boolean;
}

export class Agents {
  readonly #choices: Omit<Agent, "is_default">[];

  constructor(
    private readonly db: Database,
    private readonly gate: Clarigate,
    { analyst, agents = [] }: Config,
  ) {
    this.#choices = (analyst === "agent" ? agents : [])
      .filter(({ active = true, type = "planning" }) => active && type === "planning")
      .map(({ id, name }) => ({ id, name }));
  }

  async list(): Promise<Agent[]> {
    if (this.#choices.length === 0) return [];
    // The core knows who stands in for a default that is unset or gone. This start is not saved.
    const { effect } = this.gate.start("clarify", "plan it", { agent: await this.savedDefault() });
    const chosen = effect?.type === "call_model" ? effect.agent?.id : undefined;
    return this.#choices.map((agent) => ({ ...agent, is_default: agent.id === chosen }));
  }

  async savedDefault(): Promise<string | null> {
    const sql = "SELECT value FROM queue_settings WHERE name = 'default_agent'";
    const [row] = await this.db.query<{ value: string }>(sql);
    return row?.value ?? null;
  }

  async makeDefault(id: string): Promise<void> {
    if (!this.#choices.some((agent) => agent.id === id)) {
      throw new Refusal(404, "There is no such planning agent");
    }
    await this.db.query(
      `INSERT INTO queue_settings (name, value) VALUES ('default_agent', ?)
       ON CONFLICT (name) DO UPDATE SET value = excluded.value`,
      id,
    );
  }
}

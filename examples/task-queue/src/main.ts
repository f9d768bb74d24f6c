import type { Model } from "clarigate";
import { claudeAgentModel } from "clarigate/claude-agent";
import { serve } from "./server.js";
import { readSettings, type Settings } from "./settings.js";

async function modelFor({ config }: Settings): Promise<Model | undefined> {
  if ((config.analyst ?? "builtin") === "builtin") return undefined;
  return claudeAgentModel(await import("@anthropic-ai/claude-agent-sdk"));
}

try {
  const settings = readSettings(process.env);
  const server = await serve(settings, { model: await modelFor(settings) });
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => server.stop().then(() => process.exit()));
  }
  console.log(`Listening on ${server.url}`);
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exit(1);
}

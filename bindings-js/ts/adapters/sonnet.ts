/** The model of both Anthropic adapters, unless the options or the agent name another. */
export const SONNET = "claude-sonnet-5-6";

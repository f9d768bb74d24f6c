// Samples are compiled against the real SDK's types.
export * from "../../../../node_modules/@anthropic-ai/claude-agent-sdk/sdk.js";

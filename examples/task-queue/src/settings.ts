// What the environment says, checked before anything starts.

import { readFileSync } from "node:fs";
import type { Config } from "clarigate";
import { parse } from "yaml";

export interface TelegramSettings {
  token: string;
  chats: number[];
  apiRoot: string;
}

export interface EmailSettings {
  url: string;
  from: string;
  to: string;
}

export interface Settings {
  host: string;
  port: number;
  token: string | undefined;
  publicUrl: string | undefined;
  database: string;
  repository: string;
  config: Config;
  telegram: TelegramSettings | undefined;
  email: EmailSettings | undefined;
}

export function isLoopback(host: string): boolean {
  return ["localhost", "127.0.0.1", "::1", "[::1]"].includes(host);
}

export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const needed = (name: string, reason: string): string => {
    const value = env[name];
    if (!value) throw new Error(`${name} is needed ${reason}`);
    return value;
  };
  const host = env.HOST || "127.0.0.1";
  const port = Number(env.PORT || 3000);
  if (!Number.isInteger(port) || port < 0 || port > 65535) throw new Error("PORT is not a port");
  if (/[^ -~\xa0-\xff]| $/.test(env.API_TOKEN ?? "")) {
    throw new Error("API_TOKEN has a character that can't be sent in an HTTP header");
  }
  return {
    host,
    port,
    token: isLoopback(host) ? env.API_TOKEN : needed("API_TOKEN", `to listen on ${host}`),
    publicUrl: env.PUBLIC_URL,
    database: env.DATABASE_URL || "tasks.db",
    repository: env.REPOSITORY || ".",
    config: env.CLARIGATE_CONFIG ? (parse(readFileSync(env.CLARIGATE_CONFIG, "utf8")) ?? {}) : {},
    telegram: env.TELEGRAM_TOKEN
      ? {
          token: env.TELEGRAM_TOKEN,
          chats: needed("TELEGRAM_CHATS", "with TELEGRAM_TOKEN").split(",").map(chatId),
          apiRoot: env.TELEGRAM_API_ROOT || "https://api.telegram.org",
        }
      : undefined,
    email: env.SMTP_URL
      ? {
          url: env.SMTP_URL,
          from: needed("EMAIL_FROM", "with SMTP_URL"),
          to: needed("EMAIL_TO", "with SMTP_URL"),
        }
      : undefined,
  };
}

function chatId(text: string): number {
  if (!/^-?\d+$/.test(text.trim())) throw new Error(`TELEGRAM_CHATS: "${text}" is not a chat's id`);
  return Number(text);
}

// Who may call the API.

import { createHash, timingSafeEqual } from "node:crypto";
import type { RequestHandler } from "express";
import { Refusal } from "./input.js";
import { isLoopback } from "./settings.js";

export function guard(token: string | undefined): RequestHandler {
  return (request, _, next) => {
    if (token) {
      const given = digest(request.get("authorization") ?? "");
      if (!timingSafeEqual(given, digest(`Bearer ${token}`))) {
        throw new Refusal(401, "The API token is missing or wrong");
      }
    } else if (!isLoopback(request.hostname)) {
      // Another site could point its own name at this computer.
      throw new Refusal(403, "Without API_TOKEN, the address must be localhost");
    }
    // A browser sends JSON to another origin only with its consent, which is never given.
    const isJson = /^application\/json\s*(;|$)/i.test(request.get("content-type") ?? "");
    if (!isJson && request.method !== "GET" && request.method !== "HEAD") {
      throw new Refusal(415, "Content-Type must be application/json");
    }
    next();
  };
}

function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

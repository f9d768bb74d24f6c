// Calls the API, and asks for its token when that is missing or wrong.

import { byId } from "./dom.js";

const signIn = byId<HTMLFormElement>("sign-in");

export function isSignedOut(): boolean {
  return !signIn.hidden;
}

export function onSignIn(then: () => void): void {
  signIn.onsubmit = (event) => {
    event.preventDefault();
    sessionStorage.setItem("token", String(new FormData(signIn).get("token")).trim());
    signIn.hidden = true;
    then();
  };
}

export async function call<Result>(path: string, body?: object): Promise<Result> {
  const response = await fetch(`api/${path}`, {
    headers: headers(),
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  }).catch(() => {
    throw new Error("The server can't be reached. What you have typed is kept.");
  });
  if (response.status === 401) {
    signIn.hidden = false;
    // Arriving without a token is nobody's mistake.
    throw new Error(sessionStorage.getItem("token") === null ? "" : "That token is wrong.");
  }
  // A proxy's error page is no JSON.
  const result = await response.json().catch(() => undefined);
  if (response.ok && result) return result;
  throw new Error(result?.error ?? `The server answered with status ${response.status}.`);
}

/** A token that no header can carry, as with a curly quote, is left out, and so found wrong. */
function headers(): HeadersInit {
  const token = sessionStorage.getItem("token") ?? "";
  const canSend = /^[ -~\xa0-\xff]+$/.test(token);
  return {
    "content-type": "application/json",
    ...(canSend && { authorization: `Bearer ${token}` }),
  };
}

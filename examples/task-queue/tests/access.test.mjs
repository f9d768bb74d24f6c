import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { test } from "node:test";
import { readSettings } from "../src/settings.ts";
import { sqliteFile, startQueue } from "./harness.mjs";

test("the program starts on loopback with no settings, and stops on a signal", async (t) => {
  const child = spawn(process.execPath, ["--import", "tsx", "src/main.ts"], {
    cwd: new URL("..", import.meta.url),
    env: { PATH: process.env.PATH, PORT: "0", DATABASE_URL: sqliteFile() },
    stdio: ["ignore", "pipe", "inherit"],
  });
  t.after(() => child.kill());
  const exited = once(child, "exit");
  const [line] = await Promise.race([once(child.stdout, "data"), exited]);
  const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(line);
  assert.deepEqual(await (await fetch(`${url}api/tasks/pending`)).json(), []);
  child.kill();
  assert.deepEqual(await exited, [0, null]);
});

test("settings that are unsafe or incomplete are refused", () => {
  assert.throws(() => readSettings({ HOST: "0.0.0.0", API_TOKEN: "" }), /API_TOKEN is needed/);
  assert.equal(readSettings({ HOST: "0.0.0.0", API_TOKEN: "secret" }).token, "secret");
  assert.throws(() => readSettings({ TELEGRAM_TOKEN: "x" }), /TELEGRAM_CHATS is needed/);
  assert.throws(() => readSettings({ TELEGRAM_TOKEN: "x", TELEGRAM_CHATS: "1," }), /chat's id/);
  assert.throws(() => readSettings({ API_TOKEN: "it’s" }), /can't be sent/);
  assert.throws(() => readSettings({ SMTP_URL: "x" }), /EMAIL_FROM is needed/);
});

test("with a token set, the API needs it", async (t) => {
  const queue = await startQueue(t, { env: { API_TOKEN: "secret" } });
  const status = async (headers) => (await queue.call("tasks", undefined, headers)).status;
  assert.equal(await status({}), 401);
  assert.equal(await status({ authorization: "Bearer wrong" }), 401);
  assert.equal(await status({ authorization: "Bearer secret" }), 200);
});

test("without one, another site's page can't use the API", async (t) => {
  const queue = await startQueue(t);
  assert.equal((await queue.call("tasks", {}, { "content-type": "text/plain" })).status, 415);
  const request = get(`${queue.url()}api/tasks`, { headers: { host: "other.example" } });
  const [response] = await once(request, "response");
  assert.equal(response.resume().statusCode, 403);
});

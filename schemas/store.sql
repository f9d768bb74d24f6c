-- The stores' tables and statements, for TypeScript and Python, SQLite and PostgreSQL alike.
-- Times are milliseconds since the epoch. JSON is kept as TEXT, since jsonb refuses an escaped NUL.

-- name: create_layout
CREATE TABLE clarigate_layout (version BIGINT NOT NULL);
INSERT INTO clarigate_layout (version) VALUES (1);

CREATE TABLE clarigate_conversations (
  id TEXT PRIMARY KEY,
  host_key TEXT UNIQUE,
  revision BIGINT NOT NULL,
  status TEXT NOT NULL,
  stage TEXT NOT NULL, -- working, waiting or done
  started_at BIGINT NOT NULL,
  updated_at BIGINT NOT NULL,
  deadline BIGINT,
  effect_id TEXT, -- the open effect
  handler TEXT, -- who carries it out: model, ask or hand_over
  effect_due BIGINT, -- when a worker may next take it
  lease TEXT, -- the token of the worker that took it last
  attempts BIGINT NOT NULL DEFAULT 0,
  state TEXT NOT NULL
);
CREATE INDEX clarigate_by_stage ON clarigate_conversations (stage, started_at, id);
CREATE INDEX clarigate_by_deadline ON clarigate_conversations (deadline, id)
  WHERE deadline IS NOT NULL;
CREATE INDEX clarigate_by_effect ON clarigate_conversations (handler, effect_due, id)
  WHERE handler IS NOT NULL;
CREATE INDEX clarigate_by_end ON clarigate_conversations (stage, updated_at)
  WHERE stage = 'done' AND effect_id IS NULL;

CREATE TABLE clarigate_audit (
  conversation_id TEXT NOT NULL,
  revision BIGINT NOT NULL,
  ordinal BIGINT NOT NULL,
  entry TEXT NOT NULL,
  PRIMARY KEY (conversation_id, revision, ordinal)
);

CREATE TABLE clarigate_messages (
  channel TEXT NOT NULL,
  message_id TEXT NOT NULL,
  conversation_id TEXT NOT NULL,
  effect_id TEXT NOT NULL,
  PRIMARY KEY (channel, message_id)
);
CREATE INDEX clarigate_by_conversation ON clarigate_messages (conversation_id);

-- name: sqlite_has_layout
SELECT 1 FROM sqlite_master WHERE name = 'clarigate_layout';

-- name: postgres_lock_layout
SELECT pg_advisory_xact_lock(hashtext('clarigate_layout'));

-- name: postgres_has_layout
SELECT 1 FROM pg_tables WHERE tablename = 'clarigate_layout' AND schemaname = current_schema();

-- name: layout_version
SELECT version, 1 AS expected FROM clarigate_layout;

-- name: insert
INSERT INTO clarigate_conversations
  (id, host_key, revision, status, stage, started_at, updated_at, deadline,
   effect_id, handler, effect_due, state)
VALUES
  (:id, :host_key, :revision, :status, :stage, :updated_at, :updated_at, :deadline,
   :effect_id, :handler, :effect_due, :state)
ON CONFLICT DO NOTHING
RETURNING id;

-- name: swap
-- A lease lasts as long as its effect stays open.
UPDATE clarigate_conversations SET
  revision = :revision, status = :status, stage = :stage, updated_at = :updated_at,
  deadline = :deadline, effect_id = :effect_id, handler = :handler, state = :state,
  effect_due = CASE WHEN effect_id = :effect_id THEN effect_due ELSE :effect_due END,
  lease = CASE WHEN effect_id = :effect_id THEN lease END,
  attempts = CASE WHEN effect_id = :effect_id THEN attempts ELSE 0 END
WHERE id = :id AND revision = :expected
RETURNING id;

-- name: append_audit
INSERT INTO clarigate_audit (conversation_id, revision, ordinal, entry)
VALUES (:id, :revision, :ordinal, :entry);

-- name: audit
SELECT entry FROM clarigate_audit WHERE conversation_id = :id ORDER BY revision, ordinal;

-- name: by_id
SELECT id, host_key, revision, started_at, state FROM clarigate_conversations WHERE id = :id;

-- name: by_key
SELECT id, host_key, revision, started_at, state FROM clarigate_conversations
WHERE host_key = :host_key;

-- name: list
SELECT id, host_key, revision, started_at, state FROM clarigate_conversations
WHERE stage = :stage AND (started_at, id) > (:at, :id)
ORDER BY started_at, id LIMIT :limit;

-- name: due_deadlines
SELECT deadline AS at, id FROM clarigate_conversations
WHERE deadline <= :now AND (deadline, id) > (:at, :id)
ORDER BY deadline, id LIMIT :limit;

-- name: due_effects
SELECT effect_due AS at, id FROM clarigate_conversations
WHERE handler = :handler AND effect_due <= :now AND (effect_due, id) > (:at, :id)
ORDER BY effect_due, id LIMIT :limit;

-- name: take_lease
UPDATE clarigate_conversations SET lease = :lease, effect_due = :until, attempts = attempts + 1
WHERE id = :id AND effect_id = :effect_id AND (lease IS NULL OR effect_due <= :now)
RETURNING attempts;

-- name: move_lease
UPDATE clarigate_conversations SET effect_due = :until WHERE id = :id AND lease = :lease
RETURNING id;

-- name: link
INSERT INTO clarigate_messages (channel, message_id, conversation_id, effect_id)
SELECT :channel, :message_id, id, :effect_id FROM clarigate_conversations WHERE id = :id
ON CONFLICT (channel, message_id)
DO UPDATE SET conversation_id = excluded.conversation_id, effect_id = excluded.effect_id
RETURNING conversation_id;

-- name: by_message
SELECT conversation_id AS id, effect_id FROM clarigate_messages
WHERE channel = :channel AND message_id = :message_id;

-- name: delete
DELETE FROM clarigate_conversations WHERE id = :id RETURNING id;

-- name: purge
-- The time is checked twice, so that PostgreSQL spares a row that a late answer has just changed.
DELETE FROM clarigate_conversations
WHERE updated_at < :before AND id IN (
  SELECT id FROM clarigate_conversations
  WHERE stage = 'done' AND effect_id IS NULL AND updated_at < :before LIMIT :limit
)
RETURNING id;

-- name: delete_audit
DELETE FROM clarigate_audit WHERE conversation_id = :id;

-- name: delete_messages
DELETE FROM clarigate_messages WHERE conversation_id = :id;

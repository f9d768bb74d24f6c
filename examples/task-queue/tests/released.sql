-- The queue's tables as the first release made them, with a task for each conversation of
-- tests/states/v1/sqlite.sql and one that was queued unchecked.
CREATE TABLE tasks (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL UNIQUE,
  status TEXT NOT NULL,
  stopped INTEGER NOT NULL,
  created_at TEXT NOT NULL,
  request_id TEXT,
  submitted TEXT NOT NULL,
  refined TEXT NOT NULL DEFAULT '{}'
);
CREATE INDEX tasks_by_status ON tasks (status, created_at);
CREATE INDEX tasks_by_age ON tasks (created_at);
CREATE INDEX tasks_by_request ON tasks (request_id);
CREATE TABLE task_requests (
  id TEXT PRIMARY KEY,
  task_id TEXT NOT NULL REFERENCES tasks,
  ordinal INTEGER NOT NULL,
  answer_seconds DOUBLE PRECISION,
  UNIQUE (task_id, ordinal)
);
CREATE TABLE queue_settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);

INSERT INTO tasks VALUES
  ('asked', '["web","T-1"]', 'blocked', 1, '2026-01-01T00:00:01.000Z', 'asked',
   '{"display_id":"T-1","title":"make it faster","task_list_id":"web","description":"","pass_criteria":["It is fast"],"source":"user"}', '{}'),
  ('unsent', '["web","T-2"]', 'blocked', 1, '2026-01-01T00:00:02.000Z', 'unsent',
   '{"display_id":"T-2","title":"make it faster","task_list_id":"web","description":"","pass_criteria":[],"source":"user"}', '{}'),
  ('ended', '["web","T-3"]', 'blocked', 1, '2026-01-01T00:00:03.000Z', 'ended',
   '{"display_id":"T-3","title":"make it faster","task_list_id":"web","description":"","pass_criteria":[],"source":"user"}', '{}'),
  ('unchecked', '["web","T-4"]', 'pending', 0, '2026-01-01T00:00:04.000Z', NULL,
   '{"display_id":"T-4","title":"Connect","task_list_id":"web","description":"DB_PASSWORD=SECRET","pass_criteria":[],"source":"user"}', '{}');
INSERT INTO task_requests (id, task_id, ordinal)
SELECT request_id, id, 1 FROM tasks WHERE request_id IS NOT NULL;

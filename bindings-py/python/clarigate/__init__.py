"""Turns a vague request into a brief that a coding agent can start on.

The functions use the default config; `Clarigate(config)` has the same ones as methods.
Arguments and results are plain dicts and lists, described in `clarigate.types`.

>>> import clarigate
>>> clarigate.assess("make it faster")["verdict"]
'vague'
"""

from . import _native, driver, types
from ._api import Clarigate
from ._driver.failure import model_failure
from ._error import ClarigateError
from ._schema import Found, Parsed
from ._tools import Tools

__all__ = [
    "Clarigate",
    "ClarigateError",
    "Found",
    "Parsed",
    "Tools",
    "advance",
    "assess",
    "assess_many",
    "backlog_item",
    "clarify",
    "clarify_async",
    "count_whys",
    "driver",
    "extract",
    "extract_async",
    "extract_facts",
    "form",
    "form_async",
    "form_schema",
    "model_failure",
    "parse",
    "parse_clarified",
    "parse_intake",
    "parse_outcome",
    "parse_whys",
    "project_files",
    "prompt",
    "questions",
    "read_project",
    "read_repository",
    "redact",
    "refine",
    "render_ask_user_question",
    "render_email",
    "render_slack",
    "render_telegram",
    "render_text",
    "resume",
    "resume_async",
    "retry_prompt",
    "route_reply",
    "start",
    "starts_form",
    "to_yaml",
    "tools",
    "types",
    "validate_clarified",
    "validate_intake",
    "validate_outcome",
    "validate_whys",
    "view",
    "whys",
    "whys_async",
]
__version__ = _native.VERSION

_default = Clarigate()

# Some editors don't follow an alias to its method's docstring, so each has a line of its own.
advance = _default.advance
"""Applies an event to a conversation, with the default config."""
assess = _default.assess
"""Judges whether a request can be started, with the default config."""
assess_many = _default.assess_many
"""Runs `assess` on each text or request, in one call that lets other threads run."""
backlog_item = _default.backlog_item
"""Writes a 5 Whys analysis and its request as a Markdown backlog item."""
clarify = _default.clarify
"""Turns a request into a brief by asking a person, with the default config."""
clarify_async = _default.clarify_async
"""Does what `clarify` does, for asyncio. Cancelling the task cancels the conversation."""
count_whys = _default.count_whys
"""Counts the whys in a reply, with the default config."""
extract = _default.extract
"""Gets a record from a model, with the default config."""
extract_async = _default.extract_async
"""Does what `extract` does, for asyncio."""
extract_facts = _default.extract_facts
"""Finds the files, endpoints, limits, dependencies and acceptance criteria in a text."""
form = _default.form
"""Fills in a form over chat, with the default config."""
form_async = _default.form_async
"""Does what `form` does, for asyncio. Cancelling the task cancels the conversation."""
form_schema = _default.form_schema
"""Writes a JSON Schema of a form's approved values, for the tool that receives them."""
parse = _default.parse
"""Reads a record from a model's reply, with the default config."""
parse_clarified = _default.parse_clarified
"""Reads clarified requirements from a model's reply."""
parse_intake = _default.parse_intake
"""Reads an intake record, which is a model's first reading of a request, from its reply."""
parse_outcome = _default.parse_outcome
"""Reads, from an agent's reply, what it decided after exploring the repository."""
parse_whys = _default.parse_whys
"""Reads a 5 Whys analysis from a model's reply."""
project_files = _default.project_files
"""Picks, from a repository's paths, the files whose text `read_project` needs."""
prompt = _default.prompt
"""Writes a prompt for a record, with the default config."""
questions = _default.questions
"""Chooses what to ask about a request, with the default config."""
read_project = _default.read_project
"""Learns about a project from its files, with the default config."""
read_repository = _default.read_repository
"""Learns about the git repository around a folder, with the default config."""
redact = _default.redact
"""Takes the credentials out of a text, with the default config."""
refine = _default.refine
"""Joins a request and its answers into a brief, with the default config."""
resume = _default.resume
"""Goes on with a stored conversation, with the default config."""
resume_async = _default.resume_async
"""Does what `resume` does, for asyncio. Cancelling the task cancels the conversation."""
retry_prompt = _default.retry_prompt
"""Writes a prompt that asks a model again, with the default config."""
render_ask_user_question = _default.render_ask_user_question
"""Renders a conversation for the AskUserQuestion tool, with the default config."""
render_email = _default.render_email
"""Renders a conversation as an email, with the default config."""
render_slack = _default.render_slack
"""Renders a conversation for Slack, with the default config."""
render_telegram = _default.render_telegram
"""Renders a conversation for Telegram, with the default config."""
render_text = _default.render_text
"""Renders a conversation as plain text, with the default config."""
route_reply = _default.route_reply
"""Finds the conversation that a reply is for, with the default config."""
start = _default.start
"""Starts a conversation, with the default config."""
starts_form = _default.starts_form
"""Tells whether a message asks to start this form."""
to_yaml = _default.to_yaml
"""Writes a record as YAML that means the same in YAML 1.1 and 1.2."""
tools = _default.tools
"""Makes tools for a model to clarify with, with the default config."""
validate_clarified = _default.validate_clarified
"""Lists the errors and warnings in clarified requirements that you built or edited."""
validate_intake = _default.validate_intake
"""Lists the errors and warnings in an intake record that you built or edited."""
validate_outcome = _default.validate_outcome
"""Lists the errors and warnings in an agent's decision that you built or edited."""
validate_whys = _default.validate_whys
"""Lists the errors and warnings in a 5 Whys analysis that you built or edited."""
view = _default.view
"""Returns the part of a conversation that is safe to send to a client."""
whys = _default.whys
"""Turns a request into a backlog item by 5 Whys, with the default config."""
whys_async = _default.whys_async
"""Does what `whys` does, for asyncio. Cancelling the task cancels the conversation."""

"""Turns a vague request into a brief that a coding agent can start on.

The functions use the default config; `Clarigate(config)` has the same ones as methods.
Arguments and results are plain dicts and lists, described in `clarigate.types`.
"""

from . import _native, driver, types
from ._api import Clarigate
from ._error import ClarigateError

__all__ = [
    "Clarigate",
    "ClarigateError",
    "advance",
    "assess",
    "assess_many",
    "backlog_item",
    "clarify",
    "clarify_async",
    "count_whys",
    "driver",
    "extract_facts",
    "form",
    "form_async",
    "form_schema",
    "parse_clarified",
    "parse_intake",
    "parse_outcome",
    "parse_whys",
    "prompt",
    "questions",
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

advance = _default.advance
assess = _default.assess
assess_many = _default.assess_many
backlog_item = _default.backlog_item
clarify = _default.clarify
clarify_async = _default.clarify_async
count_whys = _default.count_whys
extract_facts = _default.extract_facts
form = _default.form
form_async = _default.form_async
form_schema = _default.form_schema
parse_clarified = _default.parse_clarified
parse_intake = _default.parse_intake
parse_outcome = _default.parse_outcome
parse_whys = _default.parse_whys
prompt = _default.prompt
questions = _default.questions
redact = _default.redact
refine = _default.refine
resume = _default.resume
resume_async = _default.resume_async
retry_prompt = _default.retry_prompt
render_ask_user_question = _default.render_ask_user_question
render_email = _default.render_email
render_slack = _default.render_slack
render_telegram = _default.render_telegram
render_text = _default.render_text
route_reply = _default.route_reply
start = _default.start
starts_form = _default.starts_form
to_yaml = _default.to_yaml
validate_clarified = _default.validate_clarified
validate_intake = _default.validate_intake
validate_outcome = _default.validate_outcome
validate_whys = _default.validate_whys
view = _default.view
whys = _default.whys
whys_async = _default.whys_async

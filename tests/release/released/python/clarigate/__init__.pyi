from . import driver as driver, types as types
from ._api import Clarigate as Clarigate
from ._error import ClarigateError as ClarigateError
from _typeshed import Incomplete

__all__ = ['driver', 'types', 'Clarigate', 'ClarigateError', 'advance', 'assess', 'assess_many', 'backlog_item', 'clarify', 'clarify_async', 'count_whys', 'extract_facts', 'form', 'form_async', 'form_schema', 'parse_clarified', 'parse_intake', 'parse_outcome', 'parse_whys', 'prompt', 'questions', 'redact', 'refine', 'resume', 'resume_async', 'retry_prompt', 'render_ask_user_question', 'render_email', 'render_slack', 'render_telegram', 'render_text', 'route_reply', 'start', 'starts_form', 'to_yaml', 'validate_clarified', 'validate_intake', 'validate_outcome', 'validate_whys', 'view', 'whys', 'whys_async']

advance: Incomplete
assess: Incomplete
assess_many: Incomplete
backlog_item: Incomplete
clarify: Incomplete
clarify_async: Incomplete
count_whys: Incomplete
extract_facts: Incomplete
form: Incomplete
form_async: Incomplete
form_schema: Incomplete
parse_clarified: Incomplete
parse_intake: Incomplete
parse_outcome: Incomplete
parse_whys: Incomplete
prompt: Incomplete
questions: Incomplete
redact: Incomplete
refine: Incomplete
resume: Incomplete
resume_async: Incomplete
retry_prompt: Incomplete
render_ask_user_question: Incomplete
render_email: Incomplete
render_slack: Incomplete
render_telegram: Incomplete
render_text: Incomplete
route_reply: Incomplete
start: Incomplete
starts_form: Incomplete
to_yaml: Incomplete
validate_clarified: Incomplete
validate_intake: Incomplete
validate_outcome: Incomplete
validate_whys: Incomplete
view: Incomplete
whys: Incomplete
whys_async: Incomplete

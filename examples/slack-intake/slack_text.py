"""Between Slack's markup and plain text."""

import re

from clarigate.types import SlackMessage

SECTION_LENGTH = 1500  # Slack allows 3,000, and an emoji may count as two.


def typed_text(markup: str, bot_user: str | None) -> str:
    """What the person typed, without Slack's escapes or a mention of the bot."""

    def unwrap(match: re.Match[str]) -> str:
        target, _, label = match[1].partition("|")
        if target == f"@{bot_user}":
            return ""
        if target.startswith(("@", "#", "!")):
            return label or target[1:]
        # Slack links a bare host or address by itself, and keeps what was typed as the label.
        return label if label and target.endswith(label) else f"{label} {target}".strip()

    text = re.sub(r"<([^<>]*)>", unwrap, markup)
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&").strip()


def notice(headline: str, *details: str) -> SlackMessage:
    """Only `headline` is read as markup, so other people's words belong in `details`."""
    blocks: list[dict[str, object]] = [
        {"type": "section", "text": {"type": "plain_text", "text": line[:SECTION_LENGTH]}}
        for line in (headline, *details)
        if line
    ]
    return {"text": headline, "blocks": blocks}

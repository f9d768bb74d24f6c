import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from slack import BOT_USER, SECRET, TOKEN, shown
from stand_in import WHYS, Reply

from slack_text import typed_text

DEFECT = "The CSV export drops the last row when a report has more than 1000 rows"
APP = Path(__file__).parent.parent / "app.py"


def test_a_message_becomes_a_backlog_item_confirmed_in_its_thread(bot, slack):
    thread = bot.hear(DEFECT)
    [item], [post] = bot.files("backlog"), slack.posts
    assert "Exports need a queue of their own." in item.read_text()
    assert DEFECT in item.read_text()
    assert post["thread_ts"] == thread
    assert shown(post).splitlines()[1:] == [
        "Title: Export loses a row",
        "Classification: defect",
        f"Reference: backlog/{item.name}",
    ]


def test_an_event_is_saved_and_acknowledged_before_any_model_call(bot, slack):
    slack.say(DEFECT)
    assert bot.prompts == []
    bot.stop()
    bot.start()
    bot.work()
    assert len(bot.files("backlog")) == 1


def test_thin_messages_get_questions_and_each_thread_continues_its_own(bot, slack):
    first, second = bot.hear("try again"), bot.hear("fix it")
    assert [post["thread_ts"] for post in slack.posts] == [first, second]
    assert all("?" in shown(post) for post in slack.posts)
    assert bot.files("backlog") == []
    bot.stop()
    bot.start()
    bot.hear(DEFECT, first)
    assert DEFECT in bot.prompts[-1]
    assert slack.wait_for("Added to the backlog")["thread_ts"] == first
    assert [it["view"]["request"] for it in bot.store.list()["conversations"]] == ["fix it"]


def test_skipping_the_questions_files_what_there_is(bot, slack):
    bot.hear("try again")
    slack.press(slack.posts[0], "Skip")
    bot.work()
    [item] = bot.files("backlog")
    assert "try again" in item.read_text()


def test_silence_closes_a_request_without_filing_it(bot, slack):
    bot.hear("try again")
    bot.ahead_ms = 25 * 3600 * 1000
    bot.work()
    assert "nobody answered" in shown(slack.posts[-1])
    assert bot.files("backlog") == []


def test_repeated_events_are_ignored(bot, slack):
    opening = slack.message("create an instance")
    answer = slack.message("name: atlas; purpose: triage", opening["ts"])
    for event in (opening, answer, slack.message(DEFECT)):
        for retry in range(3):
            assert slack.deliver(event, retry) == 200
            bot.work()
    assert len(slack.posts) == 3
    assert len(bot.prompts) == len(bot.files("backlog")) == 1


@pytest.mark.parametrize(
    "fields",
    [
        {"user": BOT_USER},
        {"user": "UOTHER", "bot_id": "B200"},
        {"subtype": "message_changed"},
        {"subtype": "channel_join"},
        {"thread": "1600000000.000001"},
    ],
)
def test_bots_edits_and_other_threads_are_ignored(bot, slack, fields):
    bot.hear(DEFECT, **fields)
    assert bot.prompts == slack.posts == []


@pytest.mark.parametrize("signing", [{"secret": "another"}, {"age": 600}])
def test_a_wrong_or_old_signature_is_refused(bot, slack, signing):
    assert slack.deliver(slack.message(DEFECT), **signing) == 401
    bot.work()
    assert bot.prompts == []


def test_an_event_that_cannot_be_saved_is_not_acknowledged(bot, slack):
    bot.store.close()
    assert slack.deliver(slack.message(DEFECT)) == 500


def test_a_models_title_stays_text_and_within_the_limits(bot, slack):
    bot.script = [WHYS.replace("Export loses a row", "<!channel> ../row " + "🙂" * 4000)]
    bot.hear(DEFECT)
    assert "Title: <!channel> ../row" in shown(slack.posts[0])
    assert len(bot.files("backlog")) == 1


def test_a_rate_limit_is_waited_out(bot, slack):
    slack.faults = ["ratelimited"]
    bot.hear(DEFECT)
    assert (len(slack.posts), slack.faults) == (1, [])


def test_without_a_model_it_says_so(bot, slack):
    bot.intake.model = None
    bot.hear(DEFECT)
    assert "needs a model" in shown(slack.posts[0])
    assert bot.files("backlog") == []


@pytest.fixture
def summary(bot, slack):
    bot.intake.model = None
    thread = bot.hear(f"<@{BOT_USER}> Create an instance")
    bot.hear("name: Atlas; purpose: bugs &amp; triage", thread)
    bot.hear("docs, shop", thread)
    bot.hear("slack and web", thread)
    assert bot.files("instances") == []
    return slack.posts[-1]


def test_the_form_dispatches_once_after_approval(bot, slack, summary):
    slack.press(summary, "Approve")
    slack.press(summary, "Approve")
    bot.hear("yes", summary["thread_ts"])
    [order] = bot.files("instances")
    assert json.loads(order.read_text())["values"] == {
        "name": "atlas",
        "purpose": "bugs & triage",
        "repositories": ["docs", "shop"],
        "channels": ["slack", "web"],
    }
    assert sum("dispatched" in shown(post) for post in slack.posts) == 1


def test_a_failed_confirmation_is_sent_again_but_the_order_is_not(bot, slack, summary):
    slack.faults = ["internal_error"]
    bot.hear("yes", summary["thread_ts"])
    [order] = bot.files("instances")
    assert slack.posts[-1] is summary
    order.write_text("taken")
    bot.ahead_ms = 60_000
    bot.work()
    assert order.name in shown(slack.posts[-1])
    assert [file.read_text() for file in bot.files("instances")] == ["taken"]


def test_a_bystander_cannot_approve(bot, slack, summary):
    slack.press(summary, "Approve", user="ULEE")
    bot.hear("yes", summary["thread_ts"], user="ULEE")
    assert bot.files("instances") == []
    bot.hear("yes", summary["thread_ts"])
    assert len(bot.files("instances")) == 1


def test_a_button_from_before_a_correction_is_refused(bot, slack, summary):
    bot.hear("change the name to orion", summary["thread_ts"])
    slack.press(summary, "Approve")
    slack.wait_for("no longer open")
    bot.work()
    assert bot.files("instances") == []


def test_a_cancelled_form_dispatches_nothing(bot, slack, summary):
    bot.hear("never mind", summary["thread_ts"])
    assert shown(slack.posts[-1]) == "Cancelled."
    assert bot.files("instances") == []


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("a &lt;b&gt; &amp;lt;", "a <b> &lt;"),
        ("<@UBOT> ask <@U7> in <#C1|ops>", "ask U7 in ops"),
        ("<http://shop.example|shop.example>", "shop.example"),
        ("<https://shop.example/a|the cart>", "the cart https://shop.example/a"),
    ],
)
def test_slacks_markup_is_read_as_typed(markup, text):
    assert typed_text(markup, BOT_USER) == text


def test_the_start_command_serves_files_and_stops(slack, model_api, tmp_path):
    model_api.script = [Reply()]
    env = {
        "PYTHONPATH": os.environ.get("PYTHONPATH", ""),
        "SLACK_BOT_TOKEN": TOKEN,
        "SLACK_SIGNING_SECRET": SECRET,
        "SLACK_API_URL": slack.url,
        "ANTHROPIC_API_KEY": "test",
        "ANTHROPIC_BASE_URL": model_api.url,
        "LISTEN": "127.0.0.1:0",
    }
    command = [sys.executable, APP]
    with subprocess.Popen(command, env=env, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as app:
        try:
            serving = next(line for line in app.stderr if "Serving on" in line)
            slack.app_port = int(re.search(r":(\d+)$", serving)[1])
            slack.say(DEFECT)
            reference = shown(slack.wait_for("Reference")).rpartition("Reference: ")[2]
            assert DEFECT in (tmp_path / "data" / reference).read_text()
        finally:
            app.terminate()
    assert app.returncode == 0

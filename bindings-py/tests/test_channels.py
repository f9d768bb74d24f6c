import clarigate


def test_every_channel_shows_the_first_question_and_a_press_comes_back_as_an_answer():
    step = clarigate.start("clarify", "add authentication")
    state, question = step["state"], step["questions"][0]
    for channel in "text", "telegram", "slack", "email", "ask_user_question":
        assert question["text"] in str(getattr(clarigate, f"render_{channel}")(state)), channel

    data = clarigate.render_telegram(state)[0]["reply_markup"]["inline_keyboard"][0][0]
    routing = clarigate.route_reply([state], {"type": "button", "data": data["callback_data"]})
    values = clarigate.advance(state, routing["event"])["values"]
    assert values[question["id"]] == question["options"][0]["label"]

//! Slack's Block Kit. All text goes in as `plain_text`, which Slack never reads as markup or a mention.

use serde_json::{Value, json};

use super::button::Button;
use super::card::{Card, one_line};
use super::paging::{clipped, length, pieces};

const SECTION_UNITS: usize = 3000;
const LABEL_UNITS: usize = 75;
const BUTTONS_IN_BLOCK: usize = 20;
const BLOCKS: usize = 50;
/// Slack documents no total, but has refused messages near 13,000.
const MESSAGE_UNITS: usize = 10_000;

data! {
    /// The arguments of one call of Slack's `chat.postMessage`. Add the channel and the thread
    /// yourself.
    pub struct SlackMessage {
        /// The text that Slack shows in notifications. It is already escaped.
        pub text: String,
        /// The message as Block Kit blocks. Each button's `action_id` starts with `clarigate`. When
        /// one is pressed, pass its `value` to `route_reply`.
        #[cfg_attr(feature = "schema", schemars(with = "Vec<serde_json::Map<String, Value>>"))]
        pub blocks: Vec<Value>,
    }
}

pub(super) fn render(card: &Card) -> Vec<SlackMessage> {
    let mut blocks = part(&card.opening, &[]);
    card.items.iter().for_each(|item| blocks.extend(part(&item.text(), &item.buttons)));
    blocks.extend(part(card.closing.unwrap_or_default(), &card.actions));

    // Old-style mentions are a bare `@here`, so the notification breaks those too.
    let text = clipped(&one_line(&card.opening), 300)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('@', "@\u{2060}");
    let (mut pages, mut used): (Vec<SlackMessage>, _) = (Vec::new(), 0);
    for block in blocks {
        let size = length(&block.to_string());
        match pages
            .last_mut()
            .filter(|last| last.blocks.len() < BLOCKS && used + size <= MESSAGE_UNITS)
        {
            Some(last) => last.blocks.push(block),
            None => {
                pages.push(SlackMessage { text: text.clone(), blocks: vec![block] });
                used = 0;
            }
        }
        used += size;
    }
    pages
}

fn part(text: &str, buttons: &[Button]) -> Vec<Value> {
    let plain = |text: &str| json!({"type": "plain_text", "text": text, "emoji": false});
    let button = |button: &Button| {
        let label = plain(&clipped(&one_line(&button.label), LABEL_UNITS));
        json!({"type": "button", "text": label, "action_id": format!("clarigate:{}", button.data), "value": button.data})
    };
    let sections = pieces(text, SECTION_UNITS)
        .into_iter()
        .map(|piece| json!({"type": "section", "text": plain(piece)}));
    let rows = buttons.chunks(BUTTONS_IN_BLOCK).map(
        |row| json!({"type": "actions", "elements": row.iter().map(button).collect::<Vec<_>>()}),
    );
    sections.chain(rows).collect()
}

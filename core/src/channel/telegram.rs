//! Telegram. No parse mode is set, so no text is markup.

use super::button::Button;
use super::card::{Card, inert, one_line};
use super::paging::{clipped, length, pieces};

const TEXT_UNITS: usize = 4096;
const BUTTONS: usize = 100;
const LABEL_UNITS: usize = 60;

data! {
    /// The arguments of one call of Telegram's `sendMessage`. Add the chat yourself.
    pub struct TelegramMessage {
        /// The message as plain text. Send it with no `parse_mode`.
        pub text: String,
        /// Its buttons.
        pub reply_markup: TelegramKeyboard,
    }

    /// The buttons under a Telegram message.
    pub struct TelegramKeyboard {
        /// Rows of buttons.
        pub inline_keyboard: Vec<Vec<TelegramButton>>,
    }

    /// A button under a Telegram message.
    pub struct TelegramButton {
        /// Its label.
        pub text: String,
        /// Pass this to `route_reply` when it is pressed.
        pub callback_data: String,
    }
}

pub(super) fn render(card: &Card) -> Vec<TelegramMessage> {
    let mut pages = Vec::new();
    add(&mut pages, &card.opening, Vec::new());
    for item in &card.items {
        let row =
            |option: &Button| vec![button(&format!("{}. {}", item.number, option.label), option)];
        add(&mut pages, &item.text(), item.buttons.iter().map(row).collect());
    }
    let actions = card.actions.iter().map(|action| button(&action.label, action)).collect();
    add(&mut pages, card.closing.unwrap_or_default(), vec![actions]);
    pages
}

/// Puts text and its buttons on the last page as far as they fit, and on new ones after that.
fn add(pages: &mut Vec<TelegramMessage>, text: &str, rows: Vec<Vec<TelegramButton>>) {
    let page = |text: &str| TelegramMessage {
        text: text.to_owned(),
        reply_markup: TelegramKeyboard { inline_keyboard: Vec::new() },
    };
    for piece in pieces(&inert(text), TEXT_UNITS) {
        match pages.last_mut().filter(|last| length(&last.text) + 2 + length(piece) <= TEXT_UNITS) {
            Some(last) => last.text = format!("{}\n\n{piece}", last.text),
            None => pages.push(page(piece)),
        }
    }
    for row in rows {
        let count = |page: &TelegramMessage| {
            page.reply_markup.inline_keyboard.iter().map(Vec::len).sum::<usize>()
        };
        if pages.last().is_none_or(|last| count(last) + row.len() > BUTTONS) {
            pages.push(page("(continued)"));
        }
        if let Some(last) = pages.last_mut() {
            last.reply_markup.inline_keyboard.push(row);
        }
    }
}

fn button(label: &str, button: &Button) -> TelegramButton {
    TelegramButton {
        text: clipped(&one_line(label), LABEL_UNITS),
        callback_data: button.data.clone(),
    }
}

//! A choice from a sentence: "slack and web", "all but telegram", "the second", "stagin".

use super::scan::Mentions;
use super::{Change, SlotReader};
use crate::listen::Act;
use crate::text;

impl SlotReader<'_> {
    pub(super) fn choose(&self, index: usize, text: &str) -> Change {
        let slot = self.slot(index);
        let Mentions { mut wanted, unwanted, all, adds, unknown, .. } = self.picks(index, text);
        if all {
            wanted = (0..slot.options.len()).collect();
        }
        wanted.retain(|option| !unwanted.contains(option));

        // "Not telegram" takes it out of what is chosen, and never chooses the others.
        let takes_out = slot.list && !unwanted.is_empty() && self.values.contains_key(&slot.name);
        let is_unclear =
            if slot.list { wanted.is_empty() && !takes_out } else { wanted.len() != 1 };
        let (label, options) = (slot.label(), slot.options.join(", "));
        let fault = match unknown.first() {
            Some(item) if slot.list || is_unclear => {
                Some(self.say("not_an_option", &[&label, &text::shorten(item, 40), &options]))
            }
            _ => is_unclear.then(|| self.say("not_one_option", &[&label, &options])),
        };
        let values = |picked: &[usize]| {
            picked.iter().map(|&option| slot.options[option].as_str().into()).collect()
        };
        Change {
            items: if is_unclear { Vec::new() } else { values(&wanted) },
            adds: adds || !unwanted.is_empty(),
            removed: values(&unwanted),
            fault,
            ..Change::to(index)
        }
    }

    /// By whole labels where there are any, and else by what the listener makes of the text.
    fn picks<'t>(&self, slot: usize, text: &'t str) -> Mentions<'t> {
        let options = &self.slot(slot).options;
        if let Some(option) = options.iter().position(|it| it.eq_ignore_ascii_case(text.trim())) {
            return Mentions { wanted: vec![option], ..Mentions::default() };
        } else if self.has_reservation(text) {
            return Mentions::default();
        }
        let mut found = self.mentions(slot, text, true);
        if found.names_option() || found.all || found.has_remark {
            for item in std::mem::take(&mut found.unknown) {
                match self.loose_picks(slot, item, false)[..] {
                    [option] if !found.wanted.contains(&option) => found.wanted.push(option),
                    _ => found.unknown.push(item),
                }
            }
            return found;
        }
        // Among "4 GB" and "8 GB", "2" may be a size as well as a place.
        let has_digit = |text: &str| text.contains(|c: char| c.is_ascii_digit());
        let by_place = !(has_digit(text) && options.iter().any(|option| has_digit(option)));
        // "One second" picks nothing.
        let picks = [text].into_iter().chain(found.unknown.first().copied());
        let mut picks = picks.map(|text| self.loose_picks(slot, text, by_place));
        match picks.find(|wanted| !wanted.is_empty()) {
            Some(wanted) if self.listener.act(text) != Act::Hold => {
                Mentions { wanted, adds: found.adds, ..Mentions::default() }
            }
            _ => found,
        }
    }

    /// The options that a text picks by part of a label, with a typo or by their place, if it says nothing else.
    pub(super) fn loose_picks(&self, slot: usize, text: &str, by_place: bool) -> Vec<usize> {
        let options = self.slot(slot).choices();
        let named = self.listener.options_in(text, &[&options], by_place.then_some(0));
        if named.says_more { Vec::new() } else { named.picked(0) }
    }
}

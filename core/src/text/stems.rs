//! Brings the forms of a word together, so that two texts can be compared by what they are about.

use super::hash;

const STEM_LETTERS: usize = 7;

/// For each word, a hash that it shares with its other forms: "notify", "notifies", "notified".
pub(crate) fn stems(text: &str) -> impl Iterator<Item = u32> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| word.len() > 1).map(stem)
}

fn stem(word: &str) -> u32 {
    let word = word.to_lowercase();
    let mut stem = word.strip_suffix('s').filter(|rest| rest.len() > 2).unwrap_or(&word);
    for endings in [&["ing", "ed", "ication", "ion", "er"][..], &["e"], &["y", "i"]] {
        let mut shorter = endings.iter().filter_map(|ending| stem.strip_suffix(ending));
        stem = shorter.find(|rest| rest.len() > 3).unwrap_or(stem);
    }
    // "Shipping" doubles a letter.
    let mut letters: Vec<_> = stem.chars().collect();
    letters.dedup();
    hash(&letters.into_iter().take(STEM_LETTERS).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_forms_of_a_word_share_a_stem() {
        for forms in
            ["notify notifies Notified notifications", "ship shipping", "delete deleting deletion"]
        {
            let stems: Vec<_> = stems(forms).collect();
            assert!(stems.iter().all(|stem| *stem == stems[0]), "{forms}");
        }
        assert!(stems("translate").ne(stems("transaction")));
    }
}

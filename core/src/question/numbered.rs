//! Splits a reply such as "1. the cart 2. under a second" or "1b 2a" into answers.

/// The answers with their question's position from 0, if the reply starts with a question's number.
/// `open` tells, for each question that was shown, whether it still lacks an answer.
pub(crate) fn split<'a>(reply: &'a str, open: &[bool]) -> Option<Vec<(usize, &'a str)>> {
    lettered(reply, open.len()).or_else(|| listed(reply, open))
}

/// "1b 2a": nothing but numbers that each have a letter.
fn lettered(reply: &str, questions: usize) -> Option<Vec<(usize, &str)>> {
    let picks = reply.split([' ', ',', ';', '\n']).filter(|pick| !pick.is_empty());
    let answers: Vec<_> = picks
        .map(|pick| {
            let (position, letter) = leading_number(pick, questions)?;
            matches!(letter.as_bytes(), [b'a'..=b'h' | b'A'..=b'H']).then_some((position, letter))
        })
        .collect::<Option<_>>()?;
    answers.is_sorted_by(|a, b| a.0 < b.0).then_some(answers)
}

/// "1. … 2) … 3: …". Numbers must rise, so a list inside an answer stays in that answer.
fn listed<'a>(reply: &'a str, open: &[bool]) -> Option<Vec<(usize, &'a str)>> {
    let mut markers: Vec<(usize, usize, usize)> = Vec::new();
    let mut start = 0;
    for word in reply.split_inclusive(char::is_whitespace) {
        let marker = leading_number(word.trim_end(), open.len())
            .filter(|(_, rest)| matches!(*rest, "." | ")" | ":"));
        if let Some((position, _)) = marker {
            // Within a line only the next number or the next open one counts:
            // "… and show at most 4. Thanks" is no marker.
            let own_line = reply[..start].ends_with('\n');
            let next_open = |last: usize| (last + 1..open.len()).find(|&next| open[next]);
            let follows = |last: usize| {
                position == last + 1
                    || next_open(last) == Some(position)
                    || (own_line && position > last)
            };
            if markers.last().map_or(start == 0, |&(last, ..)| follows(last))
                && (own_line || start + word.len() < reply.len())
            {
                markers.push((position, start, start + word.len()));
            }
        }
        start += word.len();
    }
    let ends = markers.iter().skip(1).map(|&(_, start, _)| start).chain([reply.len()]);
    let answers = markers
        .iter()
        .zip(ends)
        .map(|(&(position, _, from), to)| (position, reply[from..to].trim()));
    Some(answers.collect::<Vec<_>>()).filter(|answers| !answers.is_empty())
}

fn leading_number(word: &str, questions: usize) -> Option<(usize, &str)> {
    let (digits, rest) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
    let position = digits.parse::<usize>().ok()?.checked_sub(1)?;
    (position < questions).then_some((position, rest))
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn splits_lists_and_picks() {
        assert_eq!(
            split("1. the cart 2) under 1.5 s", &[true; 3]),
            Some(vec![(0, "the cart"), (1, "under 1.5 s")])
        );
        assert_eq!(split("1: cart\n3: no", &[true; 3]), Some(vec![(0, "cart"), (2, "no")]));
        assert_eq!(split("1b, 2A", &[true; 3]), Some(vec![(0, "b"), (1, "A")]));
    }

    #[test]
    fn leaves_other_numbers_alone() {
        assert_eq!(split("2 seconds at most", &[true; 3]), None);
        assert_eq!(split("2s", &[true; 3]), None);
        assert_eq!(split("see step 1. then stop", &[true; 3]), None);
        assert_eq!(
            split("1. show at most 3. Thanks", &[true; 3]),
            Some(vec![(0, "show at most 3. Thanks")])
        );
        assert_eq!(split("1. retry up to 2.", &[true; 3]), Some(vec![(0, "retry up to 2.")]));
    }
}

//! A 5 Whys analysis as an item for a backlog.

use crate::artifact::{Why, Whys};
use crate::error::Result;
use crate::limits;
use crate::markdown::{Markdown, inline};
use crate::redact::Redactor;
use crate::text::letters;

/// Plain words, because chat services strip comments and invisible characters.
const MARK: &str = "Backlog item written by Clarigate, not a new request.";

/// The item for an analysis and a request that a host brings, which may hold credentials.
pub(crate) fn redacted_item(whys: &Whys, request: &str, mut redactor: Redactor) -> Result<String> {
    limits::check("the request", request.len(), limits::TEXT_BYTES)?;
    let request = redactor.text(request.to_owned());
    let mut whys = whys.clone();
    let Whys { title, classification_reason, whys: chain, root_need, description, .. } = &mut whys;
    let links = chain.iter_mut().flat_map(|why| [&mut why.question, &mut why.answer]);
    let texts = Vec::from_iter(
        [title, classification_reason, root_need, description].into_iter().chain(links),
    );
    let size = limits::size_of(texts.iter().filter_map(|text| text.as_ref()));
    limits::check("the analysis", size, limits::TEXT_BYTES)?;
    for text in texts {
        *text = text.take().map(|text| redactor.text(text));
    }
    Ok(backlog_item(&whys, &request))
}

pub(crate) fn backlog_item(whys: &Whys, request: &str) -> String {
    let mut out = Markdown::default();
    let title = whys.title.clone().unwrap_or_else(|| crate::text::headline(request));
    out.heading(1, if title.trim().is_empty() { "Untitled request" } else { &title });
    // Near the top, so that a preview which is cut short still carries it.
    out.raw(&format!("_{MARK}_"));
    if let Some(class) = whys.classification {
        let reason =
            whys.classification_reason.as_deref().map(|reason| format!(" - {}", inline(reason)));
        out.raw(&format!("**Classification:** {class}{}", reason.unwrap_or_default()));
    }
    if let Some(clarity) = whys.clarity {
        out.raw(&format!("**Clarity:** {clarity}/5"));
    }
    if let Some(description) = &whys.description {
        out.heading(2, "Description");
        out.quote(description);
    }
    if !whys.whys.is_empty() {
        out.heading(2, "5 Whys");
        let items = (1..).zip(&whys.whys).map(|(number, it)| format!("{number}. {}", why(it)));
        out.raw(&items.collect::<Vec<_>>().join("\n"));
    }
    if let Some(need) = &whys.root_need {
        out.heading(2, "Root Need");
        out.raw(&inline(need));
    }
    if !request.trim().is_empty() {
        out.heading(2, "Original Request");
        out.quote(request);
    }
    out.finish()
}

fn why(why: &Why) -> String {
    let parts: Vec<&str> =
        [&why.question, &why.answer].into_iter().flatten().map(String::as_str).collect();
    inline(&parts.join(" "))
}

/// Whether the text holds a backlog item's mark, however it was quoted, wrapped or restyled.
pub(crate) fn is_own_text(text: &str) -> bool {
    letters(text).contains(&letters(MARK))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::artifact::Classification;

    fn analysis() -> Whys {
        let why = |question: Option<&str>, answer: Option<&str>| Why {
            question: question.map(str::to_owned),
            answer: answer.map(str::to_owned),
        };
        Whys {
            classification: Some(Classification::Defect),
            classification_reason: Some("It used to persist.".into()),
            clarity: Some(4),
            whys: vec![
                why(Some("Why empty?"), Some("A new <b>session.")),
                why(Some("Why new?"), None),
            ],
            root_need: Some("# Keep\nthe cart.".into()),
            description: Some("Merge the carts.".into()),
            ..Whys::default()
        }
    }

    #[test]
    fn renders_every_field_as_text() {
        let expected = "# cart is empty\n\n_Backlog item written by Clarigate, not a new request._\n\n\
            **Classification:** defect - It used to persist.\n\n**Clarity:** 4/5\n\n\
            ## Description\n\n> Merge the carts.\n\n\
            ## 5 Whys\n\n1. Why empty? A new \\<b>session.\n2. Why new?\n\n\
            ## Root Need\n\n\\# Keep the cart.\n\n## Original Request\n\n> cart is empty\n";
        assert_eq!(backlog_item(&analysis(), "cart is empty"), expected);
    }

    #[test]
    fn knows_its_own_text_after_a_trip_through_chat() {
        let item = backlog_item(&analysis(), "cart is empty");
        for copy in [
            item.replace(' ', "\n&gt; "),
            item.replace(['\n', '_'], " "),
            item[..80].to_uppercase(),
        ] {
            assert!(is_own_text(&copy), "{copy}");
        }
        assert!(!is_own_text("The backlog item written by Clarigate has the wrong title"));
    }
}

//! Knows the mail that no person wrote: absence notes, receipts and bounces.

use std::collections::BTreeMap;

use super::{MailWord, SUBJECT, is_numbered, words};

/// `said` is the body without its history.
pub(in crate::channel) fn is_automatic(
    subject: &str,
    said: &str,
    headers: &BTreeMap<String, String>,
) -> bool {
    let header = |name: &str| {
        let found = headers.iter().find(|(own, _)| own.trim().eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.trim().to_lowercase())
    };
    let has = |name: &str, signs: &[&str]| {
        header(name).is_some_and(|value| signs.iter().any(|sign| value.contains(sign)))
    };
    // RFC 3834 defines the first. The others are older, or mark a bounce.
    has("auto-submitted", &["auto-"])
        || ["x-autoreply", "x-autorespond", "x-failed-recipients"]
            .into_iter()
            .any(|name| header(name).is_some_and(|value| value != "no"))
        || has("precedence", &["auto_reply", "auto-reply", "junk"])
        || has("return-path", &["<>"])
        || has("content-type", &["multipart/report"])
        || has("from", &["mailer-daemon@", "postmaster@"])
        || (!has("auto-submitted", &["no"])
            && (has_automatic_subject(subject) || has_automatic_body(said)))
}

/// Only what stands before our own subject counts, since a request may be about bounces.
fn has_automatic_subject(subject: &str) -> bool {
    let added = subject.split(SUBJECT).next().unwrap_or_default();
    // After "Re:", it is a person who answers an automatic reply.
    let first = added.split([':', '：']).next().unwrap_or_default();
    let is_prefix = |part: &str| MailWord::AutomaticPrefix.has(&words(part).join(" "));
    MailWord::AutomaticSubject.is_in(first) || first.split(['[', ']']).any(is_prefix)
}

fn has_automatic_body(said: &str) -> bool {
    // What follows a colon or a `>` may be a mail that the person shows us.
    let own = said.split(":\n").next().unwrap_or_default();
    let lines = own.lines().take(12).filter(|line| !line.starts_with('>'));
    if said.lines().any(is_numbered) {
        return false;
    }
    let mut sentences = lines.flat_map(|line| line.split(['.', '!'])).map(words);
    let all = words(own);
    // "I'm out of the office, but go ahead" is a person.
    let is_absent = MailWord::Absence.count(&all[..all.len().min(30)]) > 0
        && MailWord::AbsenceDetail.count(&all) > 0
        && MailWord::Presence.count(&all) == 0;
    is_absent || sentences.any(|sentence| MailWord::Machine.opens(&sentence).is_some())
}

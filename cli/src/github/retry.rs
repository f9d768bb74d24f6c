//! How long GitHub wants a client to wait before it tries again.

use std::time::Duration;

use ureq::http::{Method, Response};

/// The wait after the nth failure, counted from 0. `None` if another attempt would fail too.
pub fn wait(
    method: &Method,
    response: &Response<String>,
    nth: u32,
    now_ms: u64,
) -> Option<Duration> {
    let number = |name| response.headers().get(name)?.to_str().ok()?.parse::<u64>().ok();
    let until_reset = number("x-ratelimit-reset")
        .filter(|_| number("x-ratelimit-remaining") == Some(0))
        .map(|reset| reset.saturating_sub(now_ms / 1000) + 1);
    let asked_for = number("retry-after").max(until_reset);
    let seconds = match response.status().as_u16() {
        403 | 429 if asked_for.is_some() => asked_for?,
        403 if !response.body().contains("rate limit") => return None,
        403 | 429 => 60 << nth,
        // A POST may have taken effect all the same.
        500.. if method != Method::POST => asked_for.unwrap_or(1 << nth),
        _ => return None,
    };
    Some(Duration::from_secs(seconds))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seconds(method: Method, status: u16, headers: &[(&str, &str)], body: &str) -> Option<u64> {
        let start = Response::builder().status(status);
        let response = headers.iter().fold(start, |it, (name, value)| it.header(*name, *value));
        wait(&method, &response.body(body.to_owned()).unwrap(), 1, 100_000).map(|it| it.as_secs())
    }

    #[test]
    fn each_limit_has_its_wait() {
        let spent = [("x-ratelimit-remaining", "0"), ("x-ratelimit-reset", "130")];
        let unspent = [("x-ratelimit-remaining", "9"), ("x-ratelimit-reset", "130")];
        assert_eq!(seconds(Method::POST, 429, &[("retry-after", "7")], ""), Some(7));
        assert_eq!(seconds(Method::GET, 403, &spent, ""), Some(31));
        assert_eq!(seconds(Method::GET, 403, &unspent, "a secondary rate limit"), Some(120));
        assert_eq!(seconds(Method::GET, 403, &unspent, "Resource not accessible"), None);
        assert_eq!(seconds(Method::GET, 502, &[], ""), Some(2));
        assert_eq!(seconds(Method::POST, 502, &[], ""), None);
    }
}

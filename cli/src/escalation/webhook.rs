//! POSTs a conversation's view to the address that the user gave.

use std::str::FromStr;

use clarigate::View;
use ureq::http::Uri;

use crate::error::{Error, Result};
use crate::http;

#[derive(Clone)]
pub struct Webhook(Uri);

impl FromStr for Webhook {
    type Err = &'static str;

    fn from_str(url: &str) -> Result<Self, Self::Err> {
        let is_web = |uri: &Uri| matches!(uri.scheme_str(), Some("http" | "https"));
        url.parse().ok().filter(is_web).map(Self).ok_or("it must be an http:// or https:// URL")
    }
}

impl Webhook {
    pub fn post(&self, effect_id: &str, view: &View) -> Result<()> {
        let failed = |cause: String| Error::new("io", cause).at("the POST failed");
        let response = http::agent()
            .post(&self.0)
            .content_type("application/json")
            .header("Idempotency-Key", effect_id)
            .send(serde_json::to_vec(view).map_err(std::io::Error::from)?)
            .map_err(|error| failed(error.to_string()))?;
        match response.status() {
            status if status.is_success() => Ok(()),
            status => Err(failed(format!("the server answered {status}"))),
        }
    }
}

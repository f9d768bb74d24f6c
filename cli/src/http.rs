//! The one way in which the command speaks HTTP.

use std::time::Duration;

use ureq::Agent;

const TIMEOUT: Duration = Duration::from_secs(30);

/// It gives a response of any status to its caller.
pub fn agent() -> Agent {
    // This fails only when a provider is installed already.
    #[allow(deprecated, reason = "ring lacks post-quantum key exchange, but builds in seconds")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    // A redirect would drop the body, or take it to an address that nobody gave.
    let config = Agent::config_builder()
        .max_redirects(0)
        .http_status_as_error(false)
        .timeout_global(Some(TIMEOUT))
        .user_agent(concat!("clarigate/", env!("CARGO_PKG_VERSION")));
    config.build().into()
}

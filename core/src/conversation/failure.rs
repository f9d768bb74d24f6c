//! Whether a failed call to a model is worth another attempt. Hosts report what they saw, and
//! this decides for all of them.

/// The code of an account that has run out of credit. It comes with 429, as a rate limit does.
const OUT_OF_CREDIT: &str = "insufficient_quota";

/// Providers' codes for faults that no second attempt mends.
const LASTING: [&str; 9] = [
    OUT_OF_CREDIT,
    "authentication_error",
    "billing_error",
    "context_length_exceeded",
    "invalid_api_key",
    "invalid_request_error",
    "model_not_found",
    "not_found_error",
    "permission_error",
];

/// Whether a failure with this text and HTTP status may pass.
pub(super) fn is_transient(error: &str, status: Option<u16>) -> bool {
    match status {
        Some(429) => !error.contains(OUT_OF_CREDIT),
        Some(status @ 300..) => matches!(status, 408 | 409 | 425 | 500..),
        // A program has no status, and a stream that breaks off has the 200 that it began with.
        _ => !LASTING.iter().any(|code| error.contains(code)),
    }
}

//! Which web pages may open a socket or upload. A browser lets any page try, and names it.

use axum::http::{HeaderMap, StatusCode, header};

use super::{config::Config, refusal::Denial};
use crate::Site;

pub fn check(config: &Config, headers: &HeaderMap) -> Result<(), Denial> {
    let Some(origin) = headers.get(header::ORIGIN) else { return Ok(()) };
    let origin = origin.to_str().unwrap_or_default();
    let is_named = |it: &String| it == "*" || it.trim_end_matches('/').eq_ignore_ascii_case(origin);
    if config.origins.iter().any(is_named) || is_own(config, origin, headers) == Some(true) {
        return Ok(());
    }
    let reason = "this server does not let pages from other sites in: its --allow-origin can";
    Err(Denial::new(StatusCode::FORBIDDEN, reason))
}

fn is_own(config: &Config, origin: &str, headers: &HeaderMap) -> Option<bool> {
    let page: Site = origin.contains("://").then(|| origin.parse().ok())??;
    let asked: Site = headers.get(header::HOST)?.to_str().ok()?.parse().ok()?;
    Some(if is_forwarded(headers) {
        // A proxy that puts its upstream in `Host` leaves nothing to compare with.
        page.host() == asked.host() || asked.is_local() && config.origins.is_empty()
    } else if config.listen.ip().is_loopback() {
        // Any site can point its own name at loopback, so there a name proves nothing.
        page.is_local()
    } else {
        page.host() == asked.host()
    })
}

/// Whether a proxy has passed the request on. No page can add these headers.
pub fn is_forwarded(headers: &HeaderMap) -> bool {
    ["x-forwarded-for", "forwarded", "x-real-ip"].iter().any(|&name| headers.contains_key(name))
}

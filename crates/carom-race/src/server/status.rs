//! How the server is doing: `/health` and `/metrics`.

use std::sync::Arc;

use axum::{
    Extension, Json,
    extract::State,
    http::{HeaderMap, StatusCode, header},
    response::IntoResponse,
};
use serde_json::json;

use super::{gate::Caller, hub::Hub, origin, phase::Phase, refusal::Denial};
use crate::wire::PROTOCOL;

/// Races go on without storage, so only a server that is leaving answers other than 200.
pub async fn health(State(hub): State<Arc<Hub>>) -> impl IntoResponse {
    let is_leaving = *hub.phase.borrow() != Phase::Serving;
    let (code, status) = match hub.archive.usage().await {
        _ if is_leaving => (StatusCode::SERVICE_UNAVAILABLE, "stopping"),
        None => (StatusCode::OK, "no_database"),
        Some(usage) => (StatusCode::OK, if usage.is_full { "full" } else { "ok" }),
    };
    let health = json!({
        "status": status,
        "protocol": PROTOCOL,
        "rules": carom_breakout::RULES_VERSION,
        "rooms": hub.rooms.count(),
        "connections": hub.gate.connections.held(),
    });
    (code, Json(health))
}

pub async fn metrics(
    State(hub): State<Arc<Hub>>,
    Extension(caller): Extension<Caller>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Denial> {
    let is_local = caller.is_loopback && !origin::is_forwarded(&headers);
    if !is_local && !hub.config.public_metrics {
        let reason = "metrics are for the server's own machine, unless it has --public-metrics";
        return Err(Denial::new(StatusCode::FORBIDDEN, reason));
    }
    origin::check(&hub.config, &headers)?;
    let (metrics, usage) = (&hub.metrics, hub.archive.usage().await);
    let signed = |bytes: u64| bytes.try_into().unwrap_or(i64::MAX);
    metrics.connections.set(hub.gate.connections.held().into());
    metrics.rooms.set(hub.rooms.count().into());
    metrics.storage_limit.set(signed(hub.config.limits.storage_bytes));
    metrics.database_up.set(usage.is_some().into());
    if let Some(usage) = usage {
        metrics.storage_bytes.set(signed(usage.bytes));
        metrics.storage_full.set(usage.is_full.into());
    }
    Ok(([(header::CONTENT_TYPE, prometheus::TEXT_FORMAT)], metrics.to_text()))
}

//! The routes, and what every request passes on its way to them.

use std::{
    net::{IpAddr, SocketAddr},
    sync::Arc,
};

use axum::{
    Json, Router,
    extract::{Request, State},
    http::{HeaderMap, HeaderValue, StatusCode, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use serde_json::{Value, json};

use super::{Hub, ghosts, listen::Caller, page, refusal::Denial, socket};
use crate::wire::PROTOCOL;

pub(super) fn router(hub: &Arc<Hub>) -> Router {
    Router::new()
        .route("/health", get(health))
        .route("/api/rooms/{code}", get(socket::upgrade))
        .route("/api/ghosts", post(ghosts::upload))
        .route("/api/ghosts/{id}", get(ghosts::download))
        .route("/api/leaderboards", get(ghosts::boards))
        .route("/api/leaderboards/{level}/{difficulty}", get(ghosts::entries))
        .merge(page::router())
        .fallback(async || Denial::new(StatusCode::NOT_FOUND, "there is no such route"))
        .layer(middleware::from_fn_with_state(hub.clone(), guard))
        .with_state(hub.clone())
}

async fn health(State(hub): State<Arc<Hub>>) -> Json<Value> {
    Json(json!({
        "status": "ok",
        "protocol": PROTOCOL,
        "rules": carom_breakout::RULES_VERSION,
        "rooms": hub.rooms.count(),
        "connections": hub.gate.connections.held(),
    }))
}

async fn guard(State(hub): State<Arc<Hub>>, mut request: Request, next: Next) -> Response {
    let mut response = match admit(&hub, &mut request) {
        // A handler may drop its request early, so the caller's place is also held here.
        Ok(_caller) => next.run(request).await,
        Err(denial) => denial.into_response(),
    };
    let headers = response.headers_mut();
    // Nothing here depends on a cookie, so a page from elsewhere may use it all.
    headers.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

fn admit(hub: &Hub, request: &mut Request) -> Result<Caller, Denial> {
    let mut caller: Caller = request.extensions_mut().remove().expect("the listener adds it");
    if hub.config.behind_proxy {
        caller.address = forwarded_for(request.headers()).map_or(caller.address, Into::into);
        let ticket = hub.gate.forwarded.take(Some(caller.address));
        caller.tickets.push(Arc::new(ticket.map_err(|full| Denial::full(full, "connections"))?));
    }
    if !hub.gate.requests.allow(caller.address) {
        let limit = hub.config.limits.requests_per_second;
        let reason = format!("your address is past its limit of {limit} requests a second");
        return Err(Denial(StatusCode::TOO_MANY_REQUESTS, reason));
    }
    request.extensions_mut().insert(caller.clone());
    Ok(caller)
}

/// Only the last entry is the proxy's own word. A client can write those before it.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let entries = headers.get_all("x-forwarded-for").iter().next_back()?.as_bytes();
    let last = str::from_utf8(entries.rsplit(|&byte| byte == b',').next()?).ok()?.trim();
    last.parse().or_else(|_| last.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}

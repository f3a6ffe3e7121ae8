//! The routes, and what every request passes on its way to them.

use std::{
    net::{IpAddr, SocketAddr},
    sync::Arc,
};

use axum::{
    Router,
    body::to_bytes,
    extract::{MatchedPath, Request, State},
    http::{HeaderMap, HeaderValue, Method, StatusCode, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::{get, post},
};

use super::{gate::Caller, ghosts, hub::Hub, leaderboards, page, refusal::Denial, socket, status};

pub(super) fn router(hub: &Arc<Hub>) -> Router {
    Router::new()
        .route("/health", get(status::health))
        .route("/metrics", get(status::metrics))
        .route("/api/rooms/{code}", get(socket::upgrade))
        .route("/api/ghosts", post(ghosts::upload))
        .route("/api/ghosts/{id}", get(ghosts::download))
        .route("/api/leaderboards", get(leaderboards::boards))
        .route("/api/leaderboards/{level}/{difficulty}", get(leaderboards::entries))
        .merge(page::router())
        .fallback(async || Denial::new(StatusCode::NOT_FOUND, "there is no such route"))
        .layer(middleware::from_fn_with_state(hub.clone(), guard))
        .with_state(hub.clone())
}

async fn guard(State(hub): State<Arc<Hub>>, mut request: Request, next: Next) -> Response {
    let mut caller: Caller = request.extensions_mut().remove().expect("the listener adds it");
    // The route is logged in place of the path, which may hold a room's code.
    let route = request.extensions().get::<MatchedPath>().cloned();
    let response = match admit(&hub, &mut caller, request.headers()) {
        Ok(()) if request.method() == Method::OPTIONS => preflight(),
        Ok(()) => {
            // A handler may drop its request early, so the caller's place is also held here.
            request.extensions_mut().insert(caller.clone());
            next.run(request).await
        }
        Err(denial) => denial.into_response(),
    };
    let mut response = in_json(response).await;
    hub.metrics.responses.with_label_values(&[response.status().as_str()]).inc();
    if let Some(Denial(status, reason)) = response.extensions().get() {
        let (address, route) = (caller.address.0, route.as_ref().map(MatchedPath::as_str));
        tracing::info!(%address, route, status = status.as_u16(), reason, "refused a request");
    }
    let headers = response.headers_mut();
    // Nothing here depends on a cookie, so a page from elsewhere may read any answer.
    headers.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

/// Always yes, so that a page that may not upload is then told why.
fn preflight() -> Response {
    let headers = [
        (header::ACCESS_CONTROL_ALLOW_METHODS, "GET, POST"),
        (header::ACCESS_CONTROL_ALLOW_HEADERS, "authorization, content-type"),
        (header::ACCESS_CONTROL_MAX_AGE, "86400"),
    ];
    (StatusCode::NO_CONTENT, headers).into_response()
}

/// Turns the framework's own refusals, which are plain text or empty, into a [`Denial`].
async fn in_json(response: Response) -> Response {
    if !response.status().is_client_error() || response.extensions().get::<Denial>().is_some() {
        return response;
    }
    let (mut head, body) = response.into_parts();
    let text = to_bytes(body, 1024).await.unwrap_or_default();
    let reason = match String::from_utf8_lossy(&text) {
        text if text.is_empty() => {
            head.status.canonical_reason().unwrap_or_default().to_lowercase()
        }
        text => text.into_owned(),
    };
    let mut response = Denial(head.status, reason).into_response();
    response.headers_mut().extend(head.headers.remove(header::ALLOW).map(|it| (header::ALLOW, it)));
    response
}

fn admit(hub: &Hub, caller: &mut Caller, headers: &HeaderMap) -> Result<(), Denial> {
    if hub.config.behind_proxy {
        caller.address = forwarded_for(headers).map_or(caller.address, Into::into);
        let ticket = hub.gate.forwarded.take(Some(caller.address));
        caller.tickets.push(Arc::new(ticket.map_err(|full| Denial::full(full, "connections"))?));
    }
    if !hub.gate.requests.allow(caller.address) {
        let limit = hub.config.limits.requests_per_second;
        let reason = format!("your address is past its limit of {limit} requests a second");
        return Err(Denial(StatusCode::TOO_MANY_REQUESTS, reason));
    }
    Ok(())
}

/// Only the last entry is the proxy's own word. A client can write those before it.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let entries = headers.get_all("x-forwarded-for").iter().next_back()?.as_bytes();
    let last = str::from_utf8(entries.rsplit(|&byte| byte == b',').next()?).ok()?.trim();
    last.parse().or_else(|_| last.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}

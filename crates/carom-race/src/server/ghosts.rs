//! The routes of ghosts.

use std::sync::Arc;

use axum::{
    Extension, Json,
    body::Body,
    extract::{Path, Query, State},
    http::{HeaderMap, StatusCode, header},
};
use serde::Deserialize;

use super::{
    gate::Caller,
    hub::Hub,
    origin,
    refusal::Denial,
    store::{
        ghosts::{self, Added},
        run::{Credit, Run},
    },
};
use crate::{Key, Receipt};

#[derive(Deserialize)]
pub struct Claims {
    #[serde(default)]
    bot: bool,
}

pub async fn upload(
    State(hub): State<Arc<Hub>>,
    Extension(Caller { address, .. }): Extension<Caller>,
    Query(Claims { bot }): Query<Claims>,
    headers: HeaderMap,
    body: Body,
) -> Result<(StatusCode, Json<Receipt>), Denial> {
    // The body is read first, or its sender might not hear a refusal.
    let (bytes, _ticket) = hub.uploads.receive(address, &headers, body).await?;
    origin::check(&hub.config, &headers)?;
    let credit = Credit { key: bearer(&headers)?, live: false, bot };
    let (ghost, bytes) = hub.uploads.verify(address, bytes).await?;
    let run = Run::new(&ghost, bytes, &credit);
    let (id, score, ranked) = (run.id.clone(), ghost.summary().score, run.ranked);
    let known = hub.archive.add(run).await? == Added::Known;
    Ok((StatusCode::CREATED, Json(Receipt { id, score, ranked, known })))
}

/// Any other scheme is a proxy's business.
fn bearer(headers: &HeaderMap) -> Result<Option<Key>, Denial> {
    let Some(value) = headers.get(header::AUTHORIZATION) else { return Ok(None) };
    let value = String::from_utf8_lossy(value.as_bytes());
    let (scheme, key) = value.split_once(' ').unwrap_or((&value, ""));
    let key = scheme.eq_ignore_ascii_case("bearer").then(|| key.parse()).transpose();
    key.map_err(|error: crate::Error| Denial::new(StatusCode::BAD_REQUEST, error))
}

pub async fn download(
    State(hub): State<Arc<Hub>>,
    Path(id): Path<String>,
) -> Result<Vec<u8>, Denial> {
    let unknown = || Denial::new(StatusCode::NOT_FOUND, "there is no such ghost");
    if !id.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return Err(unknown());
    }
    hub.archive.read(move |sql| ghosts::file(sql, &id)).await?.ok_or_else(unknown)
}

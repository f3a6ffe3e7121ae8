//! The routes of leaderboards.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Path, Query, State},
    http::StatusCode,
};
use carom_breakout::{Difficulty, LevelId};
use serde::Deserialize;

use super::{
    hub::Hub,
    refusal::Denial,
    store::{boards, run, standings},
};
use crate::{Standings, key::read_tag, leaderboard::Boards};

const MOST_BOARDS: u32 = 500;
const MOST_ENTRIES: u32 = 100;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Part {
    offset: u32,
    limit: Option<u32>,
    bots: bool,
    player: Option<String>,
}

impl Part {
    fn limit(&self, most: u32) -> u32 {
        self.limit.map_or(most, |limit| limit.min(most))
    }
}

pub async fn boards(
    State(hub): State<Arc<Hub>>,
    Query(part): Query<Part>,
) -> Result<Json<Boards>, Denial> {
    let boards =
        hub.archive.read(move |sql| boards::busiest(sql, part.offset, part.limit(MOST_BOARDS)));
    Ok(Json(Boards { boards: boards.await? }))
}

pub async fn entries(
    State(hub): State<Arc<Hub>>,
    Path((level, difficulty)): Path<(String, String)>,
    Query(part): Query<Part>,
) -> Result<Json<Standings>, Denial> {
    let not_found = StatusCode::NOT_FOUND;
    let level: LevelId = level
        .parse()
        .map_err(|_| Denial::new(not_found, "a level's id is 32 hexadecimal digits"))?;
    let difficulty: Difficulty =
        difficulty.parse().map_err(|error| Denial::new(not_found, error))?;
    let player = part.player.as_deref().map(read_tag).transpose();
    let player = player.map_err(|error| Denial::new(StatusCode::BAD_REQUEST, error))?;
    let list = run::list(&level.to_string(), &difficulty.to_string(), part.bots);
    let page = hub.archive.read(move |sql| {
        standings::page(sql, &list, part.offset, part.limit(MOST_ENTRIES), player.as_deref())
    });
    Ok(Json(page.await?))
}

//! Serves the web page, at the root and at every room's link.

use std::sync::Arc;

use axum::{
    Router,
    extract::{Path, RawQuery, State},
    http::{HeaderMap, StatusCode},
    response::{IntoResponse, Redirect, Response},
    routing::get,
};

use super::{
    config::Config,
    hub::Hub,
    page_file::PageFile,
    refusal::{Denial, read_code},
};

const INDEX: &str = "index.html";

pub(super) fn router() -> Router<Arc<Hub>> {
    Router::new()
        .route("/", get(root))
        .route("/{name}", get(file))
        .route("/r/{name}", get(room_or_file))
        .route("/r/{code}/", get(without_slash))
}

async fn root(State(hub): State<Arc<Hub>>, headers: HeaderMap) -> Response {
    match find(&hub.config, INDEX) {
        Ok(index) => index.respond(&headers, false),
        Err(_) => format!("{}\n", hub.config.without_page).into_response(),
    }
}

async fn file(
    State(hub): State<Arc<Hub>>,
    Path(name): Path<String>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
) -> Result<Response, Denial> {
    let is_versioned = query.is_some_and(|query| query.starts_with("v="));
    Ok(find(&hub.config, &name)?.respond(&headers, is_versioned))
}

async fn room_or_file(
    hub: State<Arc<Hub>>,
    name: Path<String>,
    query: RawQuery,
    headers: HeaderMap,
) -> Result<Response, Denial> {
    if name.contains('.') {
        return file(hub, name, query, headers).await;
    }
    read_code(&name)?;
    Ok(root(hub, headers).await)
}

/// With the slash, the page's relative links would lead nowhere.
async fn without_slash(Path(name): Path<String>) -> Result<Redirect, Denial> {
    Ok(Redirect::permanent(&format!("../{}", read_code(&name)?)))
}

fn find<'a>(config: &'a Config, name: &str) -> Result<&'a PageFile, Denial> {
    let found = config.page.iter().find(|file| file.name == name);
    found.ok_or_else(|| Denial::new(StatusCode::NOT_FOUND, "there is no such file"))
}

//! Serves the web page, at the root and at every room's link.

use std::sync::Arc;

use axum::{
    Router,
    body::Bytes,
    extract::{Path, RawQuery, State},
    http::{HeaderMap, HeaderValue, StatusCode, header},
    response::{IntoResponse, Redirect, Response},
    routing::get,
};

use super::{Config, Hub, refusal::Denial};
use crate::Code;

const INDEX: &str = "index.html";
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self' 'unsafe-inline'; img-src 'self' data:; connect-src * ws: wss:";

/// One file of the web page. Its links to the others must be relative.
#[derive(Clone, Debug)]
pub struct PageFile {
    name: String,
    media_type: String,
    bytes: Bytes,
    gzipped: Option<Bytes>,
}

impl PageFile {
    /// A file whose name has a dot in it, which no room's code has.
    ///
    /// If it is asked for as `NAME?v=ANYTHING`, browsers may keep it for good.
    pub fn new(name: &str, media_type: &str, bytes: Vec<u8>) -> Self {
        Self {
            name: name.into(),
            media_type: media_type.into(),
            bytes: bytes.into(),
            gzipped: None,
        }
    }

    /// The same, with a compressed copy for browsers that accept gzip.
    #[must_use]
    pub fn with_gzipped(self, gzipped: Vec<u8>) -> Self {
        Self { gzipped: Some(gzipped.into()), ..self }
    }

    fn respond(&self, request: &HeaderMap, is_versioned: bool) -> Response {
        let gzipped = self.gzipped.as_ref().filter(|_| accepts_gzip(request));
        let caching = if is_versioned { "max-age=31536000, immutable" } else { "no-cache" };
        let headers = [
            (header::CONTENT_TYPE, self.media_type.as_str()),
            (header::CACHE_CONTROL, caching),
            (header::VARY, "accept-encoding"),
            (header::CONTENT_SECURITY_POLICY, POLICY),
            // A room's link is its only key.
            (header::REFERRER_POLICY, "no-referrer"),
        ];
        let mut response = (headers, gzipped.unwrap_or(&self.bytes).clone()).into_response();
        if gzipped.is_some() {
            response
                .headers_mut()
                .insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        }
        response
    }
}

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
    code(&name)?;
    Ok(root(hub, headers).await)
}

/// With the slash, the page's relative links would lead nowhere.
async fn without_slash(Path(name): Path<String>) -> Result<Redirect, Denial> {
    Ok(Redirect::permanent(&format!("../{}", code(&name)?)))
}

pub(super) fn code(text: &str) -> Result<Code, Denial> {
    text.parse().map_err(|error| Denial::new(StatusCode::NOT_FOUND, error))
}

fn find<'a>(config: &'a Config, name: &str) -> Result<&'a PageFile, Denial> {
    let found = config.page.iter().find(|file| file.name == name);
    found.ok_or_else(|| Denial::new(StatusCode::NOT_FOUND, "there is no such file"))
}

fn accepts_gzip(headers: &HeaderMap) -> bool {
    let accepted = headers.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    accepted.unwrap_or_default().split(',').any(|entry| {
        let (coding, weight) = entry.split_once(';').unwrap_or((entry, "q=1"));
        coding.trim().eq_ignore_ascii_case("gzip") && weight.contains(|c| matches!(c, '1'..='9'))
    })
}

//! One file of the web page, and how it is sent.

use axum::{
    body::Bytes,
    http::{HeaderMap, HeaderValue, header},
    response::{IntoResponse, Response},
};

const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self' 'unsafe-inline'; img-src 'self' data:; connect-src * ws: wss:";

/// One file of the web page. Its links to the others must be relative.
#[derive(Clone, Debug)]
pub struct PageFile {
    pub(super) name: String,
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

    pub(super) fn respond(&self, request: &HeaderMap, is_versioned: bool) -> Response {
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

fn accepts_gzip(headers: &HeaderMap) -> bool {
    let accepted = headers.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    accepted.unwrap_or_default().split(',').any(|entry| {
        let (coding, weight) = entry.split_once(';').unwrap_or((entry, "q=1"));
        coding.trim().eq_ignore_ascii_case("gzip") && weight.contains(|c| matches!(c, '1'..='9'))
    })
}

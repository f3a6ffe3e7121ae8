//! The ways of saying no: to a socket, and to a request.

use std::fmt::Display;

use axum::{
    Extension, Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};

use super::{gate::Full, store::sql::Fault};
use crate::{Code, wire::Refusal};

impl Refusal {
    pub(super) fn new(cause: &str, reason: impl Display) -> Self {
        // A parser's message may quote the client's own text, at any length.
        let reason = reason.to_string().chars().take(300).collect();
        Self { cause: cause.to_owned(), reason, retry: false }
    }

    pub(super) fn garbage(reason: impl Display) -> Self {
        Self::new("garbage", format_args!("the server cannot read a message: {reason}"))
    }

    pub(super) fn shutdown() -> Self {
        Self::new("shutdown", "the server has shut down")
    }

    /// The same, inviting the client to resume.
    pub(super) fn for_now(self) -> Self {
        Self { retry: true, ..self }
    }
}

/// An HTTP request that is refused, and why.
#[derive(Clone)]
pub(super) struct Denial(pub StatusCode, pub String);

impl Denial {
    pub fn new(status: StatusCode, reason: impl Display) -> Self {
        Self(status, reason.to_string())
    }

    pub fn full(full: Full, things: &str) -> Self {
        let status = match full {
            Full::Server(_) => StatusCode::SERVICE_UNAVAILABLE,
            Full::Address(_) => StatusCode::TOO_MANY_REQUESTS,
        };
        Self(status, full.reason(things))
    }

    pub fn body(&self) -> Value {
        json!({ "error": self.1 })
    }
}

impl IntoResponse for Denial {
    fn into_response(self) -> Response {
        (self.0, Extension(self.clone()), Json(self.body())).into_response()
    }
}

impl From<Fault> for Denial {
    fn from(fault: Fault) -> Self {
        let status = match &fault {
            Fault::Full => StatusCode::INSUFFICIENT_STORAGE,
            Fault::Removed => StatusCode::GONE,
            Fault::Banned => StatusCode::FORBIDDEN,
            Fault::Away(_) => StatusCode::SERVICE_UNAVAILABLE,
            Fault::Failed(_) => StatusCode::INTERNAL_SERVER_ERROR,
        };
        if let Fault::Away(cause) | Fault::Failed(cause) = &fault {
            tracing::error!(cause, "the database has failed");
        }
        Self::new(status, fault.reason())
    }
}

pub(super) fn read_code(text: &str) -> Result<Code, Denial> {
    text.parse().map_err(|error| Denial::new(StatusCode::NOT_FOUND, error))
}

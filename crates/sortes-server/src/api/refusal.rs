//! An error as HTTP tells it: a status and `{"problems": [...]}`.

use std::fmt::Display;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use sortes::{Code, Diagnostic, Error};

use super::Reply;

const MOST_PROBLEMS: usize = 1_000;

#[derive(Debug)]
pub(crate) struct Refusal {
    status: StatusCode,
    error: Error,
}

impl Refusal {
    pub fn new(status: StatusCode, error: impl Into<Error>) -> Self {
        Self { status, error: error.into() }
    }

    pub fn bad_body(cause: impl Display) -> Self {
        Diagnostic::error(Code::BadBody, format!("the request's body cannot be used: {cause}"))
            .with_hint("send a JSON object with the keys that GET /api/openapi.json gives for this route")
            .into()
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let status = match error.problems().first().map_or(Code::BadBody, Diagnostic::code) {
            Code::UnknownState | Code::UnknownPin | Code::UnknownField | Code::UnknownSetting => {
                StatusCode::BAD_REQUEST
            }
            Code::NotInList | Code::NoSuchJournal => StatusCode::NOT_FOUND,
            code if code.as_str().starts_with("unknown-") => StatusCode::NOT_FOUND,
            Code::Conflict
            | Code::FileExists
            | Code::ListExists
            | Code::NothingToUndo
            | Code::NoOpenScene
            | Code::WriteFailed => StatusCode::CONFLICT,
            code if code.as_str().starts_with("journal-") => StatusCode::CONFLICT,
            _ => StatusCode::BAD_REQUEST,
        };
        Self { status, error }
    }
}

impl From<Diagnostic> for Refusal {
    fn from(problem: Diagnostic) -> Self {
        Error::from(problem).into()
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let problems: Value =
            self.error.problems().iter().take(MOST_PROBLEMS).map(Diagnostic::to_json).collect();
        (self.status, Reply::json(json!({"problems": problems}))).into_response()
    }
}

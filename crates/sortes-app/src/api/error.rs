//! An error as HTTP tells it: a status and `{"problems": [...]}`.

use std::fmt::Display;

use http::{Method, StatusCode};
use schemars::JsonSchema;
use serde::Serialize;
use sortes::{Code, Diagnostic, Error, Problem};

use super::Response;

const MOST_PROBLEMS: usize = 1_000;

pub(crate) const ROUTES_HINT: &str = "GET /api/openapi.json lists the routes";

/// Why a request was refused.
#[derive(Debug, Serialize, JsonSchema)]
pub struct ApiError {
    #[serde(skip)]
    status: StatusCode,
    problems: Vec<Problem>,
}

impl ApiError {
    /// The response, whose status follows from the first problem's code.
    pub fn into_http(self) -> http::Response<Vec<u8>> {
        let mut response = Response::json(&self).into_http();
        *response.status_mut() = self.status;
        response
    }
}

impl From<Error> for ApiError {
    fn from(error: Error) -> Self {
        let problems = error.problems();
        Self {
            status: status(problems.first().map_or(Code::ServerFault, Diagnostic::code)),
            problems: problems.iter().take(MOST_PROBLEMS).map(Problem::from).collect(),
        }
    }
}

fn status(code: Code) -> StatusCode {
    match code {
        Code::NoToken => StatusCode::UNAUTHORIZED,
        Code::WrongHost | Code::WrongOrigin => StatusCode::FORBIDDEN,
        Code::NoSuchJournal
        | Code::NotInList
        | Code::UnknownAction
        | Code::UnknownAdventureList
        | Code::UnknownCampaign
        | Code::UnknownCounter
        | Code::UnknownDeck
        | Code::UnknownDeletion
        | Code::UnknownEntry
        | Code::UnknownFile
        | Code::UnknownGenerator
        | Code::UnknownList
        | Code::UnknownRoute
        | Code::UnknownScene
        | Code::UnknownTable
        | Code::UnknownTarget => StatusCode::NOT_FOUND,
        Code::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
        Code::BackupIncomplete
        | Code::Conflict
        | Code::FileExists
        | Code::JournalBusy
        | Code::JournalDamaged
        | Code::JournalFailed
        | Code::JournalFull
        | Code::JournalNotEmpty
        | Code::JournalReadOnly
        | Code::JournalTooNew
        | Code::ListExists
        | Code::NoOpenScene
        | Code::NothingToRedo
        | Code::NothingToUndo
        | Code::StorageFull
        | Code::SyncFailed
        | Code::UndoConflict
        | Code::WriteFailed => StatusCode::CONFLICT,
        Code::BodyTooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        Code::ServerFault => StatusCode::INTERNAL_SERVER_ERROR,
        _ => StatusCode::BAD_REQUEST,
    }
}

pub(crate) fn bad_body(cause: impl Display) -> Error {
    Diagnostic::error(Code::BadBody, format!("the request's body cannot be used: {cause}"))
        .with_hint("send a JSON object with the keys that GET /api/openapi.json gives for this route")
        .into()
}

/// The error for a body of more than `limit` bytes.
pub fn body_too_large(limit: usize) -> Error {
    let message = format!("the body is cut short, or over this route's {} MiB", limit >> 20);
    Diagnostic::error(Code::BodyTooLarge, message).into()
}

/// The error for a path that is neither a route nor a file of the app.
pub fn unknown_route(method: &Method, path: &str) -> Error {
    let problem = Diagnostic::error(Code::UnknownRoute, format!("there is no route {method} {path}"));
    problem.with_hint(ROUTES_HINT).into()
}

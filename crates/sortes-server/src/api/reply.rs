//! What a handler gives.

use axum::http::header;
use axum::response::{AppendHeaders, IntoResponse, Response};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;
use sortes::{Code, Diagnostic};

use super::Refusal;

const LARGEST_JSON_BYTES: usize = 256 << 20;

pub(crate) struct Reply {
    media_type: String,
    file_name: Option<String>,
    body: Vec<u8>,
}

impl Reply {
    pub fn json(value: Value) -> Self {
        Self { media_type: "application/json".to_owned(), file_name: None, body: format!("{value}\n").into() }
    }

    pub fn download(
        file_name: impl Into<String>,
        media_type: impl Into<String>,
        body: impl Into<Vec<u8>>,
    ) -> Self {
        Self { media_type: media_type.into(), file_name: Some(file_name.into()), body: body.into() }
    }

    /// A download has no limit: an export holds everything.
    pub(super) fn within_limit(self) -> Result<Self, Refusal> {
        if self.file_name.is_some() || self.body.len() <= LARGEST_JSON_BYTES {
            return Ok(self);
        }
        let message = format!("the answer would be over {} MiB", LARGEST_JSON_BYTES >> 20);
        Err(Diagnostic::error(Code::AnswerTooLarge, message)
            .with_hint("ask for less, or use the command line")
            .into())
    }
}

impl IntoResponse for Reply {
    fn into_response(self) -> Response {
        let disposition = self.file_name.map(|name| {
            let name = utf8_percent_encode(&name, NON_ALPHANUMERIC).to_string().replace("%2E", ".");
            (header::CONTENT_DISPOSITION, format!("attachment; filename*=UTF-8''{name}"))
        });
        ([(header::CONTENT_TYPE, self.media_type)], AppendHeaders(disposition), self.body).into_response()
    }
}

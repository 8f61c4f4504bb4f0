//! What a handler gives.

use http::{HeaderValue, header};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::Serialize;
use sortes::{Code, Diagnostic, Error};

const LARGEST_JSON_BYTES: usize = 256 << 20;

/// A handler's answer: a value that is sent as JSON, or a [`Download`].
pub(crate) trait Answer {
    fn into_response(self) -> Response;
    fn schema(generator: &mut SchemaGenerator) -> Option<Schema>;
}

impl<T: Serialize + JsonSchema> Answer for T {
    fn into_response(self) -> Response {
        Response::json(self)
    }

    fn schema(generator: &mut SchemaGenerator) -> Option<Schema> {
        Some(generator.subschema_for::<T>())
    }
}

/// A file for the user to save. Its route tells the media types with `gives_file`.
pub(crate) struct Download(Response);

impl Download {
    pub fn new(file_name: impl Into<String>, media_type: &'static str, body: impl Into<Vec<u8>>) -> Self {
        Self(Response { media_type, file_name: Some(file_name.into()), body: body.into() })
    }
}

impl Answer for Download {
    fn into_response(self) -> Response {
        self.0
    }

    fn schema(_: &mut SchemaGenerator) -> Option<Schema> {
        None
    }
}

pub(crate) struct Response {
    media_type: &'static str,
    file_name: Option<String>,
    body: Vec<u8>,
}

impl Response {
    pub fn json(value: impl Serialize) -> Self {
        let mut body = serde_json::to_vec(&value).expect("the keys of an answer are texts");
        body.push(b'\n');
        Self { media_type: "application/json", file_name: None, body }
    }

    /// A download has no limit: an export holds everything.
    pub fn within_limit(self) -> Result<Self, Error> {
        if self.file_name.is_some() || self.body.len() <= LARGEST_JSON_BYTES {
            return Ok(self);
        }
        let message = format!("the answer would be over {} MiB", LARGEST_JSON_BYTES >> 20);
        Err(Diagnostic::error(Code::AnswerTooLarge, message)
            .with_hint("ask for less, or use the command line")
            .into())
    }

    pub fn into_http(self) -> http::Response<Vec<u8>> {
        let mut response = http::Response::new(self.body);
        let headers = response.headers_mut();
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static(self.media_type));
        if let Some(name) = self.file_name {
            let name = utf8_percent_encode(&name, NON_ALPHANUMERIC).to_string().replace("%2E", ".");
            let disposition = format!("attachment; filename*=UTF-8''{name}");
            headers.insert(header::CONTENT_DISPOSITION, disposition.parse().expect("it is ASCII"));
        }
        response
    }
}

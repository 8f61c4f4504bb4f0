//! A route: its handler, and all that is said of it.

use http::Method;
use schemars::generate::SchemaSettings;
use schemars::{Schema, SchemaGenerator};
use serde_json::{Map, Value, json};
use sortes::Error;

use super::request::Input;
use super::response::Answer;
use super::{Nothing, Request, Response};

const SMALL_BODY_BYTES: usize = 1 << 20;
const LARGE_BODY_BYTES: usize = 16 << 20;

/// It may block: a server gives each request a thread.
type Handler = Box<dyn Fn(&Request<'_>) -> Result<Response, Error> + Send + Sync>;

/// Gives the schema of a type when it is asked for, which keeps that work out of the app's start.
type SchemaOf = fn(&mut SchemaGenerator) -> Option<Schema>;

/// Without the feature nothing refers to the code of a schema, so the linker leaves it out.
fn for_openapi(schema: SchemaOf) -> SchemaOf {
    if cfg!(feature = "openapi") { schema } else { Nothing::schema }
}

pub(crate) struct Route {
    pub method: Method,
    pub path: &'static str,
    pub handler: Handler,
    pub body_limit: usize,
    pub(super) summary: &'static str,
    query: SchemaOf,
    pub(super) body: SchemaOf,
    pub(super) takes_file: bool,
    pub(super) answer: SchemaOf,
    /// The media types of its downloads.
    pub(super) files: Vec<&'static str>,
}

/// A parameter of a route's query.
pub(super) struct Parameter {
    pub name: String,
    pub is_required: bool,
    pub schema: Value,
}

impl Route {
    /// A route whose handler is given the query.
    pub fn get<Q: Input, A: Answer + 'static>(
        path: &'static str,
        summary: &'static str,
        handler: fn(&Request<'_>, Q) -> Result<A, Error>,
    ) -> Self {
        let route =
            Self::new(path, summary, move |request| Ok(handler(request, request.query()?)?.into_response()));
        Self { query: Q::schema, answer: for_openapi(A::schema), ..route }
    }

    /// A route whose handler is given the JSON body.
    pub fn post<B: Input, A: Answer + 'static>(
        path: &'static str,
        summary: &'static str,
        handler: fn(&Request<'_>, B) -> Result<A, Error>,
    ) -> Self {
        let route = Self::new(path, summary, move |request| {
            Ok(handler(request, B::from_body(request.bytes())?)?.into_response())
        });
        Self { method: Method::POST, body: for_openapi(B::schema), answer: for_openapi(A::schema), ..route }
    }

    /// A route whose body is a file, which is [`Request::bytes`]. Its handler is given the query.
    pub fn upload<Q: Input, A: Answer + 'static>(
        path: &'static str,
        summary: &'static str,
        handler: fn(&Request<'_>, Q) -> Result<A, Error>,
    ) -> Self {
        Self { method: Method::POST, takes_file: true, ..Self::get(path, summary, handler) }.large()
    }

    fn new(
        path: &'static str,
        summary: &'static str,
        handler: impl Fn(&Request<'_>) -> Result<Response, Error> + Send + Sync + 'static,
    ) -> Self {
        Self {
            method: Method::GET,
            path,
            handler: Box::new(handler),
            body_limit: SMALL_BODY_BYTES,
            summary,
            query: Nothing::schema,
            body: Nothing::schema,
            takes_file: false,
            answer: Nothing::schema,
            files: Vec::new(),
        }
    }

    /// Declares a query beside the body. The handler reads it with [`Request::query`].
    pub fn with_query<Q: Input>(self) -> Self {
        Self { query: Q::schema, ..self }
    }

    /// For a body that holds a file or a whole table.
    pub fn large(self) -> Self {
        self.body_limit(LARGE_BODY_BYTES)
    }

    pub fn body_limit(self, body_limit: usize) -> Self {
        Self { body_limit, ..self }
    }

    pub fn gives_file(mut self, media_type: &'static str) -> Self {
        self.files.push(media_type);
        self
    }

    /// The fields of the query's type, and `lang` and `campaign`, which every route takes.
    pub(super) fn parameters(&self) -> Vec<Parameter> {
        let settings = SchemaSettings::draft2020_12().with(|settings| settings.inline_subschemas = true);
        let query = (self.query)(&mut settings.into_generator()).map(Schema::to_value).unwrap_or_default();
        let purpose = "The language of the tables, `en` or `fr`; by default the server's";
        let mut fields = Map::from_iter([("lang".into(), json!({"type": "string", "description": purpose}))]);
        let purpose = "The campaign that is meant; by default the one that is open";
        fields.insert("campaign".into(), json!({"type": "string", "description": purpose}));
        fields.extend(query["properties"].as_object().cloned().unwrap_or_default());
        let required = query["required"].as_array().cloned().unwrap_or_default();
        let parameter = |(name, schema): (String, Value)| Parameter {
            is_required: required.iter().any(|other| *other == name),
            name,
            schema,
        };
        fields.into_iter().map(parameter).collect()
    }
}

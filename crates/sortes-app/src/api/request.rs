//! One request, as a handler sees it.

use std::sync::Arc;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::DeserializeOwned;
use sortes::{Code, Diagnostic, Error, Locale};
use sortes_campaign::{Belongings, Journal, Library, Play, Tables};

use super::{Route, bad_body, body_too_large};
use crate::App;
use crate::session::{Campaign, Session};

/// What a handler takes, from the query or the body: a struct, or [`Nothing`].
pub(crate) trait Input: Sized + 'static {
    fn from_query(query: &str) -> Result<Self, Error>;
    fn from_body(body: &[u8]) -> Result<Self, Error>;
    fn schema(generator: &mut SchemaGenerator) -> Option<Schema>;
}

impl<T: DeserializeOwned + JsonSchema + 'static> Input for T {
    fn from_query(query: &str) -> Result<Self, Error> {
        let reader = serde_urlencoded::Deserializer::new(form_urlencoded::parse(query.as_bytes()));
        serde_path_to_error::deserialize(reader)
            .map_err(|cause| bad_query(format!("the request's query cannot be used: {cause}")).into())
    }

    fn from_body(body: &[u8]) -> Result<Self, Error> {
        read_json(body)
    }

    fn schema(generator: &mut SchemaGenerator) -> Option<Schema> {
        Some(generator.subschema_for::<T>())
    }
}

/// The input of a route that takes none.
pub(crate) struct Nothing;

impl Input for Nothing {
    fn from_query(_: &str) -> Result<Self, Error> {
        Ok(Self)
    }

    fn from_body(_: &[u8]) -> Result<Self, Error> {
        Ok(Self)
    }

    fn schema(_: &mut SchemaGenerator) -> Option<Schema> {
        None
    }
}

/// A body that may be left out.
pub(crate) struct OrDefault<T>(pub T);

impl<T: Input + Default> Input for OrDefault<T> {
    fn from_query(query: &str) -> Result<Self, Error> {
        T::from_query(query).map(Self)
    }

    fn from_body(body: &[u8]) -> Result<Self, Error> {
        if body.trim_ascii().is_empty() { Ok(Self(T::default())) } else { T::from_body(body).map(Self) }
    }

    fn schema(generator: &mut SchemaGenerator) -> Option<Schema> {
        T::schema(generator)
    }
}

pub(crate) struct Request<'a> {
    app: &'a App,
    /// The one that it names, else the one that was open when it came, even if another is opened meanwhile.
    campaign: Campaign,
    language: String,
    /// The parameters that are the route's own.
    parameters: Vec<(String, String)>,
    body: Vec<u8>,
}

impl<'a> Request<'a> {
    pub fn read(app: &'a App, route: &Route, request: http::Request<Vec<u8>>) -> Result<Self, Error> {
        let mut language = app.catalogs.language().to_owned();
        let mut campaign = app.session.current();
        let mut parameters = Vec::new();
        for (name, value) in form_urlencoded::parse(request.uri().query().unwrap_or_default().as_bytes()) {
            match &*name {
                "lang" => language = value.parse::<Locale>()?.to_string(),
                "campaign" => campaign = app.session.campaign(&value)?,
                // The server's guard has read it.
                "token" => {}
                _ => parameters.push((name.into_owned(), value.into_owned())),
            }
        }
        if !parameters.is_empty() {
            check_names(route, &parameters)?;
        }
        if request.body().len() > route.body_limit {
            return Err(body_too_large(route.body_limit));
        }
        Ok(Self { campaign, app, language, parameters, body: request.into_body() })
    }

    pub fn query<Q: Input>(&self) -> Result<Q, Error> {
        let mut query = form_urlencoded::Serializer::new(String::new());
        Q::from_query(&query.extend_pairs(&self.parameters).finish())
    }

    pub fn bytes(&self) -> &[u8] {
        &self.body
    }

    pub fn language(&self) -> &str {
        &self.language
    }

    pub fn server_language(&self) -> &str {
        self.app.catalogs.language()
    }

    pub fn session(&self) -> &Session {
        &self.app.session
    }

    pub fn campaign_name(&self) -> &str {
        &self.campaign.name
    }

    pub fn journal(&self) -> Arc<Journal> {
        Arc::clone(&self.campaign.journal)
    }

    pub fn library(&self) -> Result<Library, Error> {
        self.app.catalogs.library(&self.campaign.journal, &self.language)
    }

    pub fn tables(&self) -> Result<Arc<Tables>, Error> {
        self.app.catalogs.tables(&self.campaign.journal, &self.language)
    }

    /// The tables that some targets need. The others may be missing.
    pub fn tables_of(&self, targets: &[&str]) -> Result<Arc<Tables>, Error> {
        self.app.catalogs.tables_of(targets, &self.campaign.journal, &self.language)
    }

    /// The tables in the language that an entry was rolled in.
    pub fn tables_for(&self, entry: &sortes_campaign::LogEntry) -> Result<Arc<Tables>, Error> {
        let language = entry.language().filter(|language| language.parse::<sortes::Locale>().is_ok());
        self.app.catalogs.tables(&self.campaign.journal, language.unwrap_or(&self.language))
    }

    /// The tables as they are with no journal: without its folders and its reading options.
    pub fn tables_without_campaign(&self) -> Result<Arc<Tables>, Error> {
        self.app.catalogs.tables_without(&self.campaign.journal, &self.language)
    }

    /// All that a backup holds.
    pub fn belongings(&self) -> Result<Belongings<'a>, Error> {
        let session = &self.app.session;
        Ok(Belongings::new(
            self.app.catalogs.base(),
            session.campaigns()?,
            session.file().map(|file| &*file.journal),
        ))
    }

    pub fn catalog_version(&self) -> Result<u64, Error> {
        self.app.catalogs.version(&self.campaign.journal)
    }

    /// To be called after a table file is written.
    pub fn reload(&self) {
        self.app.catalogs.reload();
    }

    /// Does an action of play.
    pub fn play<T>(&self, act: impl FnOnce(Play<'_>, &Tables) -> Result<T, Error>) -> Result<T, Error> {
        let tables = self.tables()?;
        act(Play::new(&tables, Some(&self.campaign.journal)), &tables)
    }
}

/// Reads a body whatever its `Content-Type`: a server's guard has already turned other sites' forms away.
fn read_json<T: DeserializeOwned>(body: &[u8]) -> Result<T, Error> {
    let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body).trim_ascii_start();
    // Serde would also fill a struct from an array, by position.
    if !body.starts_with(b"{") {
        return Err(bad_body("it is not a JSON object"));
    }
    let mut reader = serde_json::Deserializer::from_slice(body);
    let value = serde_path_to_error::deserialize(&mut reader).map_err(bad_body)?;
    reader.end().map_err(bad_body)?;
    Ok(value)
}

fn bad_query(message: String) -> Diagnostic {
    Diagnostic::error(Code::BadQuery, message)
}

fn check_names(route: &Route, parameters: &[(String, String)]) -> Result<(), Diagnostic> {
    let known: Vec<String> = route.parameters().into_iter().map(|parameter| parameter.name).collect();
    match parameters.iter().find(|(name, _)| !known.contains(name)) {
        Some((name, _)) => Err(bad_query(format!("{} has no parameter \"{name}\"", route.path))
            .with_hint(format!("it has: {}", known.join(", ")))),
        None => Ok(()),
    }
}

//! One request, as a handler sees it.

use std::str::FromStr;
use std::sync::Arc;

use axum::body::{self, Bytes};
use axum::extract::{Query, Request};
use axum::http::StatusCode;
use serde::de::DeserializeOwned;
use sortes::{Code, Diagnostic, Error, Locale};
use sortes_campaign::{Journal, Library, Play, Tables};

use super::{App, Refusal, Route};
use crate::desk::{Campaign, Desk};
use crate::shelf::Loaded;

pub(crate) struct Call {
    app: Arc<App>,
    /// The one that was open when the request came, even if another is opened meanwhile.
    campaign: Campaign,
    language: String,
    query: Vec<(String, String)>,
    body: Bytes,
}

impl Call {
    pub(super) async fn read(app: Arc<App>, route: &Route, request: Request) -> Result<Self, Refusal> {
        let query = read_query(route, &request)?;
        let language = match query.iter().find(|(name, _)| name == "lang") {
            Some((_, language)) => {
                let locale: Result<Locale, Error> = language.parse();
                locale.map_err(|unknown| Refusal::new(StatusCode::BAD_REQUEST, unknown))?.to_string()
            }
            None => app.shelf.language().to_owned(),
        };
        let body = body::to_bytes(request.into_body(), route.body_limit).await.map_err(|_| {
            let message =
                format!("the body is cut short, or over this route's {} MiB", route.body_limit >> 20);
            Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, Diagnostic::error(Code::BodyTooLarge, message))
        })?;
        Ok(Self { campaign: app.desk.current(), app, language, query, body })
    }

    /// The body, whatever its `Content-Type`: the guard has already turned other sites' forms away.
    pub fn json<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        let body = self.body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.body).trim_ascii_start();
        // Serde would also fill a struct from an array, by position.
        if !body.starts_with(b"{") {
            return Err(Refusal::bad_body("it is not a JSON object"));
        }
        let mut reader = serde_json::Deserializer::from_slice(body);
        let value = serde_path_to_error::deserialize(&mut reader).map_err(Refusal::bad_body)?;
        reader.end().map_err(Refusal::bad_body)?;
        Ok(value)
    }

    pub fn bytes(&self) -> &[u8] {
        &self.body
    }

    pub fn query(&self, name: &str) -> Option<&str> {
        self.query.iter().find(|(other, _)| other == name).map(|(_, value)| value.as_str())
    }

    pub fn required(&self, name: &str) -> Result<&str, Refusal> {
        self.query(name).ok_or_else(|| bad_query(format!("the parameter \"{name}\" is missing")).into())
    }

    pub fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>, Refusal> {
        let refuse = |_| bad_query(format!("the parameter \"{name}\" is not a whole number")).into();
        self.query(name).map(|text| text.parse().map_err(refuse)).transpose()
    }

    pub fn language(&self) -> &str {
        &self.language
    }

    pub fn server_language(&self) -> &str {
        self.app.shelf.language()
    }

    pub fn desk(&self) -> &Desk {
        &self.app.desk
    }

    pub fn campaign_name(&self) -> &str {
        &self.campaign.name
    }

    pub fn journal(&self) -> Arc<Journal> {
        Arc::clone(&self.campaign.journal)
    }

    pub fn library(&self) -> Result<Library, Error> {
        self.app.shelf.library(&self.campaign.journal, &self.language)
    }

    pub fn loaded(&self) -> Result<Arc<Loaded>, Error> {
        self.app.shelf.loaded(&self.campaign.journal, &self.language)
    }

    pub fn tables(&self) -> Result<Arc<Tables>, Error> {
        Ok(Arc::clone(&self.loaded()?.tables))
    }

    pub fn catalog_version(&self) -> Result<u64, Error> {
        self.app.shelf.version(&self.campaign.journal)
    }

    /// To be called after a table file is written.
    pub fn reload(&self) {
        self.app.shelf.reload();
    }

    /// Does an action of play. A name may be unknown because the user's files did not load, so a refusal says why.
    pub fn play<T>(&self, act: impl FnOnce(Play<'_>, &Tables) -> Result<T, Error>) -> Result<T, Error> {
        let loaded = self.loaded()?;
        act(Play::new(&loaded.tables, Some(&self.campaign.journal)), &loaded.tables)
            .map_err(|refusal| [refusal.problems(), &loaded.errors].concat().into())
    }
}

fn bad_query(message: String) -> Diagnostic {
    Diagnostic::error(Code::BadQuery, message)
}

fn read_query(route: &Route, request: &Request) -> Result<Vec<(String, String)>, Diagnostic> {
    let Query(query) = Query::<Vec<(String, String)>>::try_from_uri(request.uri())
        .map_err(|cause| bad_query(cause.body_text()))?;
    let known: Vec<_> = route.query.iter().map(|&(name, _)| name).collect();
    match query.iter().find(|(name, _)| name != "token" && !known.contains(&name.as_str())) {
        Some((name, _)) => Err(bad_query(format!("{} has no parameter \"{name}\"", route.path))
            .with_hint(format!("it has: {}", known.join(", ")))),
        None => Ok(query),
    }
}

//! What an action of play gave.

use std::fmt;

use serde_json::{Value, json};
use sortes::{Outcome, Summary};

use crate::journal::{Action, Body, Fallible, Kind};
use crate::{Change, LogEntry, text};

/// What a roll, a question or a scene gave. `Display` gives its [`text`](Self::text).
///
/// ```
/// use sortes_campaign::{Library, Play, Roll};
///
/// let tables = Library::new().load_for("2d6")?;
/// let played = Play::new(&tables, None).roll(&Roll::new("2d6").count(3).seed("7"))?;
/// assert_eq!((played.results().len(), played.seed()), (3, Some("7")));
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Played {
    body: Body,
    outcomes: Vec<Outcome>,
    summary: Option<Summary>,
    event: Option<Outcome>,
    entry: Option<LogEntry>,
}

impl Played {
    pub(super) fn drawn(outcomes: Vec<Outcome>, summary: Summary, title: Option<String>) -> Self {
        let between =
            if outcomes.iter().any(|outcome| outcome.text().contains('\n')) { "\n\n" } else { "\n" };
        let body = Body {
            seed: Some(summary.seed().to_owned()),
            name: summary.name().to_owned(),
            title,
            results: outcomes.iter().map(|outcome| outcome.json().clone()).collect(),
            text: outcomes.iter().map(Outcome::text).collect::<Vec<_>>().join(between),
            state: summary.state().iter().map(|(name, value)| (name.clone(), json!(value))).collect(),
            attributions: summary.credits().iter().map(|credit| json!(credit)).collect(),
            cards: summary.new_cards().to_vec(),
            ..Body::default()
        };
        Self { body, outcomes, summary: Some(summary), event: None, entry: None }
    }

    pub(super) fn scene(title: Option<String>, seed: Option<String>, result: Value, text: String) -> Self {
        let name = Kind::Scene.name().to_owned();
        let body = Body { seed, name, title, results: vec![result], text, ..Body::default() };
        Self { body, outcomes: Vec::new(), summary: None, event: None, entry: None }
    }

    pub(super) fn asked(mut self, question: Option<String>) -> Self {
        self.body.question = question;
        self
    }

    pub(super) fn add_event(&mut self, mut event: Self) {
        let body = &mut self.body;
        if let (Some(Value::Object(result)), Some(rolled)) =
            (body.results.first_mut(), event.body.results.pop())
        {
            result.insert("random_event".to_owned(), rolled);
        }
        // The oracle's last line announces the event, which need not be said twice.
        let is_repeated = |line: &str| sortes::folded(&event.body.text).starts_with(&sortes::folded(line));
        let before = body.text.rsplit_once('\n').filter(|(_, last)| is_repeated(last));
        body.text = format!("{}\n{}", before.map_or(&*body.text, |(before, _)| before), event.body.text);
        body.cards.append(&mut event.body.cards);
        event.body.attributions.retain(|credit| !body.attributions.contains(credit));
        body.attributions.append(&mut event.body.attributions);
        self.event = event.outcomes.pop();
    }

    pub(super) fn cards(&self) -> &[(String, String)] {
        &self.body.cards
    }

    pub(super) fn log(
        &mut self,
        action: &mut Action<'_>,
        kind: Kind,
        inputs: Option<Value>,
        snapshot: Option<u64>,
    ) -> Fallible<Change> {
        let entry = action.append(kind, Body { inputs, ..self.body.clone() }, snapshot)?;
        let (id, body) = (entry.id(), &self.body);
        let subject = text::excerpt(body.question.as_ref().or(body.title.as_ref()).unwrap_or(&body.name));
        let description = match kind {
            Kind::Scene => format!("opened scene {}", entry.0.scene.unwrap_or_default()),
            Kind::Ask if body.question.is_some() => format!("asked \"{subject}\" (#{id})"),
            Kind::Ask => format!("asked the oracle (#{id})"),
            _ => format!("rolled {subject} (#{id})"),
        };
        self.entry = Some(entry);
        Ok(Change::new(kind.name(), subject, description))
    }

    /// The results as the library gave them. A scene has none.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    /// The summary of the draw. A scene has none.
    pub fn summary(&self) -> Option<&Summary> {
        self.summary.as_ref()
    }

    /// The Random Event that an answer or an interrupted scene brought.
    pub fn random_event(&self) -> Option<&Outcome> {
        self.event.as_ref()
    }

    /// The results in JSON, a Random Event being under `random_event` in the result that brought it. A scene's is
    /// `{"title", "chaos", "roll", "test"}`.
    pub fn results(&self) -> &[Value] {
        &self.body.results
    }

    /// The seed. A scene that is not tested has none.
    pub fn seed(&self) -> Option<&str> {
        self.body.seed.as_deref()
    }

    /// The results for people, with any Random Event.
    pub fn text(&self) -> &str {
        &self.body.text
    }

    /// Its entry in the journal's log, if there is a journal.
    pub fn entry(&self) -> Option<&LogEntry> {
        self.entry.as_ref()
    }

    /// `{"name", "seed", "requested", "short", "results", "state", "attributions"}`, with `question`, `random_event`
    /// and the logged `id` where it has them.
    pub fn to_json(&self) -> Value {
        let body = &self.body;
        let (requested, short) =
            self.summary().map_or((1, false), |summary| (summary.requested(), summary.is_short()));
        let mut envelope = json!({
            "name": body.name, "seed": body.seed, "requested": requested, "short": short,
            "results": body.results, "state": body.state, "attributions": body.attributions,
        });
        let extras = [
            ("question", body.question.as_ref().map(|question| json!(question))),
            ("random_event", self.event.as_ref().map(|event| event.json().clone())),
            ("id", self.entry.as_ref().map(|entry| json!(entry.id()))),
        ];
        for (key, value) in extras {
            if let Some(value) = value {
                envelope[key] = value;
            }
        }
        envelope
    }
}

impl fmt::Display for Played {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.text())
    }
}

//! What an action of play gave.

use std::fmt;

use schemars::JsonSchema;
use serde::Serialize;
use sortes::render::text::join;
use sortes::{Diagnostic, DrawReport, Form, Making, Outcome, Rolled, Summary};

use crate::journal::revision::line_counts;
use crate::journal::{Action, Body, Fallible, Inputs, Kind, Plan, PlayersForm, State};
use crate::{ActionKind, Change, LogEntry, Tables, text};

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
    problems: Vec<Diagnostic>,
    making: Making,
}

/// What a roll, a question or a scene gave, for programs.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct PlayReport {
    /// What any draw tells.
    #[serde(flatten)]
    pub draw: DrawReport,
    /// What the oracle was asked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<String>,
    /// The Random Event that an answer or an interrupted scene brought.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub random_event: Option<Rolled>,
    /// Its entry in the log, if it was logged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<u64>,
}

impl Played {
    pub(super) fn drawn(outcomes: Vec<Outcome>, summary: Summary, title: Option<String>) -> Self {
        let DrawReport { name, seed, results, state, attributions, problems, .. } =
            summary.report(outcomes.iter().map(|outcome| outcome.rolled().clone()).collect());
        let text = join(outcomes.iter().map(Outcome::text));
        let cards = summary.new_cards().to_vec();
        let body = Body {
            seed,
            name,
            title,
            results,
            text,
            state,
            attributions,
            cards,
            problems,
            ..Body::default()
        };
        let problems = summary.problems().to_vec();
        Self {
            body,
            outcomes,
            summary: Some(summary),
            event: None,
            entry: None,
            problems,
            making: Making::default(),
        }
    }

    pub(super) fn scene(title: Option<String>, seed: Option<String>, result: Rolled, text: String) -> Self {
        let name = Kind::Scene.name().to_owned();
        let body = Body { seed, name, title, results: vec![result], text, ..Body::default() };
        Self {
            body,
            outcomes: Vec::new(),
            summary: None,
            event: None,
            entry: None,
            problems: Vec::new(),
            making: Making::default(),
        }
    }

    pub(super) fn named(mut self, name: String) -> Self {
        self.body.name = name;
        self
    }

    pub(super) fn made_by(self, making: Making) -> Self {
        Self { making, ..self }
    }

    /// What a replay or a reroll of it needs.
    pub(super) fn inputs(&self, plan: &Plan, state: State, tables: &Tables) -> Inputs {
        Inputs {
            plan: plan.clone(),
            state,
            origin: tables.origin().clone(),
            revisions: Vec::new(),
            making: self.making.clone(),
            lines: self.line_counts(),
        }
    }

    fn line_counts(&self) -> Vec<usize> {
        line_counts(&self.outcomes.iter().map(Form::from).collect::<Vec<_>>())
    }

    /// To be revised in a replay, which has no use for what players see.
    pub(super) fn into_body(self, inputs: Inputs) -> Body {
        Body { inputs: Some(inputs), players: Some(Box::default()), ..self.body }
    }

    pub(super) fn asked(mut self, question: Option<String>) -> Self {
        self.body.question = question;
        self
    }

    pub(super) fn add_event(&mut self, mut event: Self) {
        let body = &mut self.body;
        if let (Some(Rolled::Fields(result)), Some(rolled)) =
            (body.results.first_mut(), event.body.results.pop())
        {
            result.insert("random_event", rolled);
        }
        // The oracle's last line announces the event, which need not be said twice.
        let is_repeated = |line: &str| sortes::folded(&event.body.text).starts_with(&sortes::folded(line));
        let before = body.text.rsplit_once('\n').filter(|(_, last)| is_repeated(last));
        body.text = format!("{}\n{}", before.map_or(&*body.text, |(before, _)| before), event.body.text);
        body.cards.append(&mut event.body.cards);
        event.body.attributions.retain(|credit| !body.attributions.contains(credit));
        body.attributions.append(&mut event.body.attributions);
        event.body.problems.retain(|problem| !body.problems.contains(problem));
        body.problems.append(&mut event.body.problems);
        event.problems.retain(|problem| !self.problems.contains(problem));
        self.problems.append(&mut event.problems);
        self.event = event.outcomes.pop();
    }

    /// Keeps what players see, for the log. With nothing, the secrets could not be left out.
    pub(super) fn note_players_form(&mut self, shown: Option<&Self>) {
        let form = |shown: &Self| PlayersForm {
            results: shown.body.results.clone(),
            text: shown.body.text.clone(),
            lines: shown.line_counts(),
        };
        let form = shown.map(form).unwrap_or_default();
        // The log's warnings and cards are never shown to players, so the same results need no second copy.
        let differs = form.results != self.body.results || form.text != self.body.text;
        self.body.players = differs.then(|| Box::new(form));
    }

    /// The players' form of what was logged as `whole`.
    pub(super) fn logged_as(self, whole: &Self) -> Self {
        Self { entry: whole.entry.as_ref().and_then(LogEntry::for_players), ..self }
    }

    pub(super) fn cards(&self) -> &[(String, String)] {
        &self.body.cards
    }

    pub(super) fn log(
        &mut self,
        action: &mut Action<'_>,
        kind: Kind,
        inputs: Option<Inputs>,
        snapshot: Option<u64>,
    ) -> Fallible<Change> {
        let entry = action.append(kind, Body { inputs, ..self.body.clone() }, snapshot)?;
        let (id, body) = (entry.id(), &self.body);
        let subject = text::excerpt(body.heading());
        let change = match kind {
            Kind::Scene => {
                let title = text::excerpt(body.title.as_deref().unwrap_or_default());
                Change::new(
                    ActionKind::Scene,
                    title,
                    format!("opened scene {}", entry.scene.unwrap_or_default()),
                )
            }
            Kind::Ask if body.question.is_some() => {
                Change::new(ActionKind::Ask, &subject, format!("asked \"{subject}\" (#{id})"))
            }
            Kind::Ask => Change::new(ActionKind::Ask, subject, format!("asked the oracle (#{id})")),
            Kind::Event => Change::new(ActionKind::Event, &subject, format!("rolled {subject} (#{id})")),
            _ => Change::new(ActionKind::Roll, &subject, format!("rolled {subject} (#{id})")),
        };
        self.entry = Some(entry);
        Ok(change)
    }

    /// The results as the library gave them. A scene has none.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    /// The summary of the draw. A scene has none.
    pub fn summary(&self) -> Option<&Summary> {
        self.summary.as_ref()
    }

    /// What may have changed its results, or its Random Event.
    pub fn problems(&self) -> &[Diagnostic] {
        &self.problems
    }

    /// The Random Event that an answer or an interrupted scene brought.
    pub fn random_event(&self) -> Option<&Outcome> {
        self.event.as_ref()
    }

    /// The results, a Random Event being under `random_event` in the result that brought it. A scene's is
    /// `{"title", "chaos", "roll", "test"}`.
    pub fn results(&self) -> &[Rolled] {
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

    /// All that it gave, as the command line and the API write it in JSON.
    pub fn report(&self) -> PlayReport {
        let Body { name, seed, question, results, state, attributions, problems, .. } = self.body.clone();
        let requested = self.summary().map_or(1, Summary::requested);
        let short = self.summary().is_some_and(Summary::is_short);
        PlayReport {
            draw: DrawReport { name, seed, requested, short, results, state, attributions, problems },
            question,
            random_event: self.event.as_ref().map(|event| event.rolled().clone()),
            id: self.entry.as_ref().map(LogEntry::id),
        }
    }
}

impl fmt::Display for Played {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.text())
    }
}

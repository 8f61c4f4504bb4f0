//! Rerolls and rewrites parts of a logged result. The entry keeps its id, and takes its new form.

use std::fmt;

use sortes::{Code, Diagnostic, Draft, Error, Fields, Form, Part, Problem, Rolled, Summary};

use super::perform::draw_for;
use super::{Play, Roll};
use crate::journal::revision::{Revision, line_counts, rows_of, text_of};
use crate::journal::{Body, Count, DrawContext, Fallible, Inputs, Kind, Plan, PlayersForm, State, Store};
use crate::{ActionKind, Change, LogEntry, Tables, text};

/// A part's new text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rewrite {
    /// The part's [path](Part).
    pub part: String,
    /// A sequence takes an item a line.
    pub text: String,
    /// The value that an editor started from. If the part now has another, the edit is refused.
    pub expected: Option<Rolled>,
}

/// An entry after a reroll or an edit. `Display` gives the parts that were asked for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Revised {
    /// The entry in its new form.
    pub entry: LogEntry,
    /// The action, to undo it by.
    pub change: Change,
    /// Parts that could not change, tables that started again, and the like.
    pub problems: Vec<Diagnostic>,
    paths: Vec<String>,
}

impl Play<'_> {
    /// Draws some [parts](Part) of a logged roll again, or with no part all of it. Nothing else changes, not even the
    /// state of its generator. A card that is replaced stays out of its deck.
    /// [`Library::load_for_replay`](crate::Library::load_for_replay) loads the tables to use.
    ///
    /// ```
    /// use sortes_campaign::{Journal, Library, Play, Roll};
    ///
    /// let folder = tempfile::tempdir()?;
    /// let journal = Journal::create(folder.path().join("j"))?;
    /// let tables = Library::new().load_for("npc")?;
    /// let play = Play::new(&tables, Some(&journal));
    /// let first = play.roll(&Roll::new("npc"))?;
    /// let entry = play.reroll(1, &["look"], None)?.entry;
    /// assert_ne!(entry.results()[0].get("look"), first.results()[0].get("look"));
    /// assert_eq!(entry.results()[0].get("name"), first.results()[0].get("name"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn reroll(self, id: u64, parts: &[impl AsRef<str>], seed: Option<&str>) -> Result<Revised, Error> {
        let seed = seed.map_or_else(sortes::fresh_seed, str::to_owned);
        self.revise(id, |reading| {
            let Reading { entry, first, now, position } = reading;
            let inputs = entry.body.inputs.as_ref().ok_or_else(|| not_a_roll(id))?;
            let mut draft = entry.body.draft();
            let found = find_parts(&draft, parts)?;
            let summary = reroll(self.tables, &inputs.plan, [first, now], &seed, &mut draft, &found)?;
            let paths: Vec<String> = found.iter().map(|part| part.path().to_owned()).collect();
            let paths = if parts.is_empty() { Vec::new() } else { paths };
            let revision = Revision::Reroll {
                parts: paths.clone(),
                seed: seed.clone(),
                position: *position,
                cards: summary.new_cards().len(),
                snapshot: (now.snapshot != first.snapshot).then(|| now.snapshot.clone()),
            };
            let mut body = entry.body.revised(draft, revision);
            body.add_footnotes(&summary);
            Ok(Proposal { body, kind: ActionKind::Reroll, paths, problems: summary.problems().to_vec() })
        })
    }

    /// Gives some parts of a logged result a text of the user's own. It needs the tables only to keep a layout.
    pub fn rewrite(self, id: u64, rewrites: &[Rewrite]) -> Result<Revised, Error> {
        self.revise(id, |Reading { entry, first, .. }| {
            let mut texts = Vec::new();
            for rewrite in rewrites {
                let part = Part::find(entry.results(), &rewrite.part)?;
                if rewrite.expected.as_ref().is_some_and(|expected| expected != part.value()) {
                    return Err(text::conflict(&told(id, &[part.path().to_owned()])).into());
                }
                texts.push((part, text::prose("text", &rewrite.text)?));
            }
            text::required(
                "text",
                texts.iter().map(|(part, text)| format!("{}{text}", part.path())).collect(),
            )?;
            let mut draft = entry.body.draft();
            let plan = entry.body.inputs.as_ref().map(|inputs| &inputs.plan);
            let problems = rewrite(self.tables, plan, first, &mut draft, &texts)?;
            let texts: Fields<String> =
                texts.iter().map(|(part, text)| (part.path(), text.clone())).collect();
            let paths = texts.names().map(String::from).collect();
            let body = entry.body.revised(draft, Revision::Edit { texts });
            Ok(Proposal { body, kind: ActionKind::EditPart, paths, problems })
        })
    }

    /// As with a roll, nothing is drawn under the journal's lock. If another writer has meanwhile changed the entry or
    /// drawn from its decks, the work is done again.
    fn revise(
        self,
        id: u64,
        propose: impl Fn(&Reading) -> Result<Proposal, Error>,
    ) -> Result<Revised, Error> {
        let journal = self.needed_journal()?;
        let read = |store: Store<'_>| Reading::of(store, id, self.tables.language());
        loop {
            let reading = journal.read(read)?;
            let Proposal { body, kind, paths, problems } = propose(&reading)?;
            let verb = if kind == ActionKind::Reroll { "rerolled" } else { "rewrote" };
            let change =
                Change::new(kind, text::excerpt(body.heading()), format!("{verb} {}", told(id, &paths)));
            let entry = LogEntry { body, ..reading.entry.clone() };
            let has_drawn_cards = entry.body.cards.len() > reading.entry.body.cards.len();
            let done = journal.try_act(|action| {
                let later = read(**action)?;
                let decks_have_moved = later.position != reading.position || later.now != reading.now;
                if later.entry != reading.entry || (has_drawn_cards && decks_have_moved) {
                    return Ok(None);
                }
                action.revise(&entry).map(|()| Some(change))
            })?;
            if let Some(change) = done {
                return Ok(Revised { entry, change, problems, paths });
            }
        }
    }
}

/// What a revision reads from the journal.
struct Reading {
    entry: LogEntry,
    /// What the entry's own draw found.
    first: DrawContext,
    now: DrawContext,
    /// The id that the next entry would have.
    position: u64,
}

impl Reading {
    fn of(store: Store<'_>, id: u64, language: &str) -> Fallible<Self> {
        let entry = store.entry(id)?;
        if !matches!(entry.kind, Kind::Roll | Kind::Event | Kind::Imported) || entry.results().is_empty() {
            return Err(not_a_roll(id).into());
        }
        let state = entry.body.inputs.as_ref().map_or_else(State::new, |inputs| inputs.state.clone());
        let first = store.draw_context_before(id, entry.snapshot, state.clone())?;
        let mut now = DrawContext { state, ..store.draw_context()? };
        language.clone_into(&mut now.snapshot.language);
        now.hold_out(&entry.body.cards);
        Ok(Self { entry, first, now, position: store.count(Count::LastEntry)? + 1 })
    }
}

/// An entry's new form, before it is logged.
struct Proposal {
    body: Body,
    kind: ActionKind,
    paths: Vec<String>,
    problems: Vec<Diagnostic>,
}

fn not_a_roll(id: u64) -> Diagnostic {
    Diagnostic::error(Code::NotARoll, format!("entry #{id} is not a roll of a table, a generator or dice"))
        .with_hint("a question is asked again, and a note is changed with `sortes journal edit-note`")
}

/// `#3`, `part 7 of #3` or `parts 7, 19 of #3`.
fn told(id: u64, paths: &[String]) -> String {
    match paths {
        [] => format!("#{id}"),
        [path] if path.is_empty() => format!("#{id}"),
        [path] => format!("part {} of #{id}", text::excerpt(path)),
        _ => format!("parts {} of #{id}", text::excerpt(&paths.join(", "))),
    }
}

fn results_of(rows: &[Form]) -> Vec<Rolled> {
    rows.iter().map(|row| row.rolled.clone()).collect()
}

fn find_parts(draft: &Draft, paths: &[impl AsRef<str>]) -> Result<Vec<Part>, Error> {
    let results = results_of(&draft.rows);
    if paths.is_empty() {
        return Ok(Part::rows(&results));
    }
    paths.iter().map(|path| Part::find(&results, path.as_ref())).collect()
}

fn reroll(
    tables: &Tables,
    plan: &Plan,
    [first, now]: [&DrawContext; 2],
    seed: &str,
    draft: &mut Draft,
    parts: &[Part],
) -> Result<Summary, Error> {
    let Plan::Roll { target, request } = plan else {
        return Err(Diagnostic::error(Code::NotARoll, "only a roll has parts").into());
    };
    let target = target.to_target();
    let draw = |request: &Roll, context| draw_for(tables, &target, request, context);
    let (first, now) = (draw(request, first)?, draw(&request.clone().seed(seed), now)?);
    tables.catalog().reroll(&target, &first, &now, draft, parts)
}

fn rewrite(
    tables: &Tables,
    plan: Option<&Plan>,
    first: &DrawContext,
    draft: &mut Draft,
    texts: &[(Part, String)],
) -> Result<Vec<Diagnostic>, Error> {
    let drawn_by = match plan {
        Some(Plan::Roll { target, request }) => {
            let target = target.to_target();
            draw_for(tables, &target, request, first).ok().map(|draw| (target, draw))
        }
        _ => None,
    };
    tables.catalog().rewrite(drawn_by.as_ref().map(|(target, draw)| (target, draw)), draft, texts)
}

/// What each of an entry's rerolls found in the journal, in their order.
pub(super) fn contexts_of_rerolls(
    store: Store<'_>,
    entry: &LogEntry,
    first: &DrawContext,
) -> Fallible<Vec<DrawContext>> {
    let mut contexts = Vec::new();
    for revision in entry.body.revisions() {
        if let Revision::Reroll { position, snapshot, .. } = revision {
            let snapshot = snapshot.as_ref().unwrap_or(&first.snapshot).clone();
            contexts.push(store.with_cards(snapshot, *position, first.state.clone())?);
        }
    }
    Ok(contexts)
}

/// Makes an entry's revisions again, on what its draw gives today.
pub(super) fn replay(
    tables: &Tables,
    inputs: &Inputs,
    first: &DrawContext,
    later: Vec<DrawContext>,
    mut body: Body,
) -> Result<Body, Error> {
    let mut later = later.into_iter();
    for revision in &inputs.revisions {
        let mut draft = body.draft();
        match revision {
            Revision::Reroll { parts, seed, .. } => {
                let mut now = later.next().unwrap_or_default();
                now.hold_out(&body.cards);
                let parts = find_parts(&draft, parts)?;
                let summary = reroll(tables, &inputs.plan, [first, &now], seed, &mut draft, &parts)?;
                body.add_footnotes(&summary);
            }
            Revision::Edit { texts } => {
                let find =
                    |(path, text): (&str, &String)| Ok((Part::find(&body.results, path)?, text.clone()));
                let texts: Vec<(Part, String)> = texts.iter().map(find).collect::<Result<_, Error>>()?;
                rewrite(tables, Some(&inputs.plan), first, &mut draft, &texts)?;
            }
        }
        body = body.revised(draft, revision.clone());
    }
    Ok(body)
}

impl Body {
    fn draft(&self) -> Draft {
        let lines = self.inputs.as_ref().map_or(&[][..], |inputs| &inputs.lines);
        let making = self.inputs.as_ref().map(|inputs| inputs.making.clone()).unwrap_or_default();
        let players = self.players_form().map(|form| rows_of(&form.results, &form.text, &form.lines));
        Draft { rows: rows_of(&self.results, &self.text, lines), players, making }
    }

    fn revised(&self, draft: Draft, revision: Revision) -> Self {
        let mut body = Self { results: results_of(&draft.rows), text: text_of(&draft.rows), ..self.clone() };
        if let Some(rows) = &draft.players {
            let form =
                || PlayersForm { results: results_of(rows), text: text_of(rows), lines: line_counts(rows) };
            body.players = (*rows != draft.rows).then(|| Box::new(form()));
        }
        if let Some(inputs) = &mut body.inputs {
            inputs.lines = line_counts(&draft.rows);
            inputs.making = draft.making;
            inputs.revisions.push(revision);
        }
        body
    }

    /// Adds the cards, the credits and the warnings of a reroll. That a part stayed as it was is not worth keeping.
    fn add_footnotes(&mut self, summary: &Summary) {
        self.cards.extend_from_slice(summary.new_cards());
        for credit in summary.credits() {
            if !self.attributions.contains(credit) {
                self.attributions.push(credit.clone());
            }
        }
        let lasts = |problem: &&Diagnostic| !matches!(problem.code(), Code::TiedPart | Code::NothingElse);
        for problem in summary.problems().iter().filter(lasts).map(Problem::from) {
            if !self.problems.contains(&problem) {
                self.problems.push(problem);
            }
        }
    }
}

impl fmt::Display for Revised {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let body = &self.entry.body;
        let is_listed = body.results.len() > 1 || body.results.iter().any(|result| result.as_map().is_some());
        if !is_listed || self.paths.iter().all(String::is_empty) {
            return self.entry.fmt(formatter);
        }
        write!(formatter, "#{} {}", self.entry.id, body.heading())?;
        let rows = body.draft().rows;
        for part in self.paths.iter().filter_map(|path| Part::find(&body.results, path).ok()) {
            let row =
                part.path().parse().ok().filter(|_| rows.len() > 1).and_then(|row: usize| rows.get(row - 1));
            let text = match (row, part.value().as_table()) {
                (Some(row), _) => row.text.clone(),
                // Its path names the table already.
                (None, Some(table)) if table.entries.len() == 1 && part.parts().is_empty() => {
                    table.entries[0].text.clone()
                }
                _ => part.value().to_string(),
            };
            let gap = if text.contains('\n') { "\n      " } else { " " };
            write!(
                formatter,
                "\n    {}:{gap}{}",
                part.path(),
                text.replace('\n', "\n      ").replace("\n      \n", "\n\n")
            )?;
        }
        Ok(())
    }
}

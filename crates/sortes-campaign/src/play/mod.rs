//! The actions of play that need tables.
//!
//! A request is first resolved into a plan. Performing a plan depends on nothing but the tables and a draw context, so the
//! same code serves with no journal, with one, and for a replay.

mod character;
mod perform;
mod plan;
mod played;
mod players;
mod replay;
mod request;
mod revise;
mod state;

use sortes::{Code, Definition, Diagnostic, Draw, Error, Target};

pub use character::{CHARACTER, Scores};
pub use played::{PlayReport, Played};
pub use replay::Replay;
pub use request::{Ask, NewScene, Roll};
pub use revise::{Revised, Rewrite};

use crate::journal::{Deck, DrawContext, Plan};
use crate::{ActionKind, Change, Journal, Tables, text};

/// The most results that [`Play::roll`] gives, and so logs, at once.
pub const MAX_RESULTS: u64 = 10_000;

/// Tables, and perhaps a journal, to play with.
///
/// With a journal, an action reads its state, its adventure lists and its decks, and is logged before it returns. Two
/// players who roll at once never draw the same card.
///
/// ```
/// use sortes_campaign::{Ask, Library, Play};
///
/// let tables = Library::new().load_for_oracle(None)?;
/// let answer = Play::new(&tables, None).ask(&Ask::new().odds("likely").rolled(34))?;
/// assert_eq!(answer.results()[0].get("answer"), Some(&"Yes".into()));
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Play<'a> {
    tables: &'a Tables,
    journal: Option<&'a Journal>,
}

impl<'a> Play<'a> {
    /// Plays with these tables, in this journal if there is one.
    pub fn new(tables: &'a Tables, journal: Option<&'a Journal>) -> Self {
        Self { tables, journal }
    }

    /// Rolls from 1 to [`MAX_RESULTS`] results, of 64 MiB in all at most.
    pub fn roll(self, roll: &Roll) -> Result<Played, Error> {
        if let Some(count) = roll.count.filter(|count| !(1..=MAX_RESULTS).contains(count)) {
            let message = format!("one roll gives from 1 to {MAX_RESULTS} results here, not {count}");
            let hint = "ask for fewer; `sortes roll` with no journal streams any number";
            return Err(Diagnostic::error(Code::TooManyResults, message)
                .naming("most", MAX_RESULTS)
                .with_hint(hint)
                .into());
        }
        self.for_roll(roll).play(Plan::roll(self.tables, roll)?)
    }

    /// The target and the seeded draw that [`roll`](Self::roll) would use, to stream a batch or to work out odds.
    /// Nothing is logged.
    pub fn prepare(self, roll: &Roll) -> Result<(Target, Draw), Error> {
        let (target, roll) = plan::resolve(self.tables, roll)?;
        let context = self.for_roll(&roll).draw_context(&target.state_owners())?;
        let target = target.to_target();
        let draw = perform::draw_for(self.tables, &target, &roll, &context)?;
        Ok((target, draw.players(roll.players)))
    }

    /// Asks the oracle, and rolls the Random Event if its answer brings one.
    pub fn ask(self, ask: &Ask) -> Result<Played, Error> {
        self.play(Plan::ask(self.tables, ask)?)
    }

    /// Opens a scene, which ends the one before it.
    pub fn scene(self, scene: &NewScene) -> Result<Played, Error> {
        self.needed_journal()?;
        self.play(Plan::scene(self.tables, scene)?)
    }

    /// Sets `chaos` (1 to 9, `+1` or `-1`), `title`, `paper-sections`, `auto-link` or `auto-dice` (`on` or `off`), or a
    /// value of a generator's state: `encounter.terrain`, or just `terrain` if only one generator has it.
    pub fn set(self, name: &str, value: &str) -> Result<Change, Error> {
        let (journal, name) = (self.needed_journal()?, name.trim());
        if let Some(done) = journal.set_own(name, value) {
            return done;
        }
        let (generator, name) = state::settable(self.tables, name, value)?;
        journal.change(|action| {
            action.set_state(&generator, name, value.to_owned())?;
            let whole = format!("{generator}.{name}");
            Ok(Change::new(ActionKind::Set, &whole, format!("set {whole} to \"{}\"", text::excerpt(value))))
        })
    }

    /// Puts all the cards of a deck back. Its file need not be loaded if the journal has drawn from it.
    pub fn shuffle(self, deck: &str) -> Result<Change, Error> {
        let is_deck =
            |item: &sortes::Item<'_>| matches!(item.definition(), Definition::Table(table) if table.deck);
        let catalog = self.tables.catalog();
        let named = catalog.item(Target::list(deck)).or_else(|_| catalog.item(&self.tables.find(deck)?));
        let item = named.ok().filter(is_deck);
        let loaded = item.map(|item| item.name().to_owned());
        self.needed_journal()?.change(|action| {
            let drawn: Vec<String> = action.all::<Deck>()?.into_iter().map(|(name, _)| name).collect();
            let exact = drawn.iter().find(|name| *name == deck).cloned();
            let in_any_case =
                || drawn.iter().find(|name| sortes::folded(name) == sortes::folded(deck)).cloned();
            let Some(name) = exact.or(loaded).or_else(in_any_case) else {
                let decks = catalog.items().filter(is_deck).map(|item| item.name().to_owned());
                let known: std::collections::BTreeSet<String> = decks.chain(drawn).collect();
                let hint = text::choices(deck, known.iter().map(String::as_str));
                let message = format!("there is no deck named \"{deck}\"");
                return Err(Diagnostic::error(Code::UnknownDeck, message).with_hint(hint).into());
            };
            action.shuffle(&name)?;
            // Cards may have been drawn while the deck had a longer or a shorter name.
            for former in drawn.iter().filter(|former| **former != name) {
                if item.is_some_and(|item| item.answers_to(former)) {
                    action.shuffle(former)?;
                }
            }
            Ok(Change::new(ActionKind::Shuffle, &name, format!("shuffled {name}")))
        })
    }

    fn for_roll(self, roll: &Roll) -> Self {
        Self { journal: self.journal.filter(|_| roll.is_logged()), ..self }
    }

    /// No draw runs under the journal's lock, so a heavy one holds up nobody. If another writer has meanwhile moved its
    /// state or drawn from its decks, it is drawn again.
    fn play(self, plan: Plan) -> Result<Played, Error> {
        let owners = plan.state_owners();
        loop {
            let context = self.draw_context(&owners)?;
            let is_needed = plan.is_for_players() || self.journal.is_some();
            let shown = match is_needed.then(|| plan.perform_for_players(self.tables, &context)).flatten() {
                // The game master's error could quote a secret.
                Some(Err(error)) if plan.is_for_players() => return Err(error),
                Some(Ok(shown)) if self.journal.is_none() => return Ok(shown),
                shown => shown.map(Result::ok),
            };
            let mut played = plan.perform(self.tables, &context)?;
            let Some(journal) = self.journal else { return Ok(played) };
            if let Some(shown) = &shown {
                played.note_players_form(shown.as_ref());
            }
            let logged = journal.try_act(|action| {
                if !context.still_holds(&state::draw_context(**action, &owners)?, played.cards()) {
                    return Ok(None);
                }
                for owner in &owners {
                    state::carry(action, self.tables, owner, &plan, &played)?;
                }
                let snapshot =
                    plan.is_drawn().then(|| action.share_snapshot(&context.snapshot)).transpose()?;
                let inputs = plan.is_drawn().then(|| played.inputs(&plan, context.state, self.tables));
                played.log(action, plan.kind(), inputs, snapshot).map(Some)
            })?;
            if logged.is_some() {
                let shown = shown.flatten().filter(|_| plan.is_for_players());
                return Ok(match shown {
                    Some(shown) => shown.logged_as(&played),
                    None => played,
                });
            }
        }
    }

    fn draw_context(self, owners: &[state::StateOwner<'_>]) -> Result<DrawContext, Error> {
        let Some(journal) = self.journal else { return Ok(DrawContext::default()) };
        let mut context = journal.read(|store| state::draw_context(store, owners))?;
        self.tables.language().clone_into(&mut context.snapshot.language);
        Ok(context)
    }

    fn needed_journal(self) -> Result<&'a Journal, Error> {
        self.journal.ok_or_else(|| {
            Diagnostic::error(Code::NoJournal, "this needs a journal, and none is open")
                .with_hint(
                    "start one with `sortes journal new`, and name it with --journal or SORTES_JOURNAL",
                )
                .into()
        })
    }
}

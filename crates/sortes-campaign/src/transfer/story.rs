//! Tells a journal, or a part of it, as a story. The forms that it takes are in the `story_` files.

use std::io::Write;

use sortes::definition::Credit;
use sortes::{Code, Diagnostic, Error};

use super::story_html::Html;
use super::story_markdown::Markdown;
use super::{collected, write_failed};
use crate::journal::{Counter, Fallible, List, Store};
use crate::words::Words;
use crate::{Journal, LogEntry, LogQuery};

/// What to tell of a journal, and how.
///
/// ```
/// use sortes_campaign::{Excerpt, Journal, Story, StoryFormat};
///
/// # let folder = tempfile::tempdir()?;
/// let journal = Journal::create(folder.path().join("j"))?;
/// journal.note("The bridge is **out**.")?;
/// let booklet = journal.export_story(&Story::new("en").format(StoryFormat::Html).excerpt(Excerpt::Whole))?;
/// assert!(booklet.contains("<strong>out</strong>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Story<'a> {
    language: &'a str,
    format: StoryFormat,
    excerpt: Excerpt,
    players: bool,
}

/// The form of a [`Story`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoryFormat {
    /// Markdown, with notes as they were typed.
    Markdown,
    /// A booklet to print.
    Html,
}

/// The part of a journal that a [`Story`] tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excerpt {
    /// Every entry, then the lists and counters.
    Whole,
    /// The same, from the scene of this number on.
    FromScene(u64),
    /// Only the results that are kept.
    Kept,
    /// Only the entry of this id.
    Entry(u64),
}

impl<'a> Story<'a> {
    /// The whole journal in Markdown, with its headings in English or French.
    pub fn new(language: &'a str) -> Self {
        Self { language, format: StoryFormat::Markdown, excerpt: Excerpt::Whole, players: false }
    }

    /// In another form.
    pub fn format(self, format: StoryFormat) -> Self {
        Self { format, ..self }
    }

    /// Only a part of it.
    pub fn excerpt(self, excerpt: Excerpt) -> Self {
        Self { excerpt, ..self }
    }

    /// Whether to tell each entry [as players see it](LogEntry::for_players).
    pub fn players(self, players: bool) -> Self {
        Self { players, ..self }
    }
}

impl Journal {
    /// [`write_markdown`](Self::write_markdown) as one text.
    pub fn export_markdown(&self, language: &str, from_scene: Option<u64>) -> Result<String, Error> {
        collected(|out| self.write_markdown(language, from_scene, out))
    }

    /// [`write_story`](Self::write_story) in Markdown, from its start or from a scene.
    pub fn write_markdown(
        &self,
        language: &str,
        from_scene: Option<u64>,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        self.write_story(
            &Story::new(language).excerpt(from_scene.map_or(Excerpt::Whole, Excerpt::FromScene)),
            out,
        )
    }

    /// [`write_story`](Self::write_story) as one text.
    pub fn export_story(&self, story: &Story<'_>) -> Result<String, Error> {
        collected(|out| self.write_story(story, out))
    }

    /// Writes a story. One entry is in memory at a time. Writers wait until it is done, so `out` should not be a pipe.
    pub fn write_story(&self, story: &Story<'_>, out: &mut dyn Write) -> Result<(), Error> {
        self.read(|store| {
            store.verify()?;
            write_story(store, story, out)
        })
    }
}

/// Gives the text of each part of a story, in order.
pub(super) trait Form {
    fn opening(&mut self, title: &str) -> String;
    fn entry(&mut self, entry: &LogEntry) -> String;
    fn closing(&mut self, lists: &[List], counters: &[Counter], credits: &[Credit]) -> String;
}

pub(crate) fn write_story(store: Store<'_>, story: &Story<'_>, out: &mut dyn Write) -> Fallible<()> {
    let mut title = Words::of(story.language).title(&store.settings()?.title).to_owned();
    let ids = match story.excerpt {
        Excerpt::Whole => store.matching(&LogQuery::new())?,
        Excerpt::FromScene(number) => store.matching(&from_scene_on(store, number)?)?,
        Excerpt::Kept => store.matching(&LogQuery::new().kept())?,
        Excerpt::Entry(id) => {
            let entry = store.entry(id)?;
            title = name_of(&if story.players { entry.shown_to_players()? } else { entry }).to_owned();
            vec![id]
        }
    };
    let form: &mut dyn Form = match story.format {
        StoryFormat::Markdown => &mut Markdown::new(story.language),
        StoryFormat::Html => &mut Html::new(story.language, story.excerpt),
    };
    let mut write = |text: String| out.write_all(text.as_bytes()).map_err(write_failed);
    write(form.opening(&title))?;
    let mut credits: Vec<Credit> = Vec::new();
    let reader = LogQuery::new().players(story.players);
    for id in ids {
        let Some(entry) = reader.shown(store.entry(id)?) else { continue };
        write(form.entry(&entry))?;
        for credit in entry.body.attributions {
            if !credit.is_empty() && !credits.contains(&credit) {
                credits.push(credit);
            }
        }
    }
    write(match story.excerpt {
        Excerpt::Whole | Excerpt::FromScene(_) => form.closing(&store.lists()?, &store.counters()?, &credits),
        Excerpt::Kept | Excerpt::Entry(_) => form.closing(&[], &[], &credits),
    })
}

/// The name that an entry is kept under, or else its heading.
pub(super) fn name_of(entry: &LogEntry) -> &str {
    entry.kept.as_ref().map_or_else(|| entry.body.heading(), |kept| &kept.name)
}

fn from_scene_on(store: Store<'_>, number: u64) -> Fallible<LogQuery> {
    let scenes = store.scenes()?;
    let Some(scene) = scenes.iter().find(|scene| scene.number == number) else {
        let hint = match scenes.len() {
            0 => "it has no scene yet".to_owned(),
            last => format!("its scenes run from 1 to {last}"),
        };
        let message = format!("the journal has no scene {number}");
        return Err(Diagnostic::error(Code::UnknownScene, message).with_hint(hint).into());
    };
    Ok(LogQuery::new().after(scene.id - 1))
}

//! The commands of `journal`, and their flags.

use std::path::PathBuf;

use clap::{Args, Subcommand, ValueHint};

use sortes_campaign::Tick;

use crate::arguments::assignment;

#[derive(Subcommand)]
pub enum Action {
    /// Start a journal
    New {
        /// The file to make [default: that of --journal]
        #[arg(value_hint = ValueHint::FilePath)]
        file: Option<PathBuf>,
        /// The name of the campaign
        #[arg(long, value_name = "TEXT")]
        title: Option<String>,
    },
    /// Show where the campaign stands: chaos, scenes, lists, kept results, state and decks
    Show {
        /// Show this entry of the log instead
        #[arg(value_parser = entry_id)]
        id: Option<u64>,
        /// List its parts with their paths, for `reroll` and `edit`
        #[arg(long, requires = "id")]
        parts: bool,
    },
    /// Print the log, oldest first
    Log(Filter),
    /// Find words in the log
    Search {
        /// The words, all of which must be there
        #[arg(required = true)]
        words: Vec<String>,
        #[command(flatten)]
        filter: Filter,
    },
    /// Take back the last action; repeat to go further back
    Undo(Past),
    /// Bring back what was last undone, even after later actions
    Redo(Past),
    /// List the last actions with their numbers, and the text of what was undone, edited or deleted
    History {
        /// How many
        #[arg(short = 'n', long, value_name = "N", default_value_t = 20)]
        last: u64,
        /// Only those that are undone
        #[arg(long)]
        undone: bool,
    },
    /// Draw a logged result again, and say whether the tables still give it
    Replay {
        /// Its number in the log
        #[arg(value_parser = entry_id)]
        id: u64,
    },
    /// Draw parts of a logged result again, and leave the rest as it is
    #[command(after_help = "\
Examples:
  sortes journal reroll 4 --part 7,19,23       rows of a batch, or cells of a map
  sortes journal reroll 4 --part 7.lairs       a field, or a linked roll, of row 7
  sortes journal show 4 --parts                lists them")]
    Reroll {
        /// Its number in the log
        #[arg(value_parser = entry_id)]
        id: u64,
        /// A row or a cell from 1, a field, a linked roll, or a dotted path of these [default: all of it]
        #[arg(long, value_name = "PART,…", value_delimiter = ',')]
        part: Vec<String>,
        /// Any text; the same seed gives the same reroll
        #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
        seed: Option<String>,
    },
    /// Rewrite a part of a logged result
    Edit {
        /// Its number in the log
        #[arg(value_parser = entry_id)]
        id: u64,
        /// The part, as for `reroll`
        #[arg(long, value_name = "PART")]
        part: Option<String>,
        /// Its new text (- for standard input); a sequence takes an item a line
        #[arg(required = true, allow_negative_numbers = true)]
        text: Vec<String>,
    },
    /// Write a note in the log
    Note {
        /// The note, in Markdown (- for standard input)
        #[arg(required = true, allow_negative_numbers = true)]
        text: Vec<String>,
    },
    /// Rewrite a note, or the summary of a scene
    EditNote {
        /// The number in the log of the note, or of the scene's start or end
        #[arg(value_parser = entry_id)]
        id: u64,
        /// Its new text (- for standard input)
        #[arg(required = true, allow_negative_numbers = true)]
        text: Vec<String>,
    },
    /// Delete a note, or the summary of a scene
    DeleteNote {
        /// The number in the log of the note, or of the scene's start or end
        #[arg(value_parser = entry_id)]
        id: u64,
    },
    /// Keep a logged result, to find it again
    Keep {
        /// Its number in the log
        #[arg(value_parser = entry_id)]
        id: u64,
        /// A name for it
        #[arg(long = "as", value_name = "NAME")]
        name: Option<String>,
        /// A note on it
        #[arg(long, value_name = "TEXT")]
        note: Option<String>,
    },
    /// Stop keeping a result
    Unkeep {
        /// Its number in the log
        #[arg(value_parser = entry_id)]
        id: u64,
    },
    /// Open a scene
    Scene(Scene),
    /// End the open scene
    EndScene {
        /// Move the chaos factor: +1 if things got out of hand, -1 if they were in hand
        #[arg(long, value_name = "+1|-1", value_parser = chaos_step, allow_negative_numbers = true)]
        chaos: Option<i64>,
        /// What happened
        #[arg(long, value_name = "TEXT")]
        summary: Option<String>,
    },
    /// Add an entry to an adventure list; one listed twice is twice as likely
    Add(ListEntry),
    /// Remove an entry from an adventure list
    Remove(ListEntry),
    /// Start a custom adventure list, beside Characters, Threads and Features
    NewList {
        /// Its name, by which tables link to it
        #[arg(required = true)]
        list: Vec<String>,
    },
    /// Delete a custom adventure list
    DeleteList {
        /// Its name
        #[arg(required = true)]
        list: Vec<String>,
    },
    /// Start or change a counter, which templates read with counter('NAME')
    #[command(after_help = "\
Examples:
  sortes journal counter Supplies 5
  sortes journal counter Supplies -1")]
    Counter(Counter),
    /// Start or change a clock: a counter that fills a number of segments
    #[command(after_help = "\
Examples:
  sortes journal clock \"The ritual\" --segments 6
  sortes journal clock \"The ritual\" +2")]
    Clock {
        #[command(flatten)]
        counter: Counter,
        /// How many segments it has; needed to start it
        #[arg(long, value_name = "N")]
        segments: Option<i64>,
    },
    /// Delete a counter or a clock
    DeleteCounter {
        /// Its name
        #[arg(required = true)]
        name: Vec<String>,
    },
    /// Keep the story up to date in a Markdown file, in which you can write too
    Sync {
        /// The file, such as a note of your Obsidian vault
        #[arg(required_unless_present = "off", value_hint = ValueHint::FilePath)]
        file: Option<PathBuf>,
        /// Stop, and leave the file as it is
        #[arg(long, conflicts_with = "file")]
        off: bool,
    },
    /// Set chaos, tone, title, paper-sections, auto-link, auto-dice, encoding, or a generator's state
    #[command(after_help = "\
Examples:
  sortes journal set chaos=6
  sortes journal set encounter.terrain=swamp
  sortes journal set paper-sections=on")]
    Set {
        /// What to set
        #[arg(value_name = "NAME=VALUE", value_parser = assignment)]
        setting: (String, String),
    },
    /// Forget a generator's state, so that it starts afresh
    Forget {
        /// The generator
        generator: String,
    },
    /// Put the drawn cards back in a deck
    Shuffle {
        /// The deck, as a name or a file
        #[arg(required = true, value_hint = ValueHint::AnyPath)]
        deck: Vec<String>,
    },
    /// Use a file or folder of tables whenever this journal is open
    Attach {
        /// The file or folder; --auto-link, --auto-dice and --encoding are kept too
        #[arg(value_hint = ValueHint::AnyPath)]
        path: PathBuf,
    },
    /// Stop using an attached file or folder
    Detach {
        /// The file or folder
        #[arg(value_hint = ValueHint::AnyPath)]
        path: PathBuf,
    },
    /// Write the story as Markdown or as a booklet in HTML, or with --format json everything that the journal holds
    Export(Export),
    /// Restore a JSON export, or read a journal of Mythic GME Digital, into a new or empty journal
    Import {
        /// The file (- for standard input)
        #[arg(value_hint = ValueHint::FilePath)]
        file: PathBuf,
    },
}

#[derive(Args)]
pub struct Counter {
    /// Its name
    pub name: String,
    /// N sets it, +N and -N move it, and =-N sets it below zero
    #[arg(value_parser = tick, allow_negative_numbers = true)]
    pub value: Option<Tick>,
}

#[derive(Args)]
pub struct Past {
    /// This action instead, by its number in `sortes journal history`
    #[arg(long, value_name = "N")]
    pub action: Option<u64>,
}

#[derive(Args)]
pub struct Filter {
    /// Only the last N entries
    #[arg(short = 'n', long, value_name = "N")]
    pub last: Option<u64>,
    /// Only those of this scene
    #[arg(long, value_name = "N")]
    pub scene: Option<u64>,
    /// Only kept results
    #[arg(long)]
    pub kept: bool,
}

#[derive(Args)]
pub struct Scene {
    /// What you expect of it
    #[arg(required = true)]
    pub title: Vec<String>,
    /// Roll a d10 against the chaos factor: the scene is expected, altered or interrupted
    #[arg(long)]
    pub test: bool,
    /// Test it with a real d10
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub rolled: Option<i64>,
    /// Any text; the same seed gives the same test
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    pub seed: Option<String>,
    /// The table to roll if it is interrupted [default: table.event]
    #[arg(long, value_name = "TABLE", value_hint = ValueHint::AnyPath)]
    pub focus: Option<String>,
}

#[derive(Args)]
pub struct ListEntry {
    /// Characters, Threads, Features, or a custom list
    pub list: String,
    /// The entry
    #[arg(required = true, allow_negative_numbers = true)]
    pub text: Vec<String>,
}

#[derive(Args)]
pub struct Export {
    /// Start the story at this scene
    #[arg(long, value_name = "N", group = "excerpt")]
    pub from_scene: Option<u64>,
    /// Only the results that are kept
    #[arg(long, group = "excerpt")]
    pub kept: bool,
    /// Only this entry of the log
    #[arg(long, value_name = "ID", value_parser = entry_id, group = "excerpt")]
    pub entry: Option<u64>,
    /// Leave the secrets out of the results; notes and lists stay
    #[arg(long)]
    pub players: bool,
    /// The file to write; one that ends in .json or .html gets that format [default: standard output]
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub output: Option<PathBuf>,
    /// Overwrite that file if it exists
    #[arg(long, requires = "output")]
    pub force: bool,
}

fn entry_id(text: &str) -> Result<u64, String> {
    text.trim_start_matches('#')
        .parse()
        .map_err(|_| "give its number, which `sortes journal log` shows".to_owned())
}

fn tick(text: &str) -> Result<Tick, String> {
    let number = text
        .trim_start_matches('=')
        .parse()
        .map_err(|_| "give a whole number; a name of several words needs quotes")?;
    Ok(if text.starts_with(['+', '-']) { Tick::By(number) } else { Tick::To(number) })
}

fn chaos_step(text: &str) -> Result<i64, String> {
    text.parse().ok().filter(|step| (-1..=1).contains(step)).ok_or_else(|| {
        "a scene moves chaos by +1 or -1; `sortes journal set chaos=N` sets it outright".to_owned()
    })
}

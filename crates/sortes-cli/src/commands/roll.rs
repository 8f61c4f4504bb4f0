//! `roll`, and the two commands that are a roll of one target: `character` and `event`.

use std::num::NonZeroUsize;

use clap::{Args, ValueHint};
use sortes::{Catalog, Dice, Draw, GridLayout, ItemKind, MapGrid, Rolled, Target, fresh_seed};
use sortes_campaign::{CHARACTER, EVENT_TABLE, Play, Roll as Request, Scores};

use crate::arguments::Circumstances;
use crate::context::{Context, Loaded};
use crate::failure::{Failure, Fallible};
use crate::results::{self, Action, Job, Presentation};

/// Roll a table, a generator, a file or dice
#[derive(Args)]
#[command(after_help = "\
Examples:
  sortes roll shop
  sortes roll encounter --set terrain=swamp --seed 7
  sortes roll 4d6kh3 -n 6
  sortes roll npc hook 2d6 -n 5 --no-repeats  several together, with no entry twice
  sortes roll land.csv lairs.csv --map 6x5 --format html > hexes.html
  sortes roll road.csv --rolled 73           look up what your own dice gave
  sortes roll npc -n 100 --unique --format csv --save town.csv")]
pub struct Roll {
    /// A name, a file (- for standard input), dice, or a title or the end of a name; several are rolled together
    #[arg(required = true, value_hint = ValueHint::AnyPath, allow_negative_numbers = true)]
    target: Vec<String>,
    /// One of several targets that --players leaves out, now or from the journal
    #[arg(long, value_name = "TARGET")]
    secret: Vec<String>,
    /// Lay them on a map of hexes, or of squares as in square:6x5, with a roll of each in every cell
    #[arg(long, value_name = "WIDTHxHEIGHT", value_parser = map_grid)]
    map: Option<MapGrid>,
    #[command(flatten)]
    options: Options,
}

/// Make a character, ready to play
#[derive(Args)]
#[command(after_help = "\
Examples:
  sortes character --assign-best
  sortes character --pin class=Wizard
  sortes character -n 20 --format csv --save party.csv
  sortes copy table.character                then edit the copy to change the classes")]
pub struct Character {
    /// Move the best score to the class's main ability
    #[arg(long)]
    assign_best: bool,
    #[command(flatten)]
    options: Options,
}

/// Roll a Random Event
#[derive(Args)]
#[command(after_help = "\
Examples:
  sortes event
  sortes event my-focus.csv -j campaign.sortes     its links draw from the journal's lists")]
pub struct Event {
    /// The event focus table, as a name or a file [default: table.event]
    #[arg(value_hint = ValueHint::AnyPath)]
    table: Vec<String>,
    #[command(flatten)]
    options: Options,
}

#[derive(Args)]
struct Options {
    /// Any text; the same seed gives the same results
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    seed: Option<String>,
    /// How many results: a number, or dice such as 2d4
    #[arg(short = 'n', long, value_name = "N", default_value = "1", value_parser = count_or_dice, allow_negative_numbers = true)]
    count: Count,
    /// Start after this many results of the seed
    #[arg(long, value_name = "N", value_parser = count, allow_negative_numbers = true)]
    skip: Option<u64>,
    /// Give no result twice
    #[arg(long)]
    unique: bool,
    /// Have each table deal like a deck, at any depth; one that runs out starts again
    #[arg(long)]
    no_repeats: bool,
    #[command(flatten)]
    circumstances: Circumstances,
    /// Give one result, from a table that is set to roll twice
    #[arg(long, conflicts_with = "twice")]
    once: bool,
    /// Roll the table twice
    #[arg(long)]
    twice: bool,
    /// Use the total of real dice
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    rolled: Option<i64>,
    /// How many cores a long batch may use [default: all]; the results are the same
    #[arg(long, value_name = "N", value_parser = threads, allow_negative_numbers = true)]
    threads: Option<NonZeroUsize>,
    #[command(flatten)]
    presentation: Presentation,
}

#[derive(Clone)]
enum Count {
    Fixed(u64),
    Rolled(String),
}

impl Count {
    /// The dice have their own seed, or they would repeat the first dice of the first result. Below 0 is 0.
    fn settle(&self, catalog: &Catalog, seed: &str) -> Fallible<u64> {
        let dice = match self {
            Self::Fixed(count) => return Ok(*count),
            Self::Rolled(dice) => Target::dice(dice),
        };
        let drawn = catalog.draw(dice, &Draw::new().seed(format!("{seed}/count")))?;
        let Rolled::Dice(roll) = drawn.results()[0].rolled() else { unreachable!("dice give dice") };
        Ok(roll.total.try_into().unwrap_or(0))
    }
}

impl Roll {
    pub fn run(self, context: &Context) -> Fallible {
        self.options.roll(context, &self.target, |_, typed| {
            let request = match (typed, self.map) {
                (targets, Some(grid)) => Request::together(targets).on_map(grid),
                ([one], None) => Request::new(one),
                (several, None) => Request::together(several),
            };
            self.secret.iter().fold(request, Request::secret)
        })
    }
}

impl Character {
    pub fn run(self, context: &Context) -> Fallible {
        let scores = if self.assign_best { Scores::BestToMainAbility } else { Scores::InOrder };
        self.options.roll(context, &[CHARACTER.to_owned()], |play, _| play.character(scores))
    }
}

impl Event {
    pub fn run(self, context: &Context) -> Fallible {
        let typed = if self.table.is_empty() { EVENT_TABLE.to_owned() } else { self.table.join(" ") };
        self.options.roll(context, std::slice::from_ref(&typed), |_, _| Request::event(Some(&typed)))
    }
}

impl Options {
    fn roll(
        &self,
        context: &Context,
        words: &[String],
        request: impl FnOnce(Play<'_>, &[String]) -> Request,
    ) -> Fallible {
        self.presentation.check()?;
        let journal = context.journal()?;
        let (loaded, typed) = context.load_for_roll(journal.as_ref(), words)?;
        self.refuse_table_flags(&loaded)?;

        let catalog = loaded.tables.catalog();
        let seed = self.seed.clone().unwrap_or_else(fresh_seed);
        let count = self.count.settle(catalog, &seed)?;
        let skip = self.skip.unwrap_or(0);
        if skip.checked_add(count).is_none() {
            return Err(Failure::usage("--skip and --count pass the last result of a seed", "skip fewer"));
        }
        let play = Play::new(loaded.tables, journal.as_ref());
        let request = self.fill(request(play, &typed).seed(seed).count(count));
        let (target, draw) = play.prepare(&request)?;
        let (given_seed, other_inputs) = (self.seed.as_deref(), context.table_paths());
        let language = &context.language();
        let job =
            Job { catalog, target: &target, draw: &draw, skip, count, given_seed, other_inputs, language };
        if journal.is_some() {
            return results::print_played(job, &self.presentation, Action::Roll, || play.roll(&request));
        }
        results::stream(job, &self.presentation, self.threads)
    }

    fn fill(&self, request: Request) -> Request {
        let mut request =
            request.unique(self.unique).no_repeats(self.no_repeats).explain(self.presentation.explain);
        request = request.players(self.presentation.players);
        if let Some(skip) = self.skip {
            request = request.skip(skip);
        }
        if self.once || self.twice {
            request = request.twice(self.twice);
        }
        if let Some(total) = self.rolled {
            request = request.rolled(total);
        }
        self.circumstances.fill(request)
    }

    /// Refuses, by their names, the flags that this kind of target has no use for.
    fn refuse_table_flags(&self, Loaded { tables, target }: &Loaded) -> Fallible {
        let kind = tables.catalog().item(target).ok().map(|item| item.kind());
        let (is_table, is_generator) = (kind == Some(ItemKind::Table), kind == Some(ItemKind::Generator));
        let Circumstances { dice, modifier, .. } = &self.circumstances;
        let for_generator = "leave it out; `sortes show` lists what --set and --pin can change";
        let is_several = !target.parts().is_empty();
        let alone = "roll that table alone";
        let flags = [
            ("--twice", self.twice && is_several, alone),
            ("--dice", dice.is_some() && is_several, alone),
            ("--modifier", modifier.is_some_and(|modifier| modifier != 0) && is_several, alone),
            ("--twice", self.twice && !is_table, "use -n 2 for two results"),
            ("--once", self.once && !is_table, "leave it out: this gives one result anyway"),
            (
                "--dice",
                dice.is_some() && kind.is_none() && !target.is_adventure_list(),
                "give the dice as the target",
            ),
            ("--dice", dice.is_some() && is_generator, for_generator),
            ("--modifier", modifier.is_some_and(|modifier| modifier != 0) && is_generator, for_generator),
        ];
        let Some((flag, _, fix)) = flags.into_iter().find(|(_, is_unused, _)| *is_unused) else {
            return Ok(());
        };
        let what = kind.map_or_else(
            || {
                match target {
                    _ if is_several => "several targets",
                    _ if target.is_adventure_list() => "a list of the journal",
                    _ => "dice",
                }
                .to_owned()
            },
            |kind| format!("a {kind}"),
        );
        Err(Failure::usage(format!("{flag} is for tables, and \"{target}\" is {what}"), fix))
    }
}

fn count(text: &str) -> Result<u64, String> {
    text.replace('_', "").parse().map_err(|_| "give a whole number, 0 or more".to_owned())
}

fn count_or_dice(text: &str) -> Result<Count, String> {
    match (count(text), text.parse::<Dice>()) {
        (Ok(count), _) => Ok(Count::Fixed(count)),
        (_, Ok(_)) if text.contains(char::is_alphabetic) => Ok(Count::Rolled(text.to_owned())),
        (Err(fix), _) => Err(format!("{fix}, or dice such as 2d4")),
    }
}

fn map_grid(text: &str) -> Result<MapGrid, String> {
    let (layout, sizes) = match text.split_once(':') {
        Some(("square", sizes)) => (GridLayout::Square, sizes),
        Some(("hex", sizes)) => (GridLayout::Hex, sizes),
        _ => (GridLayout::Hex, text),
    };
    let sizes = sizes.split_once(['x', 'X', '×']);
    let grid = sizes.and_then(|(width, height)| {
        Some(MapGrid { layout, width: width.parse().ok()?, height: height.parse().ok()? })
    });
    grid.ok_or_else(|| "give a width and a height, as in 6x5 for hexes or square:6x5".to_owned())
}

fn threads(text: &str) -> Result<NonZeroUsize, String> {
    text.parse().map_err(|_| "give a whole number, 1 or more".to_owned())
}

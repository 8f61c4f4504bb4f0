//! The phrases, in English and French, by which an entry tells its reader to roll more.

use std::ops::Range;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::tabular::rolls::dice;

const DICE: &str = r"[0-9]*d(?:[0-9]+|%)(?: ?[+−-] ?[0-9]+)?";
const VERB: &str = r"(?:re-?roll|roll|(?:re)?(?:lance[rz]?|jete[rz]|jette|tire[rz]?)|faites un jet|jet)";
const COUNT: &str = "(?: (?:again|encore|à nouveau|de nouveau|les? dés?))*\
    (?: (?:(?<word>once|twice|thrice)|(?<count>DICE|[0-9]+|[a-z]+) (?:more |additional )?(?:times|fois)|x(?<times>[0-9]))\
    (?: more| de plus)?)?(?: again)?";
const NUMBERS: [&str; 6] =
    ["once one une", "twice two deux", "thrice three trois", "four quatre", "five cinq", "six"];
/// Words that point at a table without naming it.
const VAGUE: &str = "this that the same following next previous above below appropriate relevant any another each a an \
                     your cette ce la même suivante ci-dessous ci-dessus";
/// Words that end a name and go on with the sentence.
const STOPS: &str = "and or to for then twice instead with in on et ou pour puis avec page";
/// Words that may follow an order to roll again.
const SEQUELS: &str =
    "and ignoring ignore rerolling re combining combine keeping applying using disregarding et en";
/// Words that make two rolls into one.
const CHOICES: &str = "higher highest lower lowest better best worse worst meilleur pire";

fn pattern(body: &str) -> Regex {
    let body = body
        .replace("VERB", VERB)
        .replace("COUNT", COUNT)
        .replace("DICE", DICE)
        .replace(" ?", r"\s?")
        .replace(' ', r"\s+");
    Regex::new(&format!("(?i){body}")).expect("the pattern is valid")
}

static AGAIN: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?-u:\b)VERBCOUNT(?<here> (?:on|from|sur) (?:this|the same|cette|ce|la même) (?:tableau|table|chart|list))?",
    )
});
static ELSEWHERE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?-u:\b)(?:VERB(?: (?:an? |un )?(?<dice>DICE))??COUNT (?:on|sur|dans)|(?<see>see|consult|voir|voyez|consultez)) ",
    )
});
static NAMED: LazyLock<Regex> = LazyLock::new(|| {
    let name = r"[^.,;:!?()\n]+";
    let french = format!(
        r"(?:(?:la|le|the) )?(?<table>table(?:au)?) (?:(?:des|du|de la|de|of) |de l['’]|d['’])?(?<after>{name})"
    );
    let english = format!(
        r"(?:the )?(?<before>{name}?) (?:sub-?table|table|chart|oracle)(?-u:\b)(?<letter> (?-i:[A-Z0-9]{{1,3}})(?-u:\b))?"
    );
    pattern(&format!(r"^(?:{french}|{english}|(?:the )?(?<bare>(?-i:\p{{Lu}}){name}))"))
});

/// What a phrase asks for.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Order {
    Again { times: u32, distinct: bool },
    Link { to: String, times: Option<String>, dice: Option<String> },
}

/// Each order in a text, with the bytes of its phrase.
pub(super) fn orders(text: &str) -> Vec<(Range<usize>, Order)> {
    let lower = text.to_ascii_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| lower.contains(word));
    let has_verb = has(&["roll", "lance", "jet", "tire"]);
    let mut orders = Vec::new();
    if has_verb && has(&[" on ", " sur ", " dans "])
        || has(&["table", "chart"]) && has(&["see ", "consult", "voir ", "voyez "])
    {
        orders.extend(ELSEWHERE.captures_iter(text).take(20).filter_map(|found| elsewhere(text, &found)));
    }
    if has_verb
        && has(&[
            "twice", "thrice", "times", "again", "reroll", "re-roll", "fois", "relance", "nouveau", " x",
        ])
    {
        let is_free = |at: &Range<usize>| !orders.iter().any(|(taken, _)| taken.contains(&at.start));
        let again = AGAIN
            .captures_iter(text)
            .take(20)
            .filter_map(|found| again(&lower, &found))
            .find(|(at, _)| is_free(at));
        orders.extend(again);
    }
    orders
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// How many times, as a number or dice, if the phrase says; `None` for a count such as "several times".
fn times(found: &Captures<'_>) -> Option<Option<String>> {
    let Some(written) = found.name("word").or(found.name("count")).or(found.name("times")) else {
        return Some(None);
    };
    let written = written.as_str().to_lowercase();
    let in_words = NUMBERS.iter().position(|words| is_among(&written, words)).map(|index| index + 1);
    let number = in_words.or(written.parse().ok()).filter(|number| (1..=100).contains(number));
    number.map(|number| number.to_string()).or_else(|| dice::checked(&written)).map(Some)
}

fn again(lower: &str, found: &Captures<'_>) -> Option<(Range<usize>, Order)> {
    let at = found.get_match().range();
    let phrase = &lower[at.clone()];
    let before = lower[..at.start].trim_end();
    let after = lower[at.end..].trim_start();
    let times = times(found)?;
    let is_repeat = phrase.starts_with("re") && !phrase.starts_with("retir");
    let repeats = times.is_some()
        || is_repeat
        || ["again", "nouveau", "encore"].iter().any(|word| phrase.contains(word));
    // "The target must roll twice and take the lower" is about another roll.
    let is_order =
        !before.ends_with(char::is_alphabetic) || is_among(before.rsplit(' ').next()?, "and then et puis");
    let sequel: Vec<&str> =
        after.split(['.', ';']).next()?.split(|c: char| !c.is_alphanumeric()).take(8).collect();
    let is_whole = !lower[at.end..].starts_with(char::is_alphanumeric)
        && (sequel[0].is_empty() || is_among(sequel[0], SEQUELS));
    let clause = before.rsplit(['.', ';', '(']).next()?.trim_start();
    let is_conditional = ["if ", "si ", "on a ", "when "].iter().any(|word| clause.starts_with(word))
        || is_among(sequel[0], "if si when");
    let is_meant = (found.name("here").is_some() || is_order && is_whole)
        && !sequel.iter().any(|word| is_among(word, CHOICES));
    let distinct =
        ["duplicate", "repeat", "different", "doublon", "différent"].iter().any(|word| after.contains(word));
    let times = times.map_or(Some(1), |times| times.parse().ok())?;
    (repeats && is_meant && !is_conditional).then_some((at, Order::Again { times, distinct }))
}

fn elsewhere(text: &str, found: &Captures<'_>) -> Option<(Range<usize>, Order)> {
    let opening = found.get_match().range();
    // "You see the oak table" tells of a table, not where to look.
    if found.name("see").is_some() && text[..opening.start].trim_end().ends_with(char::is_alphabetic) {
        return None;
    }
    let rest = &text[opening.end..text.floor_char_boundary(opening.end + 80)];
    let named =
        NAMED.captures(rest).filter(|named| found.name("see").is_none() || named.name("bare").is_none())?;
    let part = |name| named.name(name).map(|part| part.as_str());
    let to = match (part("before"), part("letter")) {
        (Some(before), Some(letter)) => format!("{before} Table{letter}"),
        (Some(before), None) => before.to_owned(),
        (None, _) => {
            let words = part("after").or(part("bare"))?.split_whitespace();
            let name = words.take_while(|word| !is_among(word, STOPS)).collect::<Vec<_>>().join(" ");
            let is_label = (1..3).contains(&name.len()) || name.starts_with(|c: char| c.is_ascii_digit());
            part("table").filter(|_| is_label).map_or(name.clone(), |table| format!("{table} {name}"))
        }
    };
    let to = to.trim_matches(|c: char| c.is_whitespace() || "\"“”«»'‘’*".contains(c)).to_owned();
    if to.is_empty() || is_among(&to.split(' ').next()?.to_lowercase(), VAGUE) {
        return None;
    }
    let end = named.get_match().end();
    let trailing =
        (rest[end..].starts_with(" twice") || rest[..end].ends_with(" twice")).then(|| "2".to_owned());
    let times = times(found)?.or(trailing).filter(|times| times != "1");
    let dice = found.name("dice").and_then(|written| dice::checked(written.as_str()));
    Some((opening.start..opening.end + end, Order::Link { to, times, dice }))
}

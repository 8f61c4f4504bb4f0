//! Finds the head noun of an English phrase.

use super::nouns::PLURALS;
use super::sound::is_spelt_out;
use crate::letters::{APOSTROPHES, is_all_capitals, is_capitalized, takes_endings};
use crate::lexicon::Lexicon;
use crate::phrase::Phrase;

/// Words that end the part of a phrase where its head noun is.
static COMPLEMENTS: Lexicon = Lexicon::new(
    "a about above across after against along amid among an around as at atop before behind below beneath
     beside between beyond by called de du for from her his in inside into its like named near o of on onto
     off out outside over per that the their through to toward towards under upon versus vs when where
     which who whom whose with within without worth",
);

/// Adjectives and participles that may stand between a noun and its complement, or end the phrase.
static AFTER_NOUN: Lexicon = Lexicon::new(
    "*ed !*eed !red !shed !sled !hundred !hatred !*bed barbed robbed webbed !biped !quadruped !woodshed
     !watershed !bloodshed !moped !kindred !newlywed !beloved !damned !accused !undead ablaze adrift afire
     aflame apparent asleep bent bitten blown born borne bought bound broken built caught designate drawn
     driven eaten elect emeritus errant extraordinaire fallen forgotten found frozen full given grown heavy
     held hewn hidden hung incarnate kept laureate left lit lost made martial militant palatine
     plenipotentiary presumptive ready regnant rich royal sent shut slain sold spun stolen struck stuck
     sunk sworn taken thick thrown torn worn woven written wrought",
);

/// Present participles, as opposed to nouns in -ing.
static IN_ING: Lexicon = Lexicon::new(
    "*ing !*ling !king !*ring !wing !thing !sting !sling !being !building !painting !carving !offering
     !opening !ending !viking !pudding !herring !stocking !warning !blessing !crossing !landing !drawing
     !engraving !lodging !meeting !wedding !shilling !farthing !etching !hanging !binding !morning !evening
     !sighting bearing wearing devouring pouring staring towering wandering covering crawling dangling
     howling prowling selling stealing telling travelling traveling smelling pulling calling battling
     circling crumbling falling gambling hurling juggling kneeling mumbling peddling rattling rolling
     sailing shambling smiling snarling sparkling spilling struggling stumbling swirling wailing whistling
     wrestling cowering glittering hovering muttering peering repairing roaring shivering snoring
     whispering",
);

static TAKES_OBJECT: Lexicon =
    Lexicon::new("bearing carrying containing depicting guarding holding seeking selling wearing wielding");

static TITLED_GENERAL: Lexicon = Lexicon::new(
    "attorney auditor consul governor inquisitor inspector postmaster secretary solicitor surgeon",
);

/// Adjectives that a comma may follow before the noun has come: *old, rusty sword*.
static ADJECTIVES: Lexicon = Lexicon::new(
    "*ed !*bed !*eed !*shed !*sled *ous *ful *less *ish !*fish !dish *ible *able !table !stable *ent !tent
     !serpent !agent big black bloody blue bright broken brown cold damp dark deep dirty dry dusty empty
     fat fierce fine foul gaunt gloomy golden great greasy green grey gray grim heavy hot huge hungry large
     lean little long loud low mangy muddy narrow new old pale red rich rotten rough round rusty shabby
     sharp shiny short shy slimy slow sly small smooth soft strange strong tall thick thin tiny ugly warm
     weary wet white wide wild wise wooden worn yellow young",
);

/// Compounds that take their ending last, whatever is inside them.
static FIXED_COMPOUNDS: Lexicon =
    Lexicon::new("jack-in-the-box good-for-nothing free-for-all stick-in-the-mud two-by-four");

/// Verbs that do more than lose their -s in the plural, and words in -s that are not verbs.
static VERBS: Lexicon = Lexicon::new(
    "is:are was:were has:have isn't:aren't hasn't:haven't doesn't:don't *ies:y dies:die lies:lie ties:tie
     *oes:o *sses:ss *shes:sh *ches:ch aches:ache *xes:x *zzes:zz *ss *us his its this perhaps sometimes",
);

fn of_word(word: &str) -> String {
    PLURALS.inflect(word).unwrap_or_else(|| [word, "s"].concat())
}

fn is_postposed(noun: &str, word: &str, next: &str) -> bool {
    match word {
        "general" => TITLED_GENERAL.has(noun),
        "templar" | "hospitaller" => noun == "knight",
        "set" | "cut" | "cast" | "shot" => matches!(next, "by" | "from" | "in" | "into" | "with"),
        "half" | "still" | "once" | "long" | "well" => AFTER_NOUN.has(next),
        "public" => noun == "notary",
        _ => AFTER_NOUN.has(word),
    }
}

/// *Men-at-arms*, *knights-errant*, *passers-by*, but *half-elves*.
fn of_compound(word: &str) -> String {
    if !word.contains('-') {
        return of_word(word);
    }
    let parts: Vec<&str> = word.split('-').collect();
    let last = parts.len() - 1;
    let is_preposition = |part: &str| matches!(part, "at" | "in" | "of" | "de" | "on" | "to" | "for" | "by");
    let is_man_of = parts[0] == "man" && parts[1].trim_end_matches(APOSTROPHES) == "o";
    let follows_agent = parts[last - 1].ends_with("er") && matches!(parts[last], "by" | "on" | "up" | "in");
    let is_title = matches!(parts[last], "errant" | "martial" | "elect" | "general" | "royal" | "apparent")
        && is_postposed(parts[last - 1], parts[last], "");
    let head = match (1..last).find(|&at| is_preposition(parts[at])) {
        Some(at) if !FIXED_COMPOUNDS.has(word) => at - 1,
        _ if is_man_of => 0,
        _ if follows_agent || is_title => last - 1,
        _ => last,
    };
    let plural = of_word(parts[head]);
    [&parts[..head], &[&plural], &parts[head + 1..]].concat().join("-")
}

fn head(phrase: &Phrase, first: usize) -> usize {
    let ends_at = |at: usize| {
        COMPLEMENTS.has(phrase.word(at + 1))
            || (phrase.has_comma_after(at) && !ADJECTIVES.has(phrase.word(at)))
    };
    let mut head = (first..phrase.len()).find(|&at| ends_at(at)).unwrap_or(phrase.len() - 1);
    // A participle's bare object is not the head either: "goblin carrying water".
    if let Some(at) = (first + 1..head)
        .find(|&at| TAKES_OBJECT.has(phrase.word(at)) && !ADJECTIVES.has(phrase.word(at - 1)))
    {
        return at - 1;
    }
    while head > first {
        let noun = phrase.word(head - 1);
        let word = phrase.word(head);
        let next = phrase.word(head + 1);
        let is_participle = IN_ING.has(word) && !matches!(next, "" | "of") && !ADJECTIVES.has(noun);
        let is_adverb = word.ends_with("ly") && AFTER_NOUN.has(next) && !word.ends_with("fly");
        let is_label = !takes_endings(word) || phrase.is_roman_numeral(head);
        let leaves_no_noun = head == first + 1 && ADJECTIVES.has(noun) && !is_label;
        if leaves_no_noun || !(is_participle || is_adverb || is_label || is_postposed(noun, word, next)) {
            break;
        }
        head -= 1;
    }
    head
}

fn plural_verb(verb: &str) -> Option<String> {
    VERBS.inflect(verb).or_else(|| verb.strip_suffix('s').map(str::to_owned))
}

/// The verb after *who*, *that* or *which*, when the head noun is its subject.
fn agree_verb(phrase: &mut Phrase, head: usize) {
    if matches!(phrase.word(head + 1), "who" | "that" | "which") {
        let is_adverb =
            |word: &str| matches!(word, "always" | "never" | "still" | "often") || word.ends_with("ly");
        let verb = head + 2 + usize::from(is_adverb(phrase.word(head + 2)));
        if let Some(plural) = plural_verb(phrase.word(verb)).filter(|_| !is_capitalized(phrase.written(verb)))
        {
            phrase.set(verb, plural);
        }
    }
}

pub(super) fn of_phrase(source: &str) -> String {
    if !source.is_empty() && source.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return of_word(source);
    }
    let mut phrase = Phrase::new(source);
    if phrase.len() == 0 {
        return source.to_owned();
    }
    let first = usize::from(phrase.len() > 1 && matches!(phrase.word(0), "a" | "an" | "the"));
    if first == 1 && phrase.word(0) != "the" {
        phrase.set(0, String::new());
    }
    let head = head(&phrase, first);
    let written = phrase.written(head);
    let is_die = written.starts_with(['d', 'D']) && written[1..].parse::<u32>().is_ok();
    if is_die
        || (is_spelt_out(written)
            && (is_all_capitals(written) || written.len() == 1)
            && takes_endings(written))
    {
        phrase.append(head, "s");
    } else if takes_endings(written) {
        phrase.set(head, of_compound(phrase.word(head)));
    }
    if head == first + 2
        && matches!(phrase.word(first + 1), "and" | "or")
        && !ADJECTIVES.has(phrase.word(first))
    {
        phrase.set(first, of_compound(phrase.word(first)));
    }
    agree_verb(&mut phrase, head);
    phrase.finish()
}

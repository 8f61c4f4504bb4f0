//! Dice as other tools write them, to and from the notation of Sortes.

mod words;

use words::{Comparison, Modifier, Rule};

/// A tool's dice notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    Sortes,
    Foundry,
    Roll20,
    Mythic,
    Obsidian,
}

/// A tool's dice in the notation of Sortes, or `None` when Sortes cannot roll the same.
pub(crate) fn read(text: &str, notation: Notation) -> Option<String> {
    let text = if notation == Notation::Mythic { text.to_owned() } else { without_labels(text)? };
    let dice = translate(&best_of_group(text.trim()), notation, Notation::Sortes)?;
    dice.parse::<sortes_dice::Dice>().is_ok().then_some(dice)
}

/// Dice of Sortes in a tool's notation, or `None` when that tool cannot roll the same.
pub(crate) fn write(text: &str, notation: Notation) -> Option<String> {
    text.parse::<sortes_dice::Dice>().ok()?;
    let text = text.replace('×', "*").replace('−', "-");
    let has_functions =
        ["floor", "ceil", "round", "abs", "min(", "max("].iter().any(|name| text.contains(name));
    // Only Sortes rounds a bare division, and only Mythic has faces in brackets.
    let is_rounded = ["floor(", "ceil(", "round("].iter().any(|name| text.starts_with(name))
        && text.find(')') == Some(text.len() - 1);
    let is_possible = match notation {
        Notation::Mythic => !has_functions && !text.contains('/'),
        _ => !text.contains(['[', ',']) && (is_rounded || !text.contains('/')),
    };
    is_possible.then(|| translate(&text, Notation::Sortes, notation))?
}

/// Drops labels such as the `[cold]` of `1d4[cold]`.
fn without_labels(text: &str) -> Option<String> {
    let mut parts = text.split('[');
    let first = parts.next()?.to_owned();
    parts.try_fold(first, |kept, part| Some(kept + part.split_once(']')?.1))
}

/// Writes `{2d6, 1d12}kh` as `max(2d6, 1d12)`.
fn best_of_group(text: &str) -> String {
    let group = text.strip_prefix('{').and_then(|rest| rest.split_once('}'));
    match group.filter(|(members, _)| members.contains(',')) {
        Some((members, "k" | "k1" | "kh" | "kh1")) => format!("max({members})"),
        Some((members, "kl" | "kl1")) => format!("min({members})"),
        _ => text.to_owned(),
    }
}

fn translate(text: &str, from: Notation, to: Notation) -> Option<String> {
    let text: String = text.split_whitespace().collect();
    let mut written = String::new();
    let mut rest = text.as_str();
    while let Some(character) = rest.chars().next() {
        let Some((sides, after)) = die(rest) else {
            if !character.is_ascii_alphanumeric() && !"+-*/(),".contains(character) {
                return None;
            }
            written.push(character);
            rest = &rest[1..];
            continue;
        };
        let has_count = written.ends_with(|c: char| c.is_ascii_digit() || c == ')');
        let is_sixes = sides.len() > 1 && sides.bytes().all(|digit| digit == b'6');
        let reads_digits = from == Notation::Sortes || (from == Notation::Mythic && character == 'D');
        let (modifiers, after) = modifiers(after, from)?;
        if is_sixes && !has_count && reads_digits {
            written += &digit_dice(sides, to, text.len() == sides.len() + 1)?;
            modifiers.is_empty().then_some(())?;
        } else {
            if to == Notation::Obsidian && written.ends_with(')') {
                return None;
            }
            let sides = if sides == "%" { "100" } else { sides };
            written += &format!("{}d{}", if has_count { "" } else { "1" }, sides.to_uppercase());
            written += &write_modifiers(modifiers, sides, to)?;
        }
        rest = after;
    }
    Some(written)
}

/// The sides of the die that a text starts with, and what follows them.
fn die(text: &str) -> Option<(&str, &str)> {
    let rest = text.strip_prefix(['d', 'D'])?;
    let length = match rest.chars().next()? {
        '%' | 'F' | 'f' => 1,
        '[' => rest.find(']')? + 1,
        _ => rest.bytes().take_while(u8::is_ascii_digit).count(),
    };
    (length > 0).then(|| rest.split_at(length))
}

fn digit_dice(sixes: &str, to: Notation, is_alone: bool) -> Option<String> {
    match to {
        Notation::Sortes => Some(format!("d{sixes}")),
        Notation::Mythic => (sixes == "66").then(|| "D66".to_owned()),
        _ => {
            let tens = (1..sixes.len()).rev().map(|place| format!("1d6*1{}+", "0".repeat(place)));
            let sum = tens.collect::<String>() + "1d6";
            Some(if is_alone { sum } else { format!("({sum})") })
        }
    }
}

/// The modifiers that a text starts with, in the order that Sortes applies them, and what follows them.
fn modifiers(mut text: &str, from: Notation) -> Option<(Vec<Modifier>, &str)> {
    let mut found = Vec::new();
    while let Some((modifier, rest)) = words::read(text, from) {
        if modifier.rule == Rule::Unknown {
            return None;
        }
        found.extend((modifier.rule != Rule::Display).then_some(modifier));
        text = rest;
    }
    let is_in_order = found.is_sorted_by_key(|modifier| modifier.rule.rank());
    if !is_in_order && matches!(from, Notation::Foundry | Notation::Mythic) {
        return None;
    }
    found.sort_by_key(|modifier| modifier.rule.rank());
    // A letter here starts a modifier that is not known.
    (!text.starts_with(|c: char| c.is_alphanumeric())).then_some((found, text))
}

fn write_modifiers(mut modifiers: Vec<Modifier>, sides: &str, to: Notation) -> Option<String> {
    // rpg-dice-roller clamps, explodes and rerolls in the opposite order, and keeps only one reroll.
    if to == Notation::Obsidian && modifiers.iter().filter(|modifier| modifier.rule.rank() < 3).count() > 1 {
        return None;
    }
    // A count that follows a bare `!` would be read as its target.
    if let [.., explosion, Modifier { rule: Rule::Count, .. }]
    | [.., explosion, Modifier { rule: Rule::Count, .. }, _] = &mut modifiers[..]
        && explosion.rule.rank() == Rule::Explode.rank()
        && explosion.number.is_none()
    {
        (explosion.comparison, explosion.number) = (Comparison::AtLeast, Some(sides.parse().ok()?));
    }
    modifiers.iter().map(|modifier| words::write(modifier, to)).collect()
}

#[cfg(test)]
mod tests {
    use super::Notation::{Foundry, Mythic, Obsidian, Roll20};
    use super::*;

    #[test]
    fn reads_each_tools_dice() {
        for (notation, theirs, ours) in [
            (Foundry, "d20", "1d20"),
            (Foundry, "2d6 + 1d4[cold]", "2d6+1d4"),
            (Foundry, "d66", "1d66"),
            (Foundry, "1d6x", "1d6!"),
            (Foundry, "1d10x10", "1d10!10"),
            (Foundry, "2d6r<3", "2d6ro<3"),
            (Foundry, "2d6rr", "2d6r1"),
            (Foundry, "5d6cs>=4df=1", "5d6>=4f1"),
            (Foundry, "5d6xcs>4", "5d6!>=6>4"),
            (Foundry, "4d6d1", "4d6dl1"),
            (Foundry, "{2d6, 1d12}kh", "max(2d6,1d12)"),
            (Foundry, "floor(1d6/2)", "floor(1d6/2)"),
            (Roll20, "5d6>4", "5d6>=4"),
            (Roll20, "2d6r<2", "2d6r<=2"),
            (Roll20, "1d20cs>19", "1d20"),
            (Roll20, "4dF", "4dF"),
            (Mythic, "D66", "d66"),
            (Mythic, "d66", "1d66"),
            (Mythic, "4d6-L", "4d6dl1"),
            (Mythic, "2d6-1", "2d6-1"),
            (Mythic, "3d6C<2", "3d6min2"),
            (Mythic, "5d6#>=5", "5d6>=5"),
            (Mythic, "2d[1,3,-5]", "2d[1,3,-5]"),
        ] {
            assert_eq!(read(theirs, notation).as_deref(), Some(ours), "{theirs}");
        }
    }

    #[test]
    fn refuses_what_would_roll_otherwise() {
        for theirs in ["1d20+@prof", "4d6kh3x", "1d6xo", "2d6r2<3", "3d6cf1", "3d6even", "", "é", "1d4[cold"]
        {
            assert_eq!(read(theirs, Foundry), None, "{theirs}");
        }
        for (notation, ours) in
            [(Foundry, "1d6!!"), (Foundry, "1d6/2"), (Roll20, "2d6min2"), (Mythic, "1d6/2")]
        {
            assert_eq!(write(ours, notation), None, "{ours}");
        }
    }

    #[test]
    fn writes_each_tools_dice() {
        for (notation, ours, theirs) in [
            (Foundry, "d%", "1d100"),
            (Foundry, "d66", "1d6*10+1d6"),
            (Foundry, "2 × d66", "2*(1d6*10+1d6)"),
            (Foundry, "4d6kh3!", "4d6xkh3"),
            (Foundry, "2d6r1", "2d6rr1"),
            (Foundry, "5d6>=4f1", "5d6cs>=4df1"),
            (Roll20, "5d6>4", "5d6>5"),
            (Roll20, "2D6ro<3", "2d6ro<2"),
            (Mythic, "d66", "D66"),
            (Mythic, "4d6dl", "4d6-L1"),
            (Obsidian, "2d20kh", "2d20kh1"),
            (Obsidian, "2d6r2", "2d6r=2"),
        ] {
            assert_eq!(write(ours, notation).as_deref(), Some(theirs), "{ours}");
        }
    }
}

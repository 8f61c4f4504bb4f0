//! Rolls an extract beside the catalog that it comes from, before anyone else is given it.

use sortes::{Catalog, Code, Diagnostic, Draw, Error, Extract, Target};

const SEEDS: u32 = 25;
/// A secret may steer only a rare branch, so each seed gives players this many results.
const RESULTS_FOR_PLAYERS: u64 = 4;

/// Gives the extract as the page will have it, unless a roll there differs.
///
/// This is what catches a name that a template computes in a way that the extract could not foresee.
pub(crate) fn run(catalog: &Catalog, targets: &[Target], extract: &str) -> Result<Catalog, Error> {
    let extract: Extract = serde_json::from_str(extract).expect("an extract reads its own JSON");
    let (extracted, own_targets) = extract.compile()?;
    for (target, own_target) in targets.iter().zip(&own_targets) {
        for draw in draws(catalog, target) {
            match (catalog.draw(target, &draw), extracted.draw(own_target, &draw)) {
                (Ok(here), Ok(there)) if here.results() == there.results() => {}
                (Err(_), Err(_)) => {}
                (Err(error), Ok(_)) => return Err(error),
                (Ok(_), _) => {
                    let message =
                        format!("\"{target}\" computes the name of a table that a page cannot foresee");
                    let hint = "start that name with a text, as in pick('beast.' ~ kind)";
                    return Err(Diagnostic::error(Code::CannotPublish, message).with_hint(hint).into());
                }
            }
        }
    }
    Ok(extracted)
}

/// The same for an extract whose secrets have lost their texts, which a condition or a name may have needed.
pub(crate) fn run_for_players(
    catalog: &Catalog,
    targets: &[Target],
    extract: &str,
) -> Result<Catalog, Error> {
    let refusal = |target: &Target| {
        let message = format!(
            "\"{target}\" needs the text of a secret to give what players see, so a page would hold it"
        );
        let hint = "let a tag of the secret's entry make the choice, as in where: {kind: truth.tags.kind}";
        Error::from(Diagnostic::error(Code::CannotKeepSecret, message).with_hint(hint))
    };
    let extract: Extract = serde_json::from_str(extract).expect("an extract reads its own JSON");
    let (extracted, own_targets) = extract.compile().map_err(|_| refusal(&targets[0]))?;
    for (target, own_target) in targets.iter().zip(&own_targets) {
        for draw in longer_draws(catalog, target).map(|draw| draw.players(true)) {
            match (catalog.draw(target, &draw), extracted.draw(own_target, &draw)) {
                (Ok(here), Ok(there)) if here.results() == there.results() => {}
                (Err(error), _) if catalog.draw(target, &draw.players(false)).is_ok() => return Err(error),
                (Err(_), _) => {}
                (Ok(_), _) => return Err(refusal(target)),
            }
        }
    }
    Ok(extracted)
}

pub(crate) fn longer_draws(catalog: &Catalog, target: &Target) -> impl Iterator<Item = Draw> + use<> {
    let draws = draws(catalog, target).into_iter();
    // A small deck runs out in a longer draw.
    draws.flat_map(|draw| [draw.clone(), draw.skip(1).count(RESULTS_FOR_PLAYERS)])
}

/// Some seeds, and each choice of each menu.
fn draws(catalog: &Catalog, target: &Target) -> Vec<Draw> {
    let mut draws: Vec<Draw> = (0..SEEDS).map(|seed| Draw::new().seed(seed.to_string())).collect();
    for value in catalog.item(target).map(|item| item.state()).unwrap_or_default() {
        draws.extend(value.choices.iter().map(|choice| Draw::new().seed(choice).state(&value.name, choice)));
    }
    draws
}

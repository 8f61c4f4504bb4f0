//! Rolls an extract beside the catalog that it comes from, before anyone else is given it.

use sortes::{Catalog, Code, Diagnostic, Draw, Error, Extract, Target};

const SEEDS: u32 = 25;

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

/// Some seeds, and each choice of each menu.
fn draws(catalog: &Catalog, target: &Target) -> Vec<Draw> {
    let mut draws: Vec<Draw> = (0..SEEDS).map(|seed| Draw::new().seed(seed.to_string())).collect();
    for value in catalog.item(target).map(|item| item.state()).unwrap_or_default() {
        draws.extend(value.choices.iter().map(|choice| Draw::new().seed(choice).state(&value.name, choice)));
    }
    draws
}

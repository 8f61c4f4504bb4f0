//! The roll that makes a character.

use sortes::{Definition, Target};

use super::{Play, Roll};

/// The generator of characters.
pub const CHARACTER: &str = "table.character";
const ASSIGN_BEST: &str = "assign_best";

/// Where a new character's best score goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scores {
    /// Where it was rolled.
    InOrder,
    /// To the class's main ability.
    BestToMainAbility,
}

impl Play<'_> {
    /// The roll for a new character.
    pub fn character(self, scores: Scores) -> Roll {
        let roll = Roll::new(CHARACTER);
        match scores {
            Scores::BestToMainAbility => roll.state(ASSIGN_BEST, "yes"),
            // A journal would carry the last character's choice over.
            Scores::InOrder if self.journal.is_some() && self.offers_assign_best() => {
                roll.state(ASSIGN_BEST, "no")
            }
            Scores::InOrder => roll,
        }
    }

    /// A user's copy of the generator may have dropped that state.
    fn offers_assign_best(self) -> bool {
        let definition =
            self.tables.catalog().item(Target::generator(CHARACTER)).map(|item| item.definition());
        matches!(definition, Ok(Definition::Generator(generator))
            if generator.state.iter().any(|declared| *declared.name == *ASSIGN_BEST))
    }
}

//! The explanation of a result that has secrets.
//!
//! The steps that a secret took are never recorded. But a variable with no mark may have been picked only for a secret
//! to print it, so a step is told only if players can read what came of it in their result.

use std::collections::HashSet;

use super::Audience;
use crate::eval::Machine;
use crate::eval::chance::Chance;
use crate::outcome::{Rolled, Step, StepKind};

/// In lower case. Words are compared, and not texts, because a layout may have wrapped or capitalised those.
fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
}

/// The words of a result.
struct Vocabulary {
    shown: HashSet<String>,
    hidden: HashSet<String>,
}

impl Vocabulary {
    fn allows(&self, text: &str) -> bool {
        // A long text was cut, perhaps inside a word.
        let text = text.strip_suffix('…').map_or(text, |cut| cut.trim_end_matches(char::is_alphanumeric));
        let is_within = |known: &HashSet<String>| words(text).all(|word| known.contains(&word));
        is_within(&self.shown) && !is_within(&self.hidden)
    }
}

impl<'c, C: Chance> Machine<'c, C> {
    /// The steps that may be told beside the players' form of a result.
    pub(crate) fn steps_for_players(&self, steps: Vec<Step>, rolled: &Rolled, text: &str) -> Vec<Step> {
        let Some(secrets) = self.secrets.as_ref().filter(|secrets| secrets.is_met && !steps.is_empty())
        else {
            return steps;
        };
        let mut vocabulary = Vocabulary {
            shown: words(text).chain(words(&rolled.inline())).collect(),
            hidden: HashSet::new(),
        };
        for held in secrets.held.iter().filter(|held| held.shown.is_none()) {
            vocabulary.hidden.extend(words(&held.whole.text()));
        }
        self.allowed_steps(steps, None, &vocabulary)
    }

    /// `row` is the total that gave the entry which these steps are inside.
    fn allowed_steps(&self, steps: Vec<Step>, row: Option<i64>, vocabulary: &Vocabulary) -> Vec<Step> {
        let mut allowed = Vec::new();
        for (index, step) in steps.into_iter().enumerate() {
            let text = self.text_for(Audience::Players, step.text()).unwrap_or_default();
            let (step, inner) = step.retold(&text);
            let own_row = step.roll().filter(|_| step.kind() == StepKind::Pick);
            let step = step.with_steps(self.allowed_steps(inner, own_row, vocabulary));
            let is_allowed = match (step.kind(), step.roll()) {
                (StepKind::Template, _) => true,
                (StepKind::Dice, Some(total)) => {
                    (index == 0 && row == Some(total)) || vocabulary.allows(&total.to_string())
                }
                _ if text.is_empty() => !step.steps().is_empty(),
                _ => vocabulary.allows(&text),
            };
            if is_allowed {
                allowed.push(step);
            }
        }
        allowed
    }
}

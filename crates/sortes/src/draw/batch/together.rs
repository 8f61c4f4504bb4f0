//! One result of several targets.

use super::Batch;
use crate::catalog::Found;
use crate::diagnostic::{Evaluated, limit_errors};
use crate::draw::parts::Part;
use crate::draw::plan::RawOutcome;
use crate::eval::tables::rows::Series;
use crate::eval::vm::generate::LayoutUse;
use crate::outcome::tree::Columns;
use crate::outcome::{Fields, Rolled, RolledEntry};
use crate::program::Id;

impl<'c> Batch<'c> {
    /// The parts share one stream and one allowance of steps, as the fields of a generator do.
    #[inline(never)]
    pub(super) fn draw_together(&mut self) -> Evaluated<RawOutcome<'c>> {
        self.machine.start_result();
        let parts = std::mem::take(&mut self.plan.parts);
        let drawn = self.draw_parts(&parts);
        self.plan.parts = parts;
        let (rolled, text) = drawn?;
        self.machine.out = text;
        Ok(RawOutcome::Parts(Box::new(rolled)))
    }

    /// A secret part is drawn for players too, so that the next takes the same dice.
    fn draw_shown_part(&mut self, part: &Part<'c>) -> Evaluated<Option<(Rolled, String)>> {
        let secret = self.machine.begin_secret_if(part.is_secret, 0);
        let drawn = self.draw_part(part)?;
        self.machine.end_secret(secret, &mut []);
        Ok(Some(drawn).filter(|_| !part.is_secret || self.machine.secrets.is_none()))
    }

    fn draw_parts(&mut self, parts: &[Part<'c>]) -> Evaluated<(Rolled, String)> {
        let Some(grid) = self.plan.grid else {
            let mut fields = Fields::default();
            let mut lines = Vec::new();
            for part in parts {
                let Some((rolled, text)) = self.draw_shown_part(part)? else { continue };
                fields.insert(&part.name, rolled);
                lines.push(labelled(&part.name, &text));
            }
            return Ok((Rolled::Fields(fields), lines.join("\n")));
        };
        let mut cells = Vec::new();
        let mut bytes = 0;
        for _ in 0..grid.cell_count() {
            let mut fields = Fields::default();
            for part in parts {
                let Some((_, text)) = self.draw_shown_part(part)? else { continue };
                bytes += text.len() as u64;
                limit_errors::check_bytes(bytes, &self.program().limits)?;
                fields.insert(&part.name, Rolled::Text(text));
            }
            cells.push(Rolled::Fields(fields));
        }
        let map = Rolled::Map(grid.filled(cells));
        let text = map.to_string();
        Ok((map, text))
    }

    fn draw_part(&mut self, part: &Part<'c>) -> Evaluated<(Rolled, String)> {
        match &part.pinned {
            Some(text) => Ok((Rolled::Text(text.clone()), text.clone())),
            None => self.draw_unpinned(part),
        }
    }

    pub(in crate::draw) fn draw_unpinned(&mut self, part: &Part<'c>) -> Evaluated<(Rolled, String)> {
        let plan = &part.plan;
        self.machine.start_part();
        self.machine.chance.keeps_rolls =
            self.machine.trace.is_some() || matches!(plan.target, Found::Dice(..));
        let state = &mut self.state[part.state.clone()];
        let outcome =
            plan.draw_started(&mut self.machine, state, &mut Series::default(), LayoutUse::Print)?;
        let outcome = match (outcome, &plan.target) {
            (None, Found::Definition(Id::List(list))) => return Err(self.program().lists[*list].none_left()),
            (outcome, _) => outcome.unwrap_or(RawOutcome::Text),
        };
        let rolled = self.rolled_by(plan, &outcome);
        let mut text = String::new();
        match &outcome {
            // The part's name is printed before it, so the table's own would say it twice.
            RawOutcome::Tree(tree) if self.plan.grid.is_some() || is_one_line(&rolled) => {
                tree.write_inline(Columns::All, &mut text);
            }
            _ => self.write_by(plan, &outcome, Some(&rolled), &mut text),
        }
        Ok((rolled, text))
    }
}

pub(in crate::draw) fn is_one_line(rolled: &Rolled) -> bool {
    let is_plain = |entry: &RolledEntry| entry.description.is_none();
    rolled.as_table().is_some_and(|table| table.links.is_empty() && table.entries.iter().all(is_plain))
}

/// A part's text after its name, or under it if it takes several lines.
pub(in crate::draw) fn labelled(name: &str, text: &str) -> String {
    if !text.contains('\n') {
        return format!("{name}: {text}").trim_end().to_owned();
    }
    let indented =
        text.lines().map(|line| if line.is_empty() { "\n".to_owned() } else { format!("\n  {line}") });
    format!("{name}:{}", indented.collect::<String>())
}

//! A table's result, for each audience.

use super::Audience;
use crate::diagnostic::Evaluated;
use crate::eval::Machine;
use crate::eval::chance::Chance;
use crate::outcome::tree::{Columns, Line, Tree};
use crate::text::tidied;
use crate::value::Value;

impl<'c, C: Chance> Machine<'c, C> {
    /// A tree without stand-ins. That of players has no secret entry, and nothing that a secret led to.
    pub(crate) fn tree_for(&self, audience: Audience, tree: &Tree<'c>) -> Evaluated<Tree<'c>> {
        let sees_all = audience == Audience::GameMaster;
        let (mut lines, mut links) = (Vec::new(), Vec::new());
        for line in tree.lines.iter().filter(|line| sees_all || !is_secret(line)) {
            lines.push(self.line_for(audience, line)?);
        }
        for link in tree.links.iter().filter(|link| sees_all || !link.is_secret) {
            let link = self.tree_for(audience, link)?;
            if !link.lines.is_empty() || !link.links.is_empty() {
                links.push(link);
            }
        }
        Ok(Tree { name: tree.name.clone(), title: tree.title, lines, links, is_secret: false })
    }

    fn line_for(&self, audience: Audience, line: &Line<'c>) -> Evaluated<Line<'c>> {
        let text = self.text_for(audience, &line.text)?;
        if let Some(value) = &line.value {
            let layout = if line.has_layout { text.trim_end_matches('\n') } else { "" };
            let value = self.value_for(audience, value)?.unwrap_or_default();
            let made = Line::made(&value, layout.to_owned());
            // A layout that is all secret is not replaced by a list of the fields.
            return Ok(if line.has_layout { Line { text: layout.to_owned(), ..made } } else { made });
        }
        let text = if text == line.text { text } else { tidied(&text).into_owned() };
        Ok(Line { text, value: None, is_for_players: audience == Audience::Players, ..*line })
    }

    /// What `generate` prints for a list or table.
    #[cold]
    pub(crate) fn print_tree_with_secrets(&mut self, tree: &Tree<'c>) -> Evaluated<()> {
        let (mut whole, mut shown) = (String::new(), String::new());
        self.tree_for(Audience::GameMaster, tree)?.write_inline(Columns::All, &mut whole);
        self.tree_for(Audience::Players, tree)?.write_inline(Columns::All, &mut shown);
        let value = self.in_two_forms(whole.into(), Some(shown.into()))?;
        self.print(&value)
    }

    /// What `follow` gives.
    #[inline(never)]
    pub(crate) fn guarded_inline(&mut self, tree: &Tree<'c>, field: &Value<'c>) -> Evaluated<Value<'c>> {
        if self.secrets.is_none() {
            return tree.inline(field, self.program);
        }
        let whole = self.tree_for(Audience::GameMaster, tree)?.inline(field, self.program)?;
        let is_hidden = !field.is_absent() && tree.lines.first().is_some_and(is_secret);
        let shown = self.tree_for(Audience::Players, tree)?.inline(field, self.program);
        self.in_two_forms(whole, shown.ok().filter(|_| !is_hidden))
    }

    fn in_two_forms(&mut self, whole: Value<'c>, shown: Option<Value<'c>>) -> Evaluated<Value<'c>> {
        if shown.as_ref().is_some_and(|shown| shown.text() == whole.text()) {
            return Ok(whole);
        }
        self.stand_in(whole, shown)
    }
}

fn is_secret(line: &Line<'_>) -> bool {
    line.entry.is_some_and(|entry| entry.details().is_secret)
}

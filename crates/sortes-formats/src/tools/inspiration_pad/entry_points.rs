//! What a user rolls. A table that needs the file's prompts or variables gets a generator in front of it, which sets
//! them once; calls between tables go past that.

use sortes::Error;
use sortes::definition::{Piece, StateValue, Text, name_from};
use sortes::sorting::SharedSort;

use super::content::template;
use super::library::{Origin, TableId};
use super::lines::{Kind, Prompt};
use super::scan::is_variable;
use super::translator::{Access, Place, Translator, first_that_holds, generate, print};

impl Translator<'_> {
    /// Whether a table, rolled by a user, does more than it does when another table calls it.
    pub fn needs_entry_point(&self, id: TableId) -> bool {
        let main = &self.library.main;
        let table = &self.library.tables[id];
        let sets_variables = !main.prompts.is_empty() || !self.library.setup.is_empty();
        let has_code = !table.written.setup.is_empty()
            || table.written.roll.as_ref().is_some_and(|roll| roll.parse::<sortes::Dice>().is_err())
            || table.written.items.iter().chain(&table.written.default).any(|item| item.contains(['[', '{']));
        (sets_variables && has_code)
            || (id == 0 && (main.header.is_some() || main.footer.is_some()))
            || (table.rows.kind == Kind::Dictionary && !table.rows.rows.is_empty())
    }

    pub fn add_entry_point(&mut self, id: TableId, name: &str) -> Result<(), Error> {
        let library = self.library;
        let table = &library.tables[id];
        self.place = Place::default();
        let mut body = String::new();
        let state = prompts_as_state(&library.main.prompts);
        for (number, (prompt, value)) in (1..).zip(library.main.prompts.iter().zip(&state)) {
            let answer = format!("state.{}", value.name);
            body += &print(&self.store(&format!("prompt{number}"), &answer));
            if is_variable(&prompt.label) {
                body += &print(&self.store(&prompt.label, &answer));
            }
        }
        if !library.setup.is_empty() {
            if !self.shared.contains_key("start") {
                let setup = self.setup(library.setup.iter().map(|(setup, origin)| (setup, *origin)))?;
                self.add_shared("start", |_| setup);
            }
            body += &print(&generate(&self.shared["start"], &[]));
        }

        self.go_to(&table.written.name, table.origin);
        if let Some(header) = library.main.header.as_ref().filter(|_| id == 0) {
            body += &self.margin(&format!("{header}\\n"), table.origin)?;
        }
        body += &if table.rows.kind == Kind::Dictionary && !table.rows.rows.is_empty() {
            self.any_word(id)
        } else {
            print(&generate(&self.callee(id, Access::Roll), &[]))
        };
        if let Some(footer) = library.main.footer.as_ref().filter(|_| id == 0) {
            body += &self.margin(&format!("\\n{footer}"), table.origin)?;
        }
        self.add_generator(name, vec![body]);
        if let Some(generator) = self.document.generators.last_mut() {
            generator.state = state;
        }
        Ok(())
    }

    /// The template for a header or a footer.
    fn margin(&mut self, text: &str, origin: Origin) -> Result<String, Error> {
        self.place.origin = origin;
        Ok(print(&self.expression_of(text)?))
    }

    /// A dictionary that a user rolls is a deck of cards: it gives any key, with its text.
    fn any_word(&mut self, id: TableId) -> String {
        let keys = Piece::quote(&self.keys(id));
        let text = generate(&self.callee(id, Access::ByKey), &[("key", "word")]);
        format!(
            "{{% set word = pick({keys}) %}}{{% set text = {text} %}}{{{{ word }}}}{{{{ text is empty ? '' : ': ' ~ text }}}}"
        )
    }

    /// Adds, for each variable that has a `Define:`, the generator that expands its texts.
    pub fn add_expanders(&mut self) -> Result<(), Error> {
        let mut expanders: Vec<_> = self.defines.values().cloned().collect();
        expanders.shared_sort_by(|(one, _), (other, _)| one.cmp(other));
        self.place = Place::default();
        for (name, texts) in expanders {
            let mut cases = Vec::new();
            for (which, (text, origin)) in texts.into_iter().enumerate() {
                self.go_to(text, origin);
                cases.push((format!("which == {which}"), template(&self.content(text)?)));
            }
            self.add_generator(&name, vec![first_that_holds(&cases, "")]);
        }
        Ok(())
    }
}

/// A value of state for each prompt, named after its label if that can be a name.
fn prompts_as_state(prompts: &[Prompt]) -> Vec<StateValue> {
    let mut state: Vec<StateValue> = Vec::new();
    for (number, prompt) in (1..).zip(prompts) {
        let from_label = name_from(&prompt.label).replace('-', "_");
        let is_free =
            |name: &String| is_variable(name) && state.iter().all(|other| other.name.value != *name);
        let has_label = prompt.label.contains(char::is_alphanumeric);
        let name = [prompt.label.value.clone(), from_label].into_iter().find(is_free).filter(|_| has_label);
        let name = name.unwrap_or_else(|| format!("prompt{number}"));

        let is_default = |option: &&String| option.to_lowercase() == prompt.default.to_lowercase();
        let start = match prompt.options.iter().find(is_default) {
            None if prompt.default.is_empty() => prompt.options.first().unwrap_or(&prompt.default),
            option => option.unwrap_or(&prompt.default),
        };
        let span = prompt.label.span.unwrap_or_default();
        let mut value =
            StateValue::new(Text::at(name, span), Text::at(Piece::Text(start.clone()).to_string(), span));
        value.choices.clone_from(&prompt.options);
        if !value.choices.is_empty() && !value.choices.contains(start) {
            value.choices.insert(0, start.clone());
        }
        state.push(value);
    }
    state
}

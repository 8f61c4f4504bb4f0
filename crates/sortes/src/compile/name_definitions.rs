//! Gives each definition its full name and its index.

use std::collections::HashMap;

use super::Compiler;
use crate::definition::{Text, is_name, name_from};
use crate::diagnostic::{Code, Diagnostic};
use crate::program::names::{Home, Known};
use crate::program::{Header, Id};

impl Compiler<'_> {
    pub(super) fn name_definitions(&mut self) {
        let mut folders = HashMap::new();
        for unit in self.units {
            let folder =
                unit.document.source.name().rsplit_once(['/', '\\']).map_or("", |(folder, _)| folder);
            let fresh = folders.len();
            let folder = *folders.entry(folder).or_insert(fresh);
            self.program.names.homes.push(Home { scopes: unit.scopes.clone(), folder });
        }
        let mut written = Vec::new();
        for unit in 0..self.units.len() {
            self.unit = unit;
            for list in &self.document().lists {
                self.define(
                    Id::List(written.len()),
                    &list.name,
                    None,
                    list.title.iter().cloned().collect(),
                    &written,
                );
                written.push((unit, &list.name));
            }
            for table in &self.document().tables {
                let translated =
                    table.translations.iter().filter_map(|t| t.text.as_ref().map(Text::to_string));
                let titles = table.title.iter().cloned().chain(translated).collect();
                self.define(Id::List(written.len()), &table.name, table.id.clone(), titles, &written);
                written.push((unit, &table.name));
            }
        }
        written.clear();
        for unit in 0..self.units.len() {
            self.unit = unit;
            for generator in &self.document().generators {
                let titles = generator.title.iter().cloned().collect();
                self.define(Id::Generator(written.len()), &generator.name, None, titles, &written);
                written.push((unit, &generator.name));
            }
        }
    }

    pub(super) fn header(
        &self,
        name: &str,
        position: usize,
        title: Option<&str>,
        description: Option<&str>,
    ) -> Header {
        let (title, description) = (title.map(str::to_owned), description.map(str::to_owned));
        Header {
            name: self.full_name(name),
            title,
            description,
            unit: self.unit,
            position,
            ..Header::default()
        }
    }

    fn full_name(&self, name: &str) -> String {
        self.units[self.unit]
            .scopes
            .first()
            .map_or_else(|| name.to_owned(), |scope| format!("{scope}.{name}"))
    }

    /// `earlier` holds the unit and the name of each definition of this namespace so far.
    fn define(
        &mut self,
        id: Id,
        name: &Text,
        foreign_id: Option<String>,
        titles: Vec<String>,
        earlier: &[(usize, &Text)],
    ) {
        if !is_name(name) {
            let fit: Vec<String> = name.split('.').filter(|part| !part.is_empty()).map(name_from).collect();
            let fit = if fit.is_empty() { name_from("") } else { fit.join(".") };
            let hint =
                format!("a name is letters, digits, `_` and `-`, in parts joined by dots: write \"{fit}\"");
            self.report(
                Diagnostic::error(Code::BadName, format!("\"{name}\" is not a name")).with_hint(hint),
                name.span,
            );
        }
        let full = self.full_name(name);
        let names = &mut self.program.names;
        names.known.push(Known { id, unit: self.unit, name: full.clone(), foreign_id, titles });
        let namespace = if matches!(id, Id::List(_)) { &mut names.lists } else { &mut names.generators };
        let first = *namespace.entry(full.clone()).or_insert(earlier.len());
        if let Some(&(unit, first)) = earlier.get(first) {
            let problem = Diagnostic::error(Code::DuplicateName, format!("\"{full}\" is defined twice"))
                .at(&self.document().source, name.span)
                .also_at("first defined here", &self.units[unit].document.source, first.span)
                .with_hint("rename one of them, or put its folder in a pack");
            // Between two files neither is at fault, so neither is left out.
            self.errors.push(((unit == self.unit).then_some(unit), problem));
        }
    }
}

//! Compiles the entries, weights and tags of lists and tables.

use std::collections::BTreeMap;

use super::{Compiler, closest_language};
use crate::definition::{self, Credit, Text, Translation};
use crate::diagnostic::{Code, Diagnostic};
use crate::program::Header;
use crate::program::list::{Details, Entry, List, Pool, Tag};

impl Compiler<'_> {
    pub(super) fn compile_lists(&mut self) {
        for document_id in 0..self.documents.len() {
            self.document_id = document_id;
            self.allowance = Default::default();
            for (position, written) in self.document().lists.iter().enumerate() {
                let header = self.header(
                    &written.name,
                    position,
                    written.title.as_deref(),
                    written.description.as_deref(),
                );
                let mut list = self.list(header, &written.name, &written.entries, &written.credit);
                mark_secrets(&mut list, &written.entries, &written.secret_columns);
                list.markov = written.markov;
                if written.markov.is_some() && list.has_secret_entries {
                    let message = "a list that invents words cannot keep an entry or a column secret";
                    let problem = Diagnostic::error(Code::CannotKeepSecret, message)
                        .with_hint("mark the field that picks from it instead");
                    self.report(problem, written.name.span);
                }
                if written.markov.is_some_and(|m| !(1..=6).contains(&m.order) || m.min_length > m.max_length)
                {
                    let problem =
                        Diagnostic::error(Code::BadMarkov, "no word can be invented with these settings")
                            .with_hint("`order` is 1 to 6, and `min_length` is at most `max_length`");
                    self.report(problem, written.name.span);
                }
                self.program.lists.push(list);
            }
            for (position, written) in self.document().tables.iter().enumerate() {
                let translation = self.translation(&written.translations);
                let title = translation.and_then(|t| t.text.as_deref()).or(written.title.as_deref());
                let description =
                    translation.and_then(|t| t.description.as_deref()).or(written.description.as_deref());
                let header = self.header(&written.name, position, title, description);
                let mut list = self.list(header, &written.name, &written.entries, &written.credit);
                mark_secrets(&mut list, &written.entries, &written.secret_columns);
                list.table = self.table(written).map(Box::new);
                self.program.lists.push(list);
            }
        }
    }

    pub(super) fn translation<'t>(&self, translations: &'t [Translation]) -> Option<&'t Translation> {
        closest_language(self.settings.language.as_deref()?, translations, |translation| {
            &translation.language
        })
    }

    fn list(&mut self, header: Header, name: &Text, written: &[definition::Entry], credit: &Credit) -> List {
        let list = self.program.lists.len() as u32;
        let list_credit = self.credit(credit);
        let entries =
            (0..).zip(written).map(|(index, entry)| self.entry(entry, list, index, list_credit)).collect();
        let weight = |index: u32| written[index as usize].weight.unwrap_or(1);
        let active: Vec<u32> =
            (0..).zip(written).filter(|(_, entry)| entry.is_active()).map(|(at, _)| at).collect();
        let all = Pool::new(active, weight);
        if all.members.is_empty() {
            let hint = if written.is_empty() {
                "give it entries"
            } else {
                "give one of its entries a weight above 0"
            };
            let problem = Diagnostic::error(Code::EmptyList, format!("no entry of \"{name}\" can come out"));
            self.report(problem.with_hint(hint), name.span);
        }
        self.refuse_heavy_weights(all.weights.total(), name);
        List {
            header,
            entries,
            all,
            tags: tags(written, weight),
            markov: None,
            table: None,
            error: None,
            has_secret_entries: false,
            lazy: Default::default(),
        }
    }

    pub(super) fn refuse_heavy_weights(&mut self, total: u64, name: &Text) {
        if total >= i64::MAX as u64 {
            let problem =
                Diagnostic::error(Code::BadWeight, format!("the weights of \"{name}\" add up to too much"));
            self.report(problem.with_hint("divide them all by the same number"), name.span);
        }
    }

    fn entry(
        &mut self,
        written: &definition::Entry,
        list: u32,
        index: u32,
        list_credit: Option<u32>,
    ) -> Entry {
        let translation = self.translation(&written.translations);
        let description =
            translation.and_then(|t| t.description.clone()).or_else(|| written.description.clone());
        let is_bare = written.fields.is_empty()
            && written.tags.is_empty()
            && description.is_none()
            && written.again == 0;
        let details = || Details {
            fields: written.fields.clone(),
            tags: written.tags.clone(),
            description,
            again: written.again,
            distinct: written.distinct,
            ..Details::default()
        };
        Entry {
            text: translation.and_then(|t| t.text.as_deref()).unwrap_or(&written.text).into(),
            list,
            index,
            footnote: self.credit(&written.credit).or(list_credit),
            details: (!is_bare).then(details).map(Box::new),
        }
    }
}

fn mark_secrets(list: &mut List, written: &[definition::Entry], secret_columns: &[String]) {
    for (entry, written) in list.entries.iter_mut().zip(written) {
        if written.secret || !secret_columns.is_empty() {
            let names = written.fields.iter().map(|(name, _)| name);
            let details = entry.details.get_or_insert_default();
            details.is_secret = written.secret;
            details.secret_fields = names.filter(|name| secret_columns.contains(name)).cloned().collect();
            list.has_secret_entries = true;
        }
    }
}

fn tags(entries: &[definition::Entry], weight: impl Fn(u32) -> u64 + Copy) -> BTreeMap<String, Tag> {
    let mut members: BTreeMap<&str, BTreeMap<&str, Vec<u32>>> = BTreeMap::new();
    for (index, entry) in (0..).zip(entries) {
        for (name, values) in &entry.tags {
            let by_value = members.entry(name).or_default();
            for value in values {
                let members = by_value.entry(value).or_default();
                if entry.is_active() && members.last() != Some(&index) {
                    members.push(index);
                }
            }
        }
    }
    let tag = |by_value: BTreeMap<&str, Vec<u32>>| Tag {
        values: by_value
            .into_iter()
            .map(|(value, members)| (value.to_owned(), Pool::new(members, weight)))
            .collect(),
    };
    members.into_iter().map(|(name, by_value)| (name.to_owned(), tag(by_value))).collect()
}

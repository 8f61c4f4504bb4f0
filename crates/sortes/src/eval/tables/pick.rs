//! `pick`: entries by weight, through a tag filter, without some texts.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::OnceLock;

use crate::definition::{Lookup, PLAIN_TAG};
use crate::diagnostic::{Code, Diagnostic, Evaluated};
use crate::eval::Machine;
use crate::eval::chance::Chance;
use crate::eval::library::filters::{self, Input};
use crate::outcome::{Step, StepKind};
use crate::program::Id;
use crate::program::code::{FilteredPickCache, PickFilter, PickSite};
use crate::program::list::{Entry, List, Pool};
use crate::program::names::DocumentId;
use crate::program::weights::Excluded;
use crate::value::Value;

/// The pools that are kept from one result to the next hold this many entries at most.
const POOLED_ENTRIES: usize = 1 << 20;
/// A longer filtered text is made again each time.
const LONGEST_FORM: usize = 200;
/// What learning one letter of a Markov list costs.
const STEPS_A_LETTER: usize = 16;

/// For each tag, the values asked for.
pub(crate) type Wanted = Vec<(String, Vec<String>)>;

/// The pools of filters that have several tags or values.
#[derive(Default)]
pub(crate) struct Pools {
    /// Each with the steps that making it cost, and the last result that paid them.
    made: HashMap<(usize, Wanted), (Rc<Pool>, u64, u64)>,
    entries: usize,
    result: u64,
}

impl Pools {
    pub fn start_result(&mut self) {
        self.result += 1;
        if self.entries > POOLED_ENTRIES {
            *self = Self::default();
        }
    }
}

/// What a call of `pick` asks for.
pub(crate) struct Request<'a> {
    pub list: usize,
    pub pool: &'a Pool,
    pub count: u64,
    /// Texts that may not come out.
    pub not: &'a [String],
    pub wanted: &'a Wanted,
}

impl<'c, C: Chance> Machine<'c, C> {
    #[inline(always)]
    pub(crate) fn pick_plain(&mut self, list: &'c List) -> Evaluated<&'c Entry> {
        self.pick_among(list, &list.all, None)
    }

    #[inline(always)]
    fn pick_among(
        &mut self,
        list: &'c List,
        pool: &Pool,
        excluded: Option<&Excluded>,
    ) -> Evaluated<&'c Entry> {
        self.spend(1)?;
        let position = match excluded {
            _ if self.dealer.is_some() => self.deal_from_pool(list, pool, excluded),
            Some(excluded) => self.chance.pick(&pool.weights, excluded),
            None => self.chance.pick_any(&pool.weights),
        };
        let entry = pool.entry(list, position?);
        self.use_footnote(entry.footnote);
        if self.trace.is_some() {
            self.trace_pick(list, &entry.text, Some(entry.index as usize));
        }
        Ok(entry)
    }

    #[cold]
    pub(crate) fn trace_pick(&mut self, list: &List, text: &str, entry: Option<usize>) {
        if let Some(trace) = &mut self.trace {
            trace.add(Step::new(StepKind::Pick, &list.header.name, text).with_entry(entry));
        }
    }

    #[inline(never)]
    pub(crate) fn print_pick(&mut self, list: usize) -> Evaluated<()> {
        let entry = self.pick_plain(&self.program.lists[list])?;
        self.write(&entry.text)
    }

    #[inline(never)]
    pub(crate) fn print_filtered_pick(&mut self, forms: &'c FilteredPickCache) -> Evaluated<()> {
        let list = &self.program.lists[forms.list];
        let entry = self.pick_plain(list)?;
        self.spend(FilteredPickCache::steps(entry))?;
        let texts = forms.texts.get_or_init(|| list.entries.iter().map(|_| OnceLock::new()).collect());
        let kept = texts.get(entry.index as usize).filter(|_| self.language == forms.language);
        if let Some(text) = kept.and_then(OnceLock::get) {
            return self.write(text);
        }
        let value = self.filtered(forms, entry, self.language)?;
        let text = value.text();
        if let Some(kept) = kept.filter(|_| text.len() <= LONGEST_FORM) {
            kept.get_or_init(|| (*text).into());
        }
        self.write(&text)
    }

    #[cold]
    pub(crate) fn filtered(
        &self,
        forms: &'c FilteredPickCache,
        entry: &'c Entry,
        language: usize,
    ) -> Evaluated<Value<'c>> {
        let mut value = Value::Entry(entry);
        for (filter, arguments) in &forms.filters {
            let arguments: Vec<Value<'c>> = arguments.iter().map(Value::literal).collect();
            value = filters::apply(
                filter,
                &Input { value: &value, arguments: &arguments, program: self.program, language },
            )?;
        }
        Ok(value)
    }

    #[inline(never)]
    pub(crate) fn pick(&mut self, site: &'c PickSite) -> Evaluated<()> {
        let picked = match self.pick_quickly(site)? {
            Some(entry) => Value::Entry(entry),
            None => self.pick_fully(site)?,
        };
        self.stack.push(picked);
        Ok(())
    }

    /// The usual pick: one entry of a plain list, by one tag's one value at most.
    fn pick_quickly(&mut self, site: &'c PickSite) -> Evaluated<Option<&'c Entry>> {
        let list = site.list.map(|list| &self.program.lists[list]);
        let Some(list) = list.filter(|list| list.is_plain() && !site.has_count && !site.has_not) else {
            return Ok(None);
        };
        match &site.filter {
            PickFilter::None => self.pick_plain(list).map(Some),
            PickFilter::Tags { names: tags, .. } if tags.len() == 1 => {
                let value = self.stack.last().and_then(Value::as_str).filter(|value| value.len() < 100);
                let pool = value.and_then(|value| list.tags.get(&tags[0])?.values.get(value));
                let Some(pool) = pool.filter(|pool| !pool.members.is_empty()) else { return Ok(None) };
                self.pop();
                self.pick_among(list, pool, None).map(Some)
            }
            _ => Ok(None),
        }
    }

    #[inline(never)]
    fn pick_fully(&mut self, site: &'c PickSite) -> Evaluated<Value<'c>> {
        let not = if site.has_not { self.pop_texts()? } else { Vec::new() };
        let wanted = self.pop_wanted(&site.filter)?;
        let count = if site.has_count { Some(self.pop().whole_number()?.max(0) as u64) } else { None };
        let index = site.list.map_or_else(|| self.pop_list(site.document_id), Ok)?;
        let list = &self.program.lists[index];
        list.check_drawable()?;
        let made = self.made_pool(index, &wanted)?;
        let pool = made.as_deref().or_else(|| single_pool(list, &wanted)).unwrap_or(&list.all);
        if pool.members.is_empty()
            && (count.is_none() || matches!(site.filter, PickFilter::Tags { are_literal: true, .. }))
        {
            return Err(list.no_match(&wanted));
        }
        let request = Request { list: index, pool, count: count.unwrap_or(1), not: &not, wanted: &wanted };
        let mut picked = match (&list.table, list.markov) {
            (Some(_), _) => self.outside_deep_odds(|machine| machine.pick_from_table(&request)),
            (None, Some(markov)) => self.invent(&request, markov),
            (None, None) => self.pick_several(&request),
        }?;
        match count {
            Some(_) => Value::sequence(picked, &self.program.limits),
            None => picked.pop().ok_or_else(|| list.none_left()),
        }
    }

    /// `generate` with a count on a plain list, which finds its rarest entries too.
    pub(crate) fn different_entries(&mut self, list: usize, count: u64) -> Evaluated<Value<'c>> {
        let request =
            Request { list, pool: &self.program.lists[list].all, count, not: &[], wanted: &Wanted::new() };
        let entries = self.pick_several(&request)?;
        self.is_short |= (entries.len() as u64) < count;
        Value::sequence(entries, &self.program.limits)
    }

    fn pick_several(&mut self, request: &Request<'_>) -> Evaluated<Vec<Value<'c>>> {
        let (list, pool) = (&self.program.lists[request.list], request.pool);
        let (mut excluded, mut picked) = (Excluded::default(), Vec::new());
        let exclude = |excluded: &mut Excluded, text: &str| {
            let alike = list.with_text(text);
            alike
                .iter()
                .filter_map(|&entry| pool.position_of(entry))
                .for_each(|at| excluded.insert(&pool.weights, at));
            (alike.len() + text.len() / 32) as u64
        };
        for text in request.not {
            self.spend(exclude(&mut excluded, text))?;
        }
        while (picked.len() as u64) < request.count && excluded.left(&pool.weights) > 0 {
            let entry = self.pick_among(list, pool, Some(&excluded))?;
            self.spend(exclude(&mut excluded, &entry.text))?;
            picked.push(Value::Entry(entry));
        }
        self.spend(excluded.cost()).map(|()| picked)
    }

    fn pop_list(&mut self, document_id: DocumentId) -> Evaluated<usize> {
        let (name, names) = (self.pop(), &self.program.names);
        self.spend(1 + name.bytes() / 8)?;
        match names.require(&name.text(), Lookup::Pick, document_id)? {
            Id::List(index) => Ok(index),
            Id::Generator(_) => Err(names.unknown(&name.text(), Lookup::Pick, document_id)),
        }
    }

    fn pop_texts(&mut self) -> Evaluated<Vec<String>> {
        let (value, mut texts) = (self.pop(), Vec::new());
        self.spend(value.bytes() / 8)?;
        flatten(&value, &mut texts);
        Ok(texts)
    }

    fn pop_wanted(&mut self, filter: &PickFilter) -> Evaluated<Wanted> {
        let mut wanted = Wanted::new();
        match filter {
            PickFilter::None => {}
            PickFilter::Tags { names: tags, .. } => {
                for tag in tags.iter().rev() {
                    wanted.push((tag.clone(), self.pop_texts()?));
                }
                wanted.reverse();
            }
            PickFilter::Computed => {
                let map = self.pop();
                if map.as_str().is_some_and(|word| !word.is_empty())
                    || matches!(map, Value::Sequence(..) if !map.is_empty())
                {
                    self.stack.push(map);
                    return Ok(vec![(PLAIN_TAG.to_owned(), self.pop_texts()?)]);
                }
                if !matches!(map, Value::Map(..)) && !map.is_empty() {
                    return Err(Diagnostic::error(
                        Code::BadArgument,
                        format!("`where` takes a map, not {}", map.described()),
                    )
                    .with_hint("write where: {tag: value}"));
                }
                for (tag, value) in map.pairs() {
                    self.stack.push(value.clone());
                    wanted.push((tag.to_owned(), self.pop_texts()?));
                }
            }
        }
        Ok(wanted)
    }

    /// The pool of a filter, unless the list has it ready.
    fn made_pool(&mut self, index: usize, wanted: &Wanted) -> Evaluated<Option<Rc<Pool>>> {
        let list = &self.program.lists[index];
        if let Some((tag, _)) = wanted.iter().find(|(tag, _)| !list.tags.contains_key(tag)) {
            return Err(list.unknown_tag(tag));
        }
        if wanted.is_empty() || single_pool(list, wanted).is_some() {
            return Ok(None);
        }
        let pools = &mut self.pools;
        let (pool, cost, paid_by) = pools.made.entry((index, wanted.clone())).or_insert_with(|| {
            let (members, looked_at) = list.matching(wanted);
            // A Markov list learns its letter runs again for each pool.
            let learnt = members.iter().filter(|_| list.markov.is_some());
            let letters: usize = learnt.map(|&entry| list.entries[entry as usize].text.len()).sum();
            pools.entries += members.len() + letters + 16;
            let cost = (looked_at + letters * STEPS_A_LETTER) as u64 + 16;
            (Rc::new(Pool::new(members, |entry| list.weight_of(entry as usize))), cost, 0)
        });
        // Each result pays once, as if it had made the pool, so that limits do not depend on what ran before.
        let steps = if std::mem::replace(paid_by, pools.result + 1) == pools.result + 1 { 4 } else { *cost };
        let pool = Rc::clone(pool);
        self.spend(steps).map(|()| Some(pool))
    }
}

fn single_pool<'c>(list: &'c List, wanted: &Wanted) -> Option<&'c Pool> {
    let [(tag, values)] = &wanted[..] else { return None };
    let [value] = &values[..] else { return None };
    list.tags.get(tag)?.values.get(value)
}

fn flatten(value: &Value<'_>, texts: &mut Vec<String>) {
    match value {
        Value::Sequence(..) | Value::Map(..) => value.items().for_each(|item| flatten(item, texts)),
        Value::Unset | Value::Null => {}
        // Tags are texts as written, so `{magic: true}` asks for the text "true".
        Value::Bool(truth) => texts.push(truth.to_string()),
        other => texts.push(other.text().into_owned()),
    }
}

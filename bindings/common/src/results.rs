//! A long batch, handed over a few results at a time.

use std::sync::Arc;

use serde::Serialize;
use sortes::{Batch, Catalog, Draw, Error, OutcomeKind, Target};

use crate::Failure;

/// Crossing into another language costs more than a result does, so results cross in groups of this many at most.
const LARGEST_GROUP: usize = 512;

self_cell::self_cell!(
    struct OwnedBatch {
        owner: Arc<Catalog>,
        #[not_covariant]
        dependent: Batch,
    }
);

/// The results of one draw that are still to come.
pub struct Results {
    batch: OwnedBatch,
    /// It starts at 1 and doubles, so that a caller who wants a few slow results does not wait for many.
    group_size: usize,
    /// What ended the batch. It is told once the results before it are handed over.
    error: Option<Error>,
}

impl Results {
    pub(crate) fn start(catalog: Arc<Catalog>, target: Target, draw: &Draw) -> Result<Self, Error> {
        let batch = OwnedBatch::try_new(catalog, |catalog| catalog.batch(target, draw))?;
        Ok(Self { batch, group_size: 1, error: None })
    }

    /// A JSON array of the next results, empty at the end. Each is `[text, result]`, or one text if they are the same.
    pub fn next_group(&mut self) -> Result<String, Failure> {
        let mut group = Group::default();
        while group.len < self.group_size && self.error.is_none() {
            match self.batch.with_dependent_mut(|_, batch| group.add_next(batch)) {
                Ok(true) => {}
                Ok(false) => break,
                Err(error) => self.error = Some(error),
            }
        }
        if let Some(error) = self.error.take_if(|_| group.len == 0) {
            return Err(error.into());
        }
        self.group_size = LARGEST_GROUP.min(self.group_size * 2);
        Ok(group.into_json())
    }
}

/// A JSON array that is being written.
struct Group {
    json: Vec<u8>,
    len: usize,
    /// Room for the text of one result, which is used again for the next.
    text: String,
}

impl Default for Group {
    fn default() -> Self {
        Self { json: b"[".to_vec(), len: 0, text: String::new() }
    }
}

impl Group {
    /// Gives `false` if the batch has no more.
    fn add_next(&mut self, batch: &mut Batch<'_>) -> Result<bool, Error> {
        if batch.kind() == OutcomeKind::Text {
            self.text.clear();
            if !batch.next_text(&mut self.text)? {
                return Ok(false);
            }
            write_json(&mut self.json, &self.text);
        } else {
            let Some(outcome) = batch.next_outcome()? else { return Ok(false) };
            write_json(&mut self.json, &(outcome.text(), outcome.rolled()));
        }
        self.json.push(b',');
        self.len += 1;
        Ok(true)
    }

    fn into_json(mut self) -> String {
        self.json.pop_if(|last| *last == b',');
        self.json.push(b']');
        String::from_utf8(self.json).expect("JSON is UTF-8")
    }
}

fn write_json(out: &mut Vec<u8>, value: &impl Serialize) {
    serde_json::to_writer(out, value).expect("every key of a result is a text");
}

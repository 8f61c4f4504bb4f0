//! A long batch, handed over a few results at a time.

use std::sync::Arc;

use sortes::{Batch, Catalog, Draw, Error, Target};

use crate::{Failure, json};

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
        let mut group = Vec::new();
        while group.len() < self.group_size && self.error.is_none() {
            match self.batch.with_dependent_mut(|_, batch| batch.next_outcome()) {
                Ok(Some(outcome)) if outcome.rolled().as_str() == Some(outcome.text()) => {
                    group.push(json(&outcome.text()))
                }
                Ok(Some(outcome)) => group.push(json(&(outcome.text(), outcome.rolled()))),
                Ok(None) => break,
                Err(error) => self.error = Some(error),
            }
        }
        if let Some(error) = self.error.take_if(|_| group.is_empty()) {
            return Err(error.into());
        }
        self.group_size = LARGEST_GROUP.min(self.group_size * 2);
        Ok(format!("[{}]", group.join(",")))
    }
}

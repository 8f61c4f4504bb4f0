//! Prints results as a booklet.

use sortes::definition::Credit;
use sortes::render::html::Booklet;
use sortes::{Batch, Rolled};

use super::batch::Ending;
use super::encoder::Shown;
use super::{Job, Sink};
use crate::failure::Fallible;

const FLUSH_BYTES: usize = 64 << 10;

/// A booklet on its way out.
struct Pages<'a> {
    booklet: Booklet,
    waiting: String,
    /// The number of the next result. A lone result has none.
    number: Option<u64>,
    sink: &'a mut Sink,
}

impl<'a> Pages<'a> {
    fn open(job: Job<'_>, title: &str, sink: &'a mut Sink) -> Self {
        let booklet = Booklet::new(job.language);
        let number = (job.count > 1).then(|| job.skip + 1);
        Self { waiting: booklet.opening(title), booklet, number, sink }
    }

    fn push(&mut self, rolled: &Rolled, text: &str) -> Fallible {
        self.waiting += &match self.number {
            Some(number) => self.booklet.numbered_result(number, rolled, text),
            None => self.booklet.result(rolled, text),
        };
        self.number = self.number.map(|number| number.saturating_add(1));
        if self.waiting.len() > FLUSH_BYTES {
            self.sink.write(&std::mem::take(&mut self.waiting))?;
        }
        Ok(())
    }

    fn close(self, credits: &[Credit]) -> Fallible {
        self.sink.write(&(self.waiting + &self.booklet.closing(credits)))
    }
}

/// If a result fails, those before it still make a whole document.
pub fn stream(job: Job<'_>, mut batch: Batch<'_>, sink: &mut Sink) -> Fallible<Ending> {
    let mut pages = Pages::open(job, &job.title(), sink);
    let failure = loop {
        match batch.next_outcome() {
            Ok(Some(outcome)) => pages.push(outcome.rolled(), outcome.text())?,
            ending => break ending.err(),
        }
    };
    let summary = batch.summary();
    if summary.produced() > 0 || failure.is_none() {
        pages.close(summary.credits())?;
    }
    Ok((summary, failure))
}

pub fn write_all(
    job: Job<'_>,
    title: &str,
    results: &[Shown<'_>],
    credits: &[Credit],
    sink: &mut Sink,
) -> Fallible {
    let mut pages = Pages::open(job, title, sink);
    results.iter().try_for_each(|shown| pages.push(shown.rolled, shown.text))?;
    pages.close(credits)
}

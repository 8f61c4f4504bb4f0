//! Prints results as one picture.

use sortes::render::svg::{Picture, Sheet};
use sortes::{Batch, Outcome};

use super::batch::Ending;
use super::encoder::Shown;
use super::{Job, Sink};
use crate::failure::Fallible;

const FLUSH_BYTES: usize = 64 << 10;

/// A picture opens with its size, so the draw is made twice: to measure it, then to print it.
pub fn stream(job: Job<'_>, mut batch: Batch<'_>, sink: &mut Sink) -> Fallible<Ending> {
    let picture = |outcome: Outcome| Picture::of(outcome.rolled(), outcome.text());
    let mut sheet = Sheet::default();
    let ending = loop {
        match batch.next_outcome() {
            Ok(Some(outcome)) => sheet.measure(&picture(outcome)),
            ending => break ending,
        }
    };
    let summary = batch.summary();
    if summary.produced() > 0 || ending.is_ok() {
        let mut again = job.catalog.batch(job.target, job.draw)?;
        write(&sheet, std::iter::from_fn(|| again.next_outcome().ok().flatten().map(picture)), sink)?;
    }
    Ok((summary, ending.err()))
}

pub fn write_all(results: &[Shown<'_>], sink: &mut Sink) -> Fallible {
    let pictures = results.iter().map(|shown| Picture::of(shown.rolled, shown.text));
    let mut sheet = Sheet::default();
    pictures.clone().for_each(|picture| sheet.measure(&picture));
    write(&sheet, pictures, sink)
}

fn write(sheet: &Sheet, pictures: impl Iterator<Item = Picture>, sink: &mut Sink) -> Fallible {
    let mut text = String::new();
    for piece in sheet.pieces(pictures) {
        text.push_str(&piece);
        if text.len() > FLUSH_BYTES {
            sink.write(&std::mem::take(&mut text))?;
        }
    }
    sink.write(&text)
}

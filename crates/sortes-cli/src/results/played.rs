//! Prints results that were drawn all at once: a question, or a roll that is logged.

use sortes::DrawReport;
use sortes_campaign::Played;

use super::encoder::{Chunk, Encoder, Encoding, Shown};
use super::report::Report;
use super::{Format, Job, Presentation, Sink, credits, html, remark_on, svg};
use crate::failure::Fallible;
use crate::terminal;

/// What is played.
#[derive(Clone, Copy)]
pub enum Action<'a> {
    Roll,
    /// A question for the oracle, which may be empty.
    Ask(&'a str),
}

/// Plays and prints. `job` is a draw of the same shape; whatever can be refused is, before `play` logs anything.
pub fn print_played(
    job: Job<'_>,
    presentation: &Presentation,
    action: Action<'_>,
    play: impl FnOnce() -> Result<Played, sortes::Error>,
) -> Fallible {
    let kind = job.catalog.batch(job.target, job.draw)?.kind();
    let mut sink = presentation.open(job)?;
    let mut encoder = Encoder::new(job, kind, presentation, &sink)?;
    match (&mut encoder.encoding, action) {
        (Encoding::Csv(columns), Action::Ask(_)) => columns.add("random_event"),
        (Encoding::Markdown { title, .. }, Action::Ask(question)) if !question.is_empty() => {
            question.clone_into(title)
        }
        _ => {}
    }
    if let Encoding::Csv(columns) = &encoder.encoding {
        sink.check_header(&columns.header())?;
    }

    let played = play()?;
    let report = played.report();
    let (envelope, report) = (serde_json::json!(report), report.draw);
    let results = shown(&played, &report, presentation.format);
    if presentation.format == Format::Svg {
        svg::write_all(&results, &mut sink)?;
    } else if presentation.format == Format::Html {
        let title = match action {
            Action::Ask(question) if !question.is_empty() => question.to_owned(),
            _ => job.title(),
        };
        html::write_all(job, &title, &results, &report.attributions, &mut sink)?;
    } else {
        let mut output = Report::new(&encoder, &mut sink, envelope.clone());
        output.push(&chunk(&encoder, &results, job.skip))?;
        let explain = |sink: &mut Sink| sink.write(&chunk(&Encoder::of_steps(), &results, job.skip).text);
        output.finish(&envelope, explain)?;
    }
    credits::write(&report.attributions, presentation.format, &mut sink)?;
    terminal::warn(played.problems());
    remark_on(&report, results.len() as u64, played.entry().map(|entry| entry.id()), job.given_seed);
    Ok(())
}

fn chunk(encoder: &Encoder, results: &[Shown<'_>], first: u64) -> Chunk {
    let mut chunk = Chunk::default();
    results.iter().for_each(|shown| encoder.push(&mut chunk, shown, first));
    encoder.sealed(chunk)
}

/// An answer and its Random Event are one result.
fn shown<'a>(played: &'a Played, report: &'a DrawReport, format: Format) -> Vec<Shown<'a>> {
    let mut results: Vec<Shown<'_>> = played.outcomes().iter().map(Shown::from).collect();
    if let (Some(event), [answer], [with_event]) =
        (played.random_event(), &mut results[..], &report.results[..])
    {
        answer.rolled = with_event;
        // Markdown lists the event as a field.
        if format != Format::Markdown {
            answer.text = played.text();
        }
        answer.steps.extend(event.steps());
    }
    results
}

//! Streams a draw of any length, on every core where its results do not depend on each other.
//!
//! The clock only decides how the work is cut up. The bytes that come out never depend on it.

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};
use sortes::{Batch, Code, Diagnostic, DrawReport, Error, Summary};

use super::encoder::{Chunk, Encoder};
use super::report::Report;
use super::{Format, Job, Presentation, Sink, credits, html, remark_on, svg};
use crate::failure::Fallible;
use crate::terminal;

/// A chunk is written once it is this large, or has taken this long.
const CHUNK_BYTES: usize = 128 << 10;
const CHUNK_TIME: Duration = Duration::from_millis(10);
/// How many finished chunks a worker may be ahead of the writer.
const CHUNKS_AHEAD: usize = 3;
/// All the chunks that wait for the writer. This bounds the workers when results are huge.
const WAITING_BYTES: usize = 32 << 20;
const WORKER_STACK_BYTES: usize = 8 << 20;
const PROGRESS_AFTER: Duration = Duration::from_millis(500);

/// Prints a draw, and then what there is to say of it. If a result fails, that is done for the results before it.
pub fn stream(job: Job<'_>, presentation: &Presentation, threads: Option<NonZeroUsize>) -> Fallible {
    let batch = job.catalog.batch(job.target, job.draw)?;
    let mut sink = presentation.open(job)?;
    let (summary, failure) = match presentation.format {
        Format::Svg => svg::stream(job, batch, &mut sink)?,
        Format::Html => html::stream(job, batch, &mut sink)?,
        _ => stream_lines(job, batch, presentation, threads, &mut sink)?,
    };
    if summary.produced() > 0 {
        credits::write(summary.credits(), presentation.format, &mut sink)?;
    }
    terminal::warn(summary.problems());
    if let Some(error) = failure {
        return Err(error.into());
    }
    let report = DrawReport { requested: job.count, ..summary.report(Vec::new()) };
    remark_on(&report, summary.produced(), None, job.given_seed);
    Ok(())
}

fn stream_lines(
    job: Job<'_>,
    batch: Batch<'_>,
    presentation: &Presentation,
    threads: Option<NonZeroUsize>,
    sink: &mut Sink,
) -> Fallible<Ending> {
    let encoder = Encoder::new(job, batch.kind(), presentation, sink)?;
    let opening = json!(batch.summary().report(Vec::new()));
    let mut run = Run::new(job, &encoder, Report::new(&encoder, sink, opening), threads);
    let (summary, failure) = run.all(batch)?;
    let Run { report, progress, .. } = run;
    drop(progress);

    // The steps follow all the results, so they come from drawing those again.
    let explain = |sink: &mut Sink| {
        let encoder = Encoder::of_steps();
        let mut run = Run::new(job, &encoder, Report::new(&encoder, sink, Value::Null), threads);
        run.all(job.catalog.batch(job.target, job.draw)?).map(drop)
    };
    if report.produced > 0 || failure.is_none() {
        let short = summary.is_short() || failure.is_some();
        report.finish(
            &json!(DrawReport { requested: job.count, short, ..summary.report(Vec::new()) }),
            explain,
        )?;
    }
    Ok((summary, failure))
}

/// The summary of a draw, and the problem that ended it early.
pub type Ending = (Summary, Option<Error>);

struct Run<'a> {
    job: Job<'a>,
    encoder: &'a Encoder,
    report: Report<'a>,
    threads: Option<NonZeroUsize>,
    progress: Progress,
}

impl<'a> Run<'a> {
    fn new(job: Job<'a>, encoder: &'a Encoder, report: Report<'a>, threads: Option<NonZeroUsize>) -> Self {
        Self { job, encoder, report, threads, progress: Progress::new(job.count) }
    }

    /// Draws on this thread in growing chunks. Once one is full it knows the size of a shard, and may share the rest.
    fn all(&mut self, mut batch: Batch<'_>) -> Fallible<Ending> {
        let mut most = 1;
        let mut was_slow = false;
        let mut may_share = batch.is_independent();
        loop {
            let started = Instant::now();
            let first = self.job.skip + self.report.produced;
            let (chunk, has_more) = self.encoder.fill(&mut batch, first, most, CHUNK_BYTES);
            let is_slow = started.elapsed() > CHUNK_TIME;
            // One slow chunk may only mean that the system paused this thread, and would make every shard tiny.
            let is_full = chunk.count < most || (is_slow && was_slow);
            was_slow = is_slow;
            self.write(&chunk)?;
            if !matches!(has_more, Ok(true)) {
                return Ok((batch.summary(), has_more.err()));
            }
            if !is_full {
                most *= if is_slow { 1 } else { 2 };
            } else if std::mem::take(&mut may_share)
                && let workers @ 2.. = self.workers(&chunk)
            {
                return self.share(batch.summary(), chunk.count, workers);
            }
        }
    }

    fn write(&mut self, chunk: &Chunk) -> Fallible {
        self.report.push(chunk)?;
        self.progress.show(self.report.produced);
        Ok(())
    }

    fn workers(&self, sample: &Chunk) -> usize {
        let shards = (self.job.count - self.report.produced).div_ceil(sample.count);
        let cores = self.threads.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from);
        let affordable = WAITING_BYTES / (sample.text.len().max(CHUNK_BYTES) * (CHUNKS_AHEAD + 2));
        cores.min(affordable.max(2)).min(usize::try_from(shards).unwrap_or(usize::MAX))
    }

    /// Deals the rest of the draw to workers in turn, a shard each, and writes the shards in that same turn.
    fn share(&mut self, summary: Summary, shard_length: u64, workers: usize) -> Fallible<Ending> {
        let (job, encoder) = (self.job, self.encoder);
        let (first, end) = (job.skip + self.report.produced, job.skip + job.count);
        let next_shard = move |start: &u64| start.checked_add(shard_length);
        let starts = std::iter::successors(Some(first), next_shard).take_while(move |&start| start < end);
        thread::scope(|scope| {
            let spawn = |worker: usize| {
                let (sender, receiver) = sync_channel(CHUNKS_AHEAD);
                let mut starts = starts.clone().skip(worker).step_by(workers);
                let shard = move |skip: u64| Job { skip, count: shard_length.min(end - skip), ..job };
                let work = move || starts.try_for_each(|start| draw_shard(shard(start), encoder, &sender));
                let builder = thread::Builder::new().stack_size(WORKER_STACK_BYTES);
                builder.spawn_scoped(scope, work).map(|_| receiver).map_err(|cause| {
                    Diagnostic::error(Code::NoThread, format!("cannot start a thread: {cause}"))
                        .with_hint("use --threads 1")
                })
            };
            // Dropping the receivers is what stops the workers.
            let receivers = (0..workers).map(spawn).collect::<Result<Vec<_>, _>>()?;
            self.gather(summary, &receivers)
        })
    }

    fn gather(&mut self, mut summary: Summary, receivers: &[Receiver<Message>]) -> Fallible<Ending> {
        for receiver in receivers.iter().cycle() {
            loop {
                // The worker whose turn it is has no shard left, so none has.
                let Ok(Message { chunk, ending }) = receiver.recv() else { return Ok((summary, None)) };
                self.write(&chunk)?;
                let Some((of_shard, problem)) = ending else { continue };
                if let Some(later) = of_shard {
                    summary.merge(later);
                }
                if problem.is_some() {
                    return Ok((summary, problem));
                }
                break;
            }
        }
        Ok((summary, None))
    }
}

struct Message {
    chunk: Chunk,
    /// With the last chunk of a shard.
    ending: Option<(Option<Summary>, Option<Error>)>,
}

/// Gives `None` when the writer has stopped.
fn draw_shard(shard: Job<'_>, encoder: &Encoder, writer: &SyncSender<Message>) -> Option<()> {
    let send = |chunk, ending| writer.send(Message { chunk, ending }).ok();
    let mut batch =
        match shard.catalog.batch(shard.target, &shard.draw.clone().skip(shard.skip).count(shard.count)) {
            Ok(batch) => batch,
            Err(problem) => return send(Chunk::default(), Some((None, Some(problem)))),
        };
    let mut first = shard.skip;
    loop {
        // Twice the usual size, so that a shard is seldom split.
        let (chunk, has_more) = encoder.fill(&mut batch, first, u64::MAX, CHUNK_BYTES * 2);
        first += chunk.count;
        if !matches!(has_more, Ok(true)) {
            return send(chunk, Some((Some(batch.summary()), has_more.err())));
        }
        send(chunk, None)?;
    }
}

/// A bar that appears when a draw is taking long and its results are not themselves on the screen.
struct Progress {
    total: u64,
    started: Instant,
    is_wanted: bool,
    bar: Option<ProgressBar>,
}

impl Progress {
    fn new(total: u64) -> Self {
        let is_wanted = total > 1 && io::stderr().is_terminal() && !io::stdout().is_terminal();
        Self { total, started: Instant::now(), is_wanted, bar: None }
    }

    fn show(&mut self, done: u64) {
        if self.is_wanted && self.started.elapsed() > PROGRESS_AFTER {
            let style = || {
                let template = "{wide_bar} {human_pos} of {human_len}, {eta} left";
                ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar())
            };
            let new = || ProgressBar::new(self.total).with_style(style()).with_position(done);
            self.bar.get_or_insert_with(new).set_position(done);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = &self.bar {
            bar.finish_and_clear();
        }
    }
}

//! Records the steps behind a result, for a draw that asks to explain.

use super::generate::CallResult;
use crate::eval::Machine;
use crate::eval::chance::Chance;
use crate::outcome::{Step, StepKind};

/// An explanation keeps this many steps, and says that there were more.
const STEPS_KEPT: usize = 100_000;

#[derive(Default)]
pub(crate) struct Trace {
    /// The finished steps of the innermost open step.
    steps: Vec<Step>,
    /// The same for the open steps around it.
    outer: Vec<Vec<Step>>,
    count: usize,
}

impl Trace {
    pub fn add(&mut self, step: Step) {
        self.count += 1;
        if self.count <= STEPS_KEPT || !step.steps().is_empty() {
            self.steps.push(step);
        }
    }

    /// Adds a step before those that the open step has.
    pub fn add_first(&mut self, step: Step) {
        if self.count <= STEPS_KEPT {
            self.steps.insert(0, step);
        }
    }

    pub fn open(&mut self) {
        self.outer.push(std::mem::take(&mut self.steps));
    }

    /// Ends the open step. A variable that outcome nothing is not worth a line.
    pub fn close(&mut self, step: Step) {
        let inner = std::mem::replace(&mut self.steps, self.outer.pop().unwrap_or_default());
        if step.kind() != StepKind::Variable || !inner.is_empty() {
            self.add(step.with_steps(inner));
        }
    }

    pub fn len(&self) -> usize {
        self.steps.len()
    }

    pub fn truncate(&mut self, len: usize) {
        self.steps.truncate(len);
    }

    pub fn finish(mut self) -> Vec<Step> {
        if self.count > STEPS_KEPT {
            self.steps.push(Step::new(StepKind::Skipped, "…", "the later steps are not shown"));
        }
        self.steps
    }
}

impl<'c, C: Chance> Machine<'c, C> {
    #[inline]
    pub(crate) fn trace_open(&mut self) {
        if let Some(trace) = &mut self.trace {
            trace.open();
        }
    }

    #[cold]
    pub(crate) fn trace_close(&mut self, kind: StepKind, name: &str, made: &CallResult<'c>) {
        let text = match made {
            CallResult::Text(start) => self.out[*start..].into(),
            CallResult::Value(value) if value.is_iterable() => "".into(),
            CallResult::Value(value) => value.text(),
        };
        if let Some(trace) = &mut self.trace {
            trace.close(Step::new(kind, name, &text));
        }
    }

    pub(crate) fn trace_skipped(&mut self, link: &str, reason: &str) {
        if let Some(trace) = &mut self.trace {
            trace.add(Step::new(StepKind::Skipped, link, reason));
        }
    }
}

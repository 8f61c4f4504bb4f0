//! `roll`, `between`, `choose`, `counter`, and the memory of `remember`, `recall` and `forget`.

use sortes_dice::Dice;

use crate::diagnostic::{Code, Diagnostic, Evaluated, one_of};
use crate::eval::Machine;
use crate::eval::chance::Chance;
use crate::outcome::{Step, StepKind};
use crate::program::code::Op;
use crate::program::dice::{dice_problem, parse_dice};
use crate::program::weights::{Excluded, Weights};
use crate::value::{Value, number};

impl<'c, C: Chance> Machine<'c, C> {
    pub(crate) fn call_function(&mut self, op: &'c Op) -> Evaluated<Value<'c>> {
        let last = self.pop();
        self.spend(1 + last.bytes() / 8)?;
        match op {
            Op::Roll(_) => {
                let dice = parse_dice(&last.text(), &self.program.limits).map_err(|error| {
                    let problem = dice_problem(&error);
                    if error.is_limit() {
                        problem
                    } else {
                        problem.about(&format!("{} is not dice", last.described()))
                    }
                })?;
                self.spend(last.bytes())?;
                self.total(&dice).map(Value::Int)
            }
            Op::Between => {
                let first = self.pop();
                self.between(first.whole_number()?, last.whole_number()?).map(Value::Int)
            }
            Op::Choose => {
                let items = self.pop();
                self.choose(&items, &last)
            }
            Op::Counter => {
                let name = self.pop();
                self.counter(&name.text(), last)
            }
            Op::Remember => {
                let key = self.pop().text().into_owned();
                self.spend(4 + key.len() as u64 / 8)?;
                self.memory.entry(key).or_default().push(last);
                Ok(Value::Null)
            }
            Op::Recall => Ok(self
                .memory
                .get(&*last.text())
                .and_then(|values| values.last())
                .cloned()
                .unwrap_or(Value::Null)),
            _ => {
                self.memory.get_mut(&*last.text()).and_then(Vec::pop);
                Ok(Value::Null)
            }
        }
    }

    #[inline]
    pub(crate) fn total(&mut self, dice: &Dice) -> Evaluated<i64> {
        let total = self.chance.total(dice)?;
        let steps = self.chance.take_steps();
        self.spend(steps.max(1))?;
        if self.trace.is_some() && dice.has_dice() {
            self.trace_total(dice, total);
        }
        Ok(total)
    }

    #[cold]
    fn trace_total(&mut self, dice: &Dice, total: i64) {
        let shown = self.chance.last_roll().map_or_else(|| total.to_string(), |roll| roll.to_string());
        if let Some(trace) = &mut self.trace {
            trace.add(Step::new(StepKind::Dice, &dice.to_string(), &shown).with_roll(Some(total)));
        }
    }

    fn counter(&mut self, name: &str, otherwise: Value<'c>) -> Evaluated<Value<'c>> {
        self.spend(4 + name.len() as u64 / 8)?;
        let key = name.trim().to_lowercase();
        match self.counters.iter().rfind(|(known, _)| *known == key) {
            Some(&(_, value)) => Ok(Value::Int(value)),
            None if !otherwise.is_absent() => Ok(otherwise),
            None => {
                let known = one_of(&key, self.counters.iter().map(|(known, _)| known.as_str()));
                let start = || {
                    "start it with `sortes journal counter`, or give `counter` a second argument to use without it".to_owned()
                };
                Err(Diagnostic::error(Code::UnknownCounter, format!("there is no counter named \"{name}\""))
                    .with_hint(known.unwrap_or_else(start)))
            }
        }
    }

    fn between(&mut self, first: i64, second: i64) -> Evaluated<i64> {
        let count = first.abs_diff(second).checked_add(1).ok_or_else(number::overflow)?;
        let number = first.min(second).wrapping_add_unsigned(self.chance.below(count)?);
        if let Some(trace) = &mut self.trace {
            let name = format!("between({first}, {second})");
            trace.add(Step::new(StepKind::Dice, &name, &number.to_string()).with_roll(Some(number)));
        }
        Ok(number)
    }

    fn choose(&mut self, items: &Value<'c>, weights: &Value<'c>) -> Evaluated<Value<'c>> {
        let refusal = |message: &str| {
            Diagnostic::error(Code::BadArgument, message)
                .with_hint("write choose(['oak', 'elm']), or with weights choose(['oak', 'elm'], [3, 1])")
        };
        let count = items.items().len();
        let position = if weights.is_absent() && count > 0 {
            self.chance.below(count as u64)? as usize
        } else {
            let whole = |weight: &Value<'_>| match weight {
                Value::Bool(truth) => Ok(u64::from(*truth)),
                number => {
                    u64::try_from(number.whole_number()?).map_err(|_| refusal("a weight cannot be negative"))
                }
            };
            let weights = Weights::new(weights.items().map(whole).collect::<Evaluated<Vec<_>>>()?);
            if weights.len() != count {
                return Err(refusal("`choose` needs one weight for each item"));
            }
            if weights.total() == 0 {
                return Err(refusal("`choose` has nothing to choose from"));
            }
            self.chance.pick(&weights, Excluded::NONE)?
        };
        let chosen = items.items().nth(position).cloned().unwrap_or(Value::Null);
        if let Some(trace) = &mut self.trace {
            trace.add(Step::new(StepKind::Pick, "choose", &chosen.text()).with_entry(Some(position)));
        }
        Ok(chosen)
    }
}

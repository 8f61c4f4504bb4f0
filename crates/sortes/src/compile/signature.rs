//! Matches the arguments of a call to its parameters.

use std::ops::Range;

use crate::diagnostic::{Code, Diagnostic, one_of};
use crate::syntax::template::ast::{Call, Expression};

/// The argument for each parameter, in the parameters' order. The first `required` are all there.
pub(super) fn arrange<'a>(
    call: &'a Call,
    parameters: &[&str],
    required: usize,
) -> Result<Vec<Option<&'a Expression>>, (Diagnostic, Range<usize>)> {
    let fault = |message: String, span: &Range<usize>| {
        let usage =
            if parameters.is_empty() { String::new() } else { format!("({})", parameters.join(", ")) };
        (
            Diagnostic::error(Code::BadArgument, message).with_hint(format!("write {}{usage}", call.name)),
            span.clone(),
        )
    };
    let mut arranged = vec![None; parameters.len()];
    for (position, argument) in call.arguments.iter().enumerate() {
        let span = &argument.value.span;
        let index = match &argument.name {
            None if position < parameters.len() => position,
            None => return Err(fault(format!("`{}` is given too many arguments", call.name), span)),
            Some(name) => parameters.iter().position(|parameter| parameter == name).ok_or_else(|| {
                let (problem, span) =
                    fault(format!("`{}` has no argument named \"{name}\"", call.name), span);
                (problem.with_optional_hint(one_of(name, parameters.iter().copied())), span)
            })?,
        };
        if arranged[index].replace(&argument.value).is_some() {
            return Err(fault(format!("`{}` is given its {} twice", call.name, parameters[index]), span));
        }
    }
    match arranged[..required].iter().position(Option::is_none) {
        Some(lacking) => Err(fault(format!("`{}` needs its {}", call.name, parameters[lacking]), &call.span)),
        None => Ok(arranged),
    }
}

//! Recognises a template that is a [`Phrase`]. It does the same work for the same steps, with less to decide on the way.

use crate::program::code::{Arguments, Bytecode, CallSite, Op, Slot};
use crate::program::phrase::{Gap, Phrase, Piece};
use crate::program::{Id, Program};
use crate::text::is_tidy;

/// The phrase of a template, if it is one. That is found out when it is first asked.
#[inline]
pub(crate) fn phrase<'c>(code: &'c Bytecode, program: &Program) -> Option<&'c Phrase> {
    code.phrase.get_or_init(|| find(code, program).map(Box::new)).as_deref()
}

#[inline(never)]
fn find(code: &Bytecode, program: &Program) -> Option<Phrase> {
    // One more text than there are gaps.
    let mut texts = vec![String::new()];
    let mut gaps = Vec::new();
    let mut reads = Vec::new();
    // The slots that would be on the stack.
    let mut loaded = Vec::new();
    for (index, op) in code.ops.iter().enumerate() {
        let gap = match op {
            Op::Text(text) => {
                texts.last_mut()?.push_str(text);
                continue;
            }
            Op::Load(Slot::Frame(slot), _) => {
                loaded.push(*slot as usize);
                continue;
            }
            Op::Print => Gap::Variable(*loaded.first()?),
            Op::PrintPick(list) => Gap::Pick(*list),
            Op::PrintFilteredPick(forms) => Gap::FilteredPick(forms.clone()),
            Op::Generate { site, prints: true } => call(&program.calls[*site], &loaded, program)?,
            _ => return None,
        };
        reads.append(&mut loaded);
        gaps.push((gap, index));
        texts.push(String::new());
    }
    reads.sort_unstable();
    reads.dedup();
    let piece = |((gap, op), then): ((Gap, usize), &String)| Piece { gap, then: then.as_str().into(), op };
    Some(Phrase {
        opening: texts[0].as_str().into(),
        pieces: gaps.into_iter().zip(&texts[1..]).map(piece).collect(),
        reads,
        is_tidy: is_tidy(&texts.join("x")),
    })
}

fn call(site: &CallSite, loaded: &[usize], program: &Program) -> Option<Gap> {
    let (Some(Id::Generator(generator)), Arguments::Named(_, slots)) = (site.callee, &site.arguments) else {
        return None;
    };
    if site.has_count || !program.generators[generator].gives_text() {
        return None;
    }
    let arguments = slots.iter().map(|&(argument, slot)| (loaded[argument], slot)).collect();
    Some(Gap::Call { generator, variant: site.variant, arguments })
}

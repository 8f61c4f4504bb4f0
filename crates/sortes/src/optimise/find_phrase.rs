//! Recognises a template that is a [`Phrase`]. It gives the same text for the same steps, with less to decide on the way.

use std::sync::Arc;

use crate::program::code::{Arguments, Bytecode, CallSite, FilteredPickCache, OPS_A_STEP, Op, Slot};
use crate::program::generator::{Body, Spaces};
use crate::program::list::{Entry, List};
use crate::program::phrase::{Call, Gap, Phrase, Piece, Words};
use crate::program::{Id, Program};
use crate::text::is_tidy;

/// A second copy of a longer list would be slow to make, and would not stay in the processor's cache.
const MOST_WORDS: usize = 1_024;
const LONGEST_WORD: usize = 200;

/// What the filters of a pick give for an entry, unless they fail. Only the evaluator can run them.
pub(crate) type Inflect<'a, 'c> = &'a dyn Fn(&'c FilteredPickCache, &'c Entry) -> Option<String>;

pub(crate) fn find_phrase<'c>(
    code: &'c Bytecode,
    program: &'c Program,
    inflect: Inflect<'_, 'c>,
) -> Option<Phrase> {
    // One more text than there are gaps.
    let mut texts = vec![String::new()];
    let mut gaps = Vec::new();
    let mut reads = Vec::new();
    let mut language = None;
    // The slots that would be on the stack.
    let mut loaded = Vec::new();
    let mut has_tidy_gaps = true;
    let mut next = 0;
    while let Some(op) = code.ops.get(next) {
        let index = next;
        next += 1;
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
            Op::PrintPick(list) => {
                let list = &program.lists[*list];
                let word = |entry: &Entry| Some((entry.text.to_string(), 0));
                Gap::Pick(list.lazy.words.get_or_init(|| words(list, &word)).clone()?)
            }
            Op::PrintFilteredPick(forms) => {
                language = Some(forms.language);
                let word = |entry| Some((inflect(forms, entry)?, FilteredPickCache::steps(entry)));
                Gap::Pick(forms.words.get_or_init(|| words(&program.lists[forms.list], &word)).clone()?)
            }
            Op::Constant(_) if loaded.is_empty() => {
                next = end_of_recall(&code.ops, index)?;
                has_tidy_gaps = false;
                Gap::Recall(index..next)
            }
            Op::Generate { site, prints: true } => {
                let (call, spaces) = call(&program.calls[*site], &loaded, index, program)?;
                has_tidy_gaps &= spaces == Spaces::Tidied;
                Gap::Call(Box::new(call))
            }
            _ => return None,
        };
        reads.append(&mut loaded);
        gaps.push(gap);
        texts.push(String::new());
    }
    reads.sort_unstable();
    reads.dedup();
    let piece = |(gap, then): (Gap, &String)| Piece { gap, then: then.as_str().into() };
    Some(Phrase {
        opening: texts[0].as_str().into(),
        pieces: gaps.into_iter().zip(&texts[1..]).map(piece).collect(),
        steps: (code.ops.len() / OPS_A_STEP) as u64,
        reads,
        language,
        is_tidy: has_tidy_gaps && is_tidy(&texts.join("x")),
    })
}

/// `word` gives the text for an entry, and the steps that it costs besides the one of the pick.
fn words<'c>(list: &'c List, word: &dyn Fn(&'c Entry) -> Option<(String, u64)>) -> Option<Arc<Words>> {
    if list.all.members.len() > MOST_WORDS {
        return None;
    }
    let footnote = list.entries.first()?.footnote;
    let mut texts = Vec::new();
    for &member in &list.all.members {
        let entry = &list.entries[member as usize];
        let (text, steps) = word(entry)?;
        if entry.footnote != footnote || !(1..=LONGEST_WORD).contains(&text.len()) || !is_tidy(&text) {
            return None;
        }
        texts.push((text.as_str().into(), 1 + steps));
    }
    Some(Arc::new(Words { weights: list.all.weights.clone(), texts: texts.into(), footnote }))
}

/// Where `{{ recall('key') }}` or `{{ recall('key') ?? 'text' }}` ends, if one starts at an instruction.
fn end_of_recall(ops: &[Op], start: usize) -> Option<usize> {
    match ops[start..] {
        [Op::Constant(_), Op::Recall, Op::Print, ..] => Some(start + 3),
        [Op::Constant(_), Op::Recall, Op::JumpKeeping(_, print), Op::Constant(_), Op::Print, ..]
            if print == start + 4 =>
        {
            Some(start + 5)
        }
        _ => None,
    }
}

/// The call, and what its generator does with white space.
fn call(site: &CallSite, loaded: &[usize], op: usize, program: &Program) -> Option<(Call, Spaces)> {
    let (Some(Id::Generator(generator)), Arguments::Named(_, slots)) = (site.callee, &site.arguments) else {
        return None;
    };
    let callee = &program.generators[generator];
    let Body::Templates { spaces, filters, .. } = &callee.body else { return None };
    let mut slots = slots.clone();
    slots.sort_by_key(|&(_, slot)| slot);
    // A state would have slots that no argument fills.
    let fills_the_frame = slots.iter().map(|&(_, slot)| slot).eq(0..callee.frame.size);
    if site.has_count || !filters.is_empty() || !fills_the_frame {
        return None;
    }
    let arguments = slots.iter().map(|&(argument, _)| loaded[argument]).collect();
    Some((Call { generator, arguments, op }, *spaces))
}

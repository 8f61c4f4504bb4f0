//! A text that is quick to append.

const BLOCK: usize = 32;

/// A short text is stored in a block of a fixed size. Appending copies the block and cuts off the padding, which takes
/// no branch. An exact copy branches on the length, and for words picked at random the processor guesses that wrong.
#[derive(Clone)]
pub(crate) struct PaddedText {
    padded: Box<str>,
    /// Without the padding.
    len: usize,
}

impl PaddedText {
    #[inline(always)]
    pub fn append_to(&self, out: &mut String) {
        if self.padded.len() == BLOCK {
            let end = out.len() + self.len;
            out.push_str(&self.padded[..BLOCK]);
            out.truncate(end);
        } else {
            out.push_str(&self.padded);
        }
    }
}

impl From<&str> for PaddedText {
    fn from(text: &str) -> Self {
        let mut padded = String::with_capacity(text.len().max(BLOCK));
        padded.push_str(text);
        super::push_spaces(&mut padded, BLOCK.saturating_sub(text.len()));
        Self { padded: padded.into(), len: text.len() }
    }
}

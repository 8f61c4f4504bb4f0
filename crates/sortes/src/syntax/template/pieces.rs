//! Templates as other tools see them: text, inline dice and inline links.

use std::fmt;

use super::ast::{Call, Kind, Statement};
use super::{is_plain, parse_template};
use crate::diagnostic::Limits;

/// A piece of a template. Readers of other formats build templates from pieces, so that a text never turns into
/// code, and writers take templates apart into them.
///
/// ```
/// use sortes::definition::Piece;
///
/// let pieces = vec![Piece::Dice("2d4".into()), Piece::Text(" runes: {{ x }}".into())];
/// let template = Piece::join(&pieces);
/// assert_eq!(template, "{{ roll('2d4') }} runes: {{ '{' }}{ x }}");
/// assert_eq!(Piece::split(&template), pieces);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Piece {
    /// Text that comes out as it is.
    Text(String),
    /// `{{ roll('2d6') }}`
    Dice(String),
    /// `{{ follow('beasts') }}`: the text of a roll on a link's target. A literal `pick` or `generate` splits as this.
    Link(String),
    /// `{% secret %}…{% endsecret %}`
    Secret(Vec<Piece>),
    /// Any other template code, as written.
    Code(String),
}

impl Piece {
    /// The template that gives these pieces in order.
    pub fn join(pieces: &[Self]) -> String {
        let mut template = String::new();
        for piece in pieces {
            let next = piece.to_string();
            if template.ends_with('{') && next.starts_with(['{', '%', '#']) {
                template.pop();
                template.push_str("{{ '{' }}");
            }
            template.push_str(&next);
        }
        template
    }

    /// The pieces of a template. One that has other tags than `secret`, or does not parse, is one piece of code.
    pub fn split(template: &str) -> Vec<Self> {
        if is_plain(template) {
            return Vec::from_iter((!template.is_empty()).then(|| Self::Text(template.to_owned())));
        }
        let statements = parse_template(template, Limits::default().nesting).ok();
        let pieces = statements.and_then(|statements| Self::of_statements(statements, template));
        pieces.unwrap_or_else(|| vec![Self::Code(template.to_owned())])
    }

    /// These pieces, with those of each secret passage in its place.
    pub fn without_secrecy(pieces: Vec<Self>) -> Vec<Self> {
        let opened =
            |piece| if let Self::Secret(inner) = piece { Self::without_secrecy(inner) } else { vec![piece] };
        pieces.into_iter().flat_map(opened).collect()
    }

    fn of_statements(statements: Vec<Statement>, template: &str) -> Option<Vec<Self>> {
        let mut pieces = Vec::new();
        for statement in statements {
            let piece = match statement {
                Statement::Text(text) => Self::Text(text),
                Statement::Print(value, span) => match &*value.kind {
                    Kind::Function(call) => Self::of_call(call),
                    _ => value.as_name().map(Self::Text),
                }
                .unwrap_or_else(|| Self::Code(template[span].to_owned())),
                Statement::Secret(body) => Self::Secret(Self::of_statements(body, template)?),
                _ => return None,
            };
            match (pieces.last_mut(), piece) {
                (Some(Self::Text(before)), Self::Text(text)) => before.push_str(&text),
                (_, piece) => pieces.push(piece),
            }
        }
        Some(pieces)
    }

    /// A text as a literal of the template language, quotes included, for building [`Piece::Code`].
    pub fn quote(text: &str) -> String {
        format!("'{}'", text.replace('\\', "\\\\").replace('\'', "\\'"))
    }

    fn of_call(call: &Call) -> Option<Self> {
        let [argument] = &call.arguments[..] else { return None };
        match call.name.as_str() {
            "roll" => argument.value.as_name().map(Self::Dice),
            "follow" | "pick" | "generate" => argument.value.as_name().map(Self::Link),
            _ => None,
        }
    }
}

/// Prints the piece as a template.
impl fmt::Display for Piece {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => {
                let mut rest = text.as_str();
                while let Some(at) = super::lexer::find_opening(rest) {
                    write!(formatter, "{}{{{{ '{{' }}}}", &rest[..at])?;
                    rest = &rest[at + 1..];
                }
                formatter.write_str(rest)
            }
            Self::Dice(dice) => write!(formatter, "{{{{ roll({}) }}}}", Self::quote(dice)),
            Self::Link(to) => write!(formatter, "{{{{ follow({}) }}}}", Self::quote(to)),
            Self::Secret(pieces) => {
                let ends = ["{% secret %}", "{% endsecret %}"].map(|tag| [Self::Code(tag.to_owned())]);
                formatter.write_str(&Self::join(&[&ends[0][..], pieces, &ends[1]].concat()))
            }
            Self::Code(code) => formatter.write_str(code),
        }
    }
}

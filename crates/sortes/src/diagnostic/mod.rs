//! Problems as data: what is wrong, where, and how to mend it.

mod code;
pub(crate) mod limit_errors;
mod limits;
mod problem;
#[cfg(feature = "snippets")]
mod snippets;
mod source;
mod suggest;

use std::fmt;
use std::hash::{Hash, Hasher};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use code::Code;
pub use limits::Limits;
pub use problem::{Problem, RelatedPlace};
pub use source::{Source, Span};
pub use suggest::nearest;
pub(crate) use suggest::{did_you_mean, one_of};

/// The result of any step of compiling or drawing, which stops at its first problem.
pub(crate) type Evaluated<T> = Result<T, Diagnostic>;

/// How much a problem matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// The work cannot be done.
    Error,
    /// The work is done, but probably not as its author meant.
    Warning,
    /// A safe guess that the user may want to know of.
    Note,
}

/// One problem. `Display` prints it with its source line and hint.
///
/// ```
/// use sortes::{Diagnostic, Source};
///
/// let source = Source::new("road.txt", "1-6 Ally\n9-10 Foe\n");
/// let gap = Diagnostic::warning(sortes::Code::Gap, "no entry has 7-8").at(&source, Some((9..13).into())).with_hint("write 7-10");
/// assert_eq!((gap.file(), gap.line(), gap.column()), (Some("road.txt"), Some(2), Some(1)));
/// assert!(gap.to_string().contains("9-10 Foe"));
/// ```
#[derive(Clone, Debug)]
pub struct Diagnostic(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    severity: Severity,
    code: Code,
    message: String,
    hint: Option<String>,
    place: Option<Place>,
    related: Vec<(String, Place)>,
    calls: Vec<String>,
    values: Vec<(&'static str, String)>,
    parts: Vec<(Option<Span>, Diagnostic)>,
}

#[derive(Clone, Debug)]
struct Place {
    source: Source,
    span: Option<Span>,
}

impl Place {
    fn line_and_column(&self) -> Option<(usize, usize)> {
        self.span.map(|span| self.source.line_and_column(span.range().start))
    }
}

impl Diagnostic {
    fn new(severity: Severity, code: Code, message: String) -> Self {
        let (related, calls, values, parts) = Default::default();
        Self(Box::new(Details {
            severity,
            code,
            message,
            hint: None,
            place: None,
            related,
            calls,
            values,
            parts,
        }))
    }

    /// An error.
    pub fn error(code: Code, message: impl Into<String>) -> Self {
        Self::new(Severity::Error, code, message.into())
    }

    /// A warning.
    pub fn warning(code: Code, message: impl Into<String>) -> Self {
        Self::new(Severity::Warning, code, message.into())
    }

    /// A note.
    pub fn note(code: Code, message: impl Into<String>) -> Self {
        Self::new(Severity::Note, code, message.into())
    }

    /// Sets the file, and the place in it when that is known.
    pub fn at(mut self, source: &Source, span: Option<Span>) -> Self {
        self.0.place = Some(Place { source: source.clone(), span });
        self
    }

    /// Sets the file, for a problem that has no line.
    pub fn in_file(self, name: impl Into<String>) -> Self {
        self.at(&Source::new(name, ""), None)
    }

    /// Adds a second place, such as the first of two definitions.
    pub fn also_at(mut self, label: impl Into<String>, source: &Source, span: Option<Span>) -> Self {
        self.0.related.push((label.into(), Place { source: source.clone(), span }));
        self
    }

    /// Sets the hint, which gives the fix.
    pub fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }

    /// Gives a value that the message shows a name, so that the app can word the problem in its user's language.
    pub fn naming(mut self, name: &'static str, value: impl fmt::Display) -> Self {
        self.0.values.push((name, value.to_string()));
        self
    }

    /// Changes the severity.
    pub fn with_severity(mut self, severity: Severity) -> Self {
        self.0.severity = severity;
        self
    }

    /// Adds the problems that this one sums up, so that a draw can tell those of its own tables. With each goes the
    /// place of its table's name, where that is known.
    #[doc(hidden)]
    pub fn summing_up(mut self, parts: Vec<(Option<Span>, Self)>) -> Self {
        self.0.parts = parts;
        self
    }

    /// The problems that it sums up, or else itself.
    pub(crate) fn parts(&self) -> impl Iterator<Item = (Option<Span>, &Self)> {
        let itself = self.0.parts.is_empty().then_some((None, self));
        self.0.parts.iter().map(|(owner, part)| (*owner, part)).chain(itself)
    }

    pub(crate) fn with_optional_hint(mut self, hint: Option<impl Into<String>>) -> Self {
        self.0.hint = hint.map(Into::into).or(self.0.hint.take());
        self
    }

    /// The one warning for a faulty file that a folder holds. It shows the first of the file's problems.
    pub(crate) fn left_out(file: &str, problems: &[Self]) -> Self {
        let mut warning = problems
            .first()
            .cloned()
            .unwrap_or_else(|| Self::error(Code::FileLeftOut, "it is faulty").in_file(file));
        let more =
            if problems.len() > 1 { format!(" (and {} more)", problems.len() - 1) } else { String::new() };
        warning.0.message = format!("{file} is left out: {}{more}", warning.0.message);
        warning.0.values.push(("cause", warning.0.code.to_string()));
        warning.0.code = Code::FileLeftOut;
        warning.with_severity(Severity::Warning)
    }

    /// This problem of a file that was left out, as the error of a roll that needs one of the file's names.
    pub(crate) fn of_needed_file(&self, name: &str, file: &str) -> Self {
        let mut error = self.clone();
        error.0.message = format!("\"{name}\" cannot be rolled, for a fault in {file}: {}", error.0.message);
        error.0.code = Code::FaultyFile;
        error.with_severity(Severity::Error).naming("name", name).naming("file", file)
    }

    /// Puts what the problem is about in front of its message.
    pub(crate) fn about(mut self, subject: &str) -> Self {
        self.0.message = format!("{subject}: {}", self.0.message);
        self
    }

    /// Notes that the problem came up while `name` was being drawn.
    pub(crate) fn called_from(mut self, name: &str) -> Self {
        self.0.calls.insert(0, name.to_owned());
        self
    }

    /// How much it matters.
    pub fn severity(&self) -> Severity {
        self.0.severity
    }

    /// The kind of problem, such as `unknown-list`.
    pub fn code(&self) -> Code {
        self.0.code
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// How to mend it.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }

    /// The name of the file.
    pub fn file(&self) -> Option<&str> {
        self.0.place.as_ref().map(|place| place.source.name())
    }

    /// The bytes of the file's decoded text.
    pub fn span(&self) -> Option<Span> {
        self.0.place.as_ref()?.span
    }

    /// The line, from 1.
    pub fn line(&self) -> Option<usize> {
        Some(self.0.place.as_ref()?.line_and_column()?.0)
    }

    /// The column in characters, from 1.
    pub fn column(&self) -> Option<usize> {
        Some(self.0.place.as_ref()?.line_and_column()?.1)
    }

    /// The generators and tables that were being drawn, outermost first.
    pub fn calls(&self) -> &[String] {
        &self.0.calls
    }

    /// Its [`Problem`] as JSON.
    pub fn to_json(&self) -> serde_json::Value {
        serde_json::json!(Problem::from(self))
    }

    /// The text of `Display`, with terminal colours.
    pub fn to_colored_string(&self) -> String {
        self.render(Style::Colored)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Plain,
    Colored,
}

#[cfg(not(feature = "snippets"))]
impl Diagnostic {
    fn render(&self, _: Style) -> String {
        let line = self
            .line()
            .zip(self.column())
            .map_or(String::new(), |(line, column)| format!(":{line}:{column}"));
        let place = self.file().map_or(String::new(), |file| format!("\n --> {file}{line}"));
        let hint = self.hint().map_or(String::new(), |hint| format!("\n  = help: {hint}"));
        let text = format!("{}[{}]: {}{place}{hint}", self.severity(), self.code(), self.message());
        crate::text::printable(&text).into_owned()
    }
}

/// Two diagnostics are equal when they say the same of the same place.
impl PartialEq for Diagnostic {
    fn eq(&self, other: &Self) -> bool {
        (self.code(), self.message(), self.file(), self.span())
            == (other.code(), other.message(), other.file(), other.span())
    }
}

impl Eq for Diagnostic {}

impl Hash for Diagnostic {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.code(), self.message(), self.file(), self.span()).hash(hasher);
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.render(Style::Plain))
    }
}

/// Why something could not be done: one or more diagnostics.
///
/// ```
/// let error = sortes::Error::from(sortes::Diagnostic::error(sortes::Code::EmptyDeck, "no card is left"));
/// assert_eq!(error.problems()[0].code(), "empty-deck");
/// assert_eq!(error.to_string(), "error[empty-deck]: no card is left");
/// ```
#[derive(Clone)]
pub struct Error(Vec<Diagnostic>);

impl Error {
    /// The problems, in the order in which they were found.
    pub fn problems(&self) -> &[Diagnostic] {
        &self.0
    }

    /// The problems, by value.
    pub fn into_problems(self) -> Vec<Diagnostic> {
        self.0
    }
}

impl From<Diagnostic> for Error {
    fn from(problem: Diagnostic) -> Self {
        Self(vec![problem])
    }
}

impl From<Vec<Diagnostic>> for Error {
    fn from(problems: Vec<Diagnostic>) -> Self {
        Self(problems)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, problem) in self.0.iter().enumerate() {
            write!(formatter, "{}{problem}", if index == 0 { "" } else { "\n\n" })?;
        }
        Ok(())
    }
}

// `?` in `main` and `unwrap` print through `Debug`, and people read those too.
impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl std::error::Error for Error {}

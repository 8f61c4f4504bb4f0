//! Translates the names and operators of square blocks.

use sortes::definition::Piece;
use sortes::{Code, Diagnostic, nearest};

use super::blocks::joined;
use super::definitions::{Role, Translator};
use super::script::Script;
use super::tree::ROOT;
use crate::grammars::excerpt;

/// How deep an expression's tree may be. The translation recurses once for each level.
const DEEPEST: usize = 60;
/// With more lists than this, a misspelt name gets no suggestion.
const MOST_COMPARED: usize = 500;

/// What an expression is known to give.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// A text that `+` joins, even if it spells a number.
    Words,
    /// A text or a number.
    Scalar,
    Number,
    Truth,
    Null,
    /// A sequence of texts.
    Texts,
    /// Any value that the helpers know.
    Any,
}

pub(super) enum Value {
    /// A line that is known before the draw, so that it needs no code until it is used.
    Line(usize),
    /// The name of another file, and a name in it.
    Imported(String, String),
    /// An expression that a filter can follow.
    Code(Kind, String),
}

impl Translator<'_> {
    pub fn unsupported(&mut self, what: &str) -> String {
        self.warn(super::javascript(what));
        "null".to_owned()
    }

    /// A call of a helper that gives a value.
    pub fn fetch(&mut self, helper: &'static str, arguments: &str) -> Value {
        Value::Code(Kind::Any, format!("({} ?: recall('='))", self.call(helper, arguments)))
    }

    /// Branches are printed where they stand, so that their lists need not become values.
    pub fn print_script(&mut self, script: &Script) -> String {
        match script {
            Script::Conditional(parts) => {
                let [condition, then, otherwise] = &**parts;
                let condition = self.held(condition);
                format!("({condition} ? {} : {})", self.print_script(then), self.print_script(otherwise))
            }
            Script::Sequence(steps, last) => {
                let steps = self.steps(steps);
                format!("[{steps}, {}]|last", self.print_script(last))
            }
            _ => {
                let value = self.value(script);
                self.print(value)
            }
        }
    }

    pub fn print(&mut self, value: Value) -> String {
        match value {
            Value::Line(node) => self.print_line(node),
            Value::Imported(file, path) => self.import(&file, &path),
            Value::Code(Kind::Truth, code) => format!("({code} ? 'true' : 'false')"),
            Value::Code(Kind::Texts, code) => format!("{code}|join"),
            Value::Code(Kind::Any, code) => self.call("_print", &format!("of: {code}")),
            Value::Code(_, code) => code,
        }
    }

    /// What a mention of a property gives: its typed value, or that of its one square block.
    pub fn mentioned(&mut self, value: Value) -> Value {
        let Value::Line(node) = value else { return value };
        if self.file.only_script(node).is_some() {
            let name = Piece::quote(&self.definition(node, Role::Value));
            return Value::Code(Kind::Any, format!("(generate({name}) ?: recall('='))"));
        }
        match self.file.tree.nodes[node].key.and(self.file.short_constant(node)) {
            Some(truth @ ("true" | "false")) => Value::Code(Kind::Truth, truth.to_owned()),
            Some(text) => Value::Code(Kind::Scalar, Piece::quote(text)),
            None => value,
        }
    }

    /// A value as a variable can hold it.
    pub fn stored(&mut self, value: Value) -> (Kind, String) {
        match self.mentioned(value) {
            Value::Line(node) => (Kind::Any, self.line_value(node)),
            Value::Code(kind, code) => (kind, code),
            imported => (Kind::Scalar, self.print(imported)),
        }
    }

    pub fn held(&mut self, script: &Script) -> String {
        let value = self.value(script);
        self.stored(value).1
    }

    pub fn number(&mut self, script: &Script) -> String {
        let value = self.value(script);
        self.as_number(value)
    }

    fn as_number(&mut self, value: Value) -> String {
        match value {
            Value::Code(Kind::Number | Kind::Truth | Kind::Null, code) => code,
            other => {
                let text = self.print(other);
                self.call("_number", &format!("text: {text}"))
            }
        }
    }

    pub fn value(&mut self, script: &Script) -> Value {
        if self.depth >= DEEPEST {
            return Value::Code(Kind::Null, self.unsupported("a very long expression"));
        }
        self.depth += 1;
        let value = match script {
            Script::Number(number) => Value::Code(Kind::Number, number.clone()),
            Script::Text(parts) => Value::Code(Kind::Words, joined(&self.fragments(parts))),
            Script::Array(items) => Value::Code(Kind::Any, format!("[{}]", self.steps(items))),
            Script::Name(name) => self.name(name),
            Script::Member(of, name) => self.member(of, name),
            Script::Index(parts) => self.index(&parts[0], &parts[1]),
            Script::Call(callee, arguments) => self.function(callee, arguments),
            Script::Not(operand) => Value::Code(Kind::Truth, format!("(not {})", self.held(operand))),
            Script::Binary(operator, operands) => self.binary(operator, &operands[0], &operands[1]),
            Script::Conditional(parts) => self.conditional(parts),
            Script::Assign(operator, parts) => self.assignment(*operator, &parts[0], &parts[1]),
            Script::Sequence(steps, last) => {
                Value::Code(Kind::Any, format!("[{}, {}]|last", self.steps(steps), self.held(last)))
            }
        };
        self.depth -= 1;
        value
    }

    fn steps(&mut self, steps: &[Script]) -> String {
        steps.iter().map(|step| self.held(step)).collect::<Vec<_>>().join(", ")
    }

    fn key(&self, variable: &str) -> String {
        Piece::quote(&format!("{}.{variable}", self.file.scope))
    }

    fn name(&mut self, name: &str) -> Value {
        let line = self.file.tree.child(ROOT, name);
        if self.file.facts.variables.contains(name) {
            let start =
                line.map(|line| format!(" ?? {}", self.stored(Value::Line(line)).1)).unwrap_or_default();
            return Value::Code(Kind::Any, format!("(recall({}){start})", self.key(name)));
        }
        match (name, line) {
            (_, Some(line)) => Value::Line(line),
            ("this", _) => Value::Line(self.file.tree.nodes[self.line].parent),
            ("root", _) => Value::Line(ROOT),
            ("true" | "false", _) => Value::Code(Kind::Truth, name.to_owned()),
            ("null" | "undefined", _) => Value::Code(Kind::Null, "null".to_owned()),
            _ => self.missing("there is no list or variable named", name, ROOT),
        }
    }

    pub fn missing(&mut self, complaint: &str, name: &str, parent: usize) -> Value {
        let nodes = &self.file.tree.nodes;
        let parent = &self.file.tree.nodes[parent];
        let known = parent.items.iter().chain(&parent.properties).map(|&child| nodes[child].name());
        let near =
            self.reading.shows(Code::UnknownName).then(|| nearest(name, known.take(MOST_COMPARED))).flatten();
        let hint = near.map_or_else(
            || r"define it, even if the page sets it; to print brackets, write \[ and \]".to_owned(),
            |near| format!("did you mean \"{near}\"?"),
        );
        let message = format!("{complaint} \"{}\", so it prints nothing", excerpt(name));
        self.warn(Diagnostic::warning(Code::UnknownName, message).with_hint(hint));
        Value::Code(Kind::Null, "null".to_owned())
    }

    fn conditional(&mut self, [condition, then, otherwise]: &[Script; 3]) -> Value {
        let condition = self.held(condition);
        let then = self.value(then);
        let otherwise = self.value(otherwise);
        let ((first, then), (second, otherwise)) = (self.stored(then), self.stored(otherwise));
        Value::Code(
            if first == second { first } else { Kind::Any },
            format!("({condition} ? {then} : {otherwise})"),
        )
    }

    fn assignment(&mut self, operator: Option<&str>, target: &Script, value: &Script) -> Value {
        let value = match operator {
            Some(operator) => self.binary(operator, target, value),
            None => self.value(value),
        };
        let (kind, value) = self.stored(value);
        match target {
            Script::Name(name) => {
                Value::Code(kind, format!("(remember({0}, {value}) ?? recall({0}))", self.key(name)))
            }
            Script::Member(of, key) => {
                let arguments = format!("of: {}, key: {}, value: {value}", self.held(of), Piece::quote(key));
                self.fetch("_set", &arguments)
            }
            _ => Value::Code(kind, value),
        }
    }

    fn binary(&mut self, operator: &str, left: &Script, right: &Script) -> Value {
        let left = self.value(left);
        let right = self.value(right);
        let kinds =
            [&left, &right].map(|value| if let Value::Code(kind, _) = value { *kind } else { Kind::Any });
        let (kind, code) = match operator {
            "||" | "??" | "&&" => {
                let left = self.stored(left).1;
                let right = self.stored(right).1;
                let code = match operator {
                    "&&" => format!("{left} ? {right} : false"),
                    "||" => format!("{left} ?: {right}"),
                    _ => format!("{left} ?? {right}"),
                };
                (if kinds == [Kind::Truth; 2] { Kind::Truth } else { Kind::Any }, code)
            }
            "+" if kinds.contains(&Kind::Words) => {
                (Kind::Words, format!("{} ~ {}", self.print(left), self.print(right)))
            }
            "+" if !kinds.iter().all(|kind| matches!(kind, Kind::Number | Kind::Truth)) => {
                let arguments = format!("left: {}, right: {}", self.print(left), self.print(right));
                (Kind::Scalar, self.call("_add", &arguments))
            }
            "+" | "-" | "*" | "/" | "%" => {
                (Kind::Number, format!("{} {operator} {}", self.as_number(left), self.as_number(right)))
            }
            _ => {
                let operator = &operator[..operator.len().min(2)];
                (Kind::Truth, format!("{} {operator} {}", self.print(left), self.print(right)))
            }
        };
        Value::Code(kind, format!("({code})"))
    }
}

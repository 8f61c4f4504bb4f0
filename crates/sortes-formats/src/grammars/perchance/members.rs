//! Translates the members, methods and plugins of square blocks.

use sortes::Dice;
use sortes::definition::Piece;

use super::blocks::{joined, rounded_between};
use super::definitions::{Role, Translator};
use super::script::Script;
use super::text::{Block, plain_text};
use super::tree::ROOT;
use super::values::{Kind, Value};
use crate::grammars::excerpt;

/// Members of a text that are filters.
const FILTERS: [(&str, &str); 8] = [
    ("upperCase", "|upper"),
    ("toUpperCase", "|upper"),
    ("lowerCase", "|lower"),
    ("toLowerCase", "|lower"),
    ("titleCase", "|title"),
    ("trim", "|trim"),
    ("toString", ""),
    ("evaluateItem", ""),
];

/// Members of a text that are helpers.
const INFLECTIONS: [(&str, &str); 4] = [
    ("sentenceCase", "_sentences"),
    ("singularForm", "_singular"),
    ("pastTense", "_past-tense"),
    ("presentTense", "_present-tense"),
];

impl Translator<'_> {
    pub fn member(&mut self, of: &Script, name: &str) -> Value {
        let of = self.value(of);
        if let Some(child) = self.child(&of, name) {
            return child;
        }
        self.built_in(of, name).unwrap_or_else(|of| match (self.imported_file(&of), self.mentioned(of)) {
            (Some(file), _) => Value::Imported(file, name.to_owned()),
            (_, Value::Imported(file, path)) => Value::Imported(file, format!("{path}.{name}")),
            (_, Value::Line(node)) if !self.may_be_set(name) => {
                let complaint = format!("\"{}\" has no", excerpt(self.file.tree.nodes[node].name()));
                self.missing(&complaint, name, node)
            }
            (_, Value::Code(Kind::Null, null)) => Value::Code(Kind::Null, null),
            (_, of) => self.looked_up(of, &Piece::quote(name)),
        })
    }

    pub fn index(&mut self, of: &Script, key: &Script) -> Value {
        let of = self.value(of);
        let literal = if let Script::Text(parts) = key { plain_text(parts) } else { None };
        literal.and_then(|name| self.child(&of, name)).unwrap_or_else(|| {
            let key = self.print_script(key);
            self.looked_up(of, &key)
        })
    }

    fn may_be_set(&self, member: &str) -> bool {
        self.file.facts.set_members.contains(member)
    }

    fn child(&mut self, of: &Value, name: &str) -> Option<Value> {
        let &Value::Line(node) = of else { return None };
        let child = self.file.tree.child(node, name)?;
        let may_be_fixed = self.file.facts.has_instances && self.file.tree.nodes[child].key.is_some();
        let may_change = may_be_fixed || self.may_be_set(name);
        Some(if may_change {
            self.looked_up(Value::Line(node), &Piece::quote(name))
        } else {
            Value::Line(child)
        })
    }

    fn looked_up(&mut self, of: Value, key: &str) -> Value {
        let of = self.stored(of).1;
        self.fetch("_member", &format!("of: {of}, key: {key}"))
    }

    /// For `name = {import:file}`.
    fn imported_file(&self, value: &Value) -> Option<String> {
        let &Value::Line(node) = value else { return None };
        if let Block::Import(file) = self.file.only_block(node)? { Some(file.clone()) } else { None }
    }

    /// A member that every value has; or else the value back.
    fn built_in(&mut self, of: Value, name: &str) -> Result<Value, Value> {
        let text = |code| Ok(Value::Code(Kind::Scalar, code));
        if let Some((_, filter)) = FILTERS.iter().find(|(member, _)| *member == name) {
            return text(self.print(of) + filter);
        }
        if let Some((_, helper)) = INFLECTIONS.iter().find(|(member, _)| *member == name) {
            let words = self.print(of);
            return text(self.call(helper, &format!("text: {words}")));
        }
        let line = if let Value::Line(node) = of { Some(node) } else { None };
        let line = line
            .filter(|&node| self.file.only_script(node).is_none())
            .map(|node| &self.file.tree.nodes[node]);
        match (name, line) {
            ("pluralForm", _) if self.file.has_own_plurals && matches!(of, Value::Code(Kind::Any, _)) => {
                let of = self.stored(of).1;
                text(self.call("_plural", &format!("of: {of}")))
            }
            ("pluralForm", _) => text(self.print(of) + "|plural"),
            ("futureTense", _) => text(format!("('will ' ~ {})", self.print(of))),
            ("getName", Some(line)) => text(Piece::quote(line.name())),
            ("getName", None) => text(format!("('' ~ {})", self.stored(of).1)),
            ("getParent", Some(line)) => Ok(Value::Line(line.parent)),
            ("getLength", Some(line)) => Ok(Value::Code(Kind::Number, line.items.len().to_string())),
            ("getLength", None) => {
                let (_, all) = self.built_in(of, "selectAll").map(|all| self.stored(all))?;
                Ok(Value::Code(Kind::Number, format!("{all}|length")))
            }
            ("selectOne", _) => Ok(self.select_one(of)),
            ("selectAll", _) => Ok(self.with_helper("_all", of, "")),
            ("consumableList", _) => Ok(self.with_helper("_copy", of, ", deck: true")),
            (
                "getParent" | "getOdds" | "getRawListText" | "createClone" | "getChildNames"
                | "getPropertyNames",
                _,
            ) => Ok(Value::Code(Kind::Null, self.unsupported(&format!(".{name}")))),
            _ => Err(of),
        }
    }

    fn with_helper(&mut self, helper: &'static str, of: Value, more: &str) -> Value {
        let of = self.stored(of).1;
        self.fetch(helper, &format!("of: {of}{more}"))
    }

    fn select_one(&mut self, of: Value) -> Value {
        let gives_text = match of {
            Value::Line(node) => {
                self.shape(node).is_flat
                    || self.file.tree.nodes[node].is_leaf() && self.file.only_script(node).is_none()
            }
            Value::Code(kind, _) => !matches!(kind, Kind::Any | Kind::Texts),
            Value::Imported(..) => true,
        };
        if gives_text {
            Value::Code(Kind::Scalar, self.print(of))
        } else {
            self.with_helper("_select", of, "")
        }
    }

    pub fn function(&mut self, callee: &Script, arguments: &[Script]) -> Value {
        let (name, value) = match callee {
            Script::Member(of, name) if matches!(&**of, Script::Name(of) if of == "Math") => {
                (&**name, self.mathematics(name, arguments))
            }
            Script::Member(of, name) => (&**name, self.method(of, name, arguments)),
            Script::Name(name) => (&**name, self.plugin(name, arguments)),
            _ => ("", None),
        };
        value.unwrap_or_else(|| Value::Code(Kind::Null, self.unsupported(&format!("{name}(…)"))))
    }

    fn method(&mut self, of: &Script, name: &str, arguments: &[Script]) -> Option<Value> {
        let of = self.value(of);
        let test = match (name, arguments) {
            ("selectMany" | "selectUnique", _) => {
                return self.select_many(of, name == "selectUnique", arguments);
            }
            ("joinItems" | "join", [] | [_]) => {
                let unsaid = Piece::quote(if name == "join" { "," } else { "" });
                let glue = arguments.first().map_or(unsaid, |glue| self.print_script(glue));
                return Some(Value::Code(Kind::Words, self.join(of, &glue)));
            }
            ("replaceAll", [old, new]) => {
                let text = self.print(of);
                let old = self.print_script(old);
                let new = self.print_script(new);
                return Some(Value::Code(Kind::Scalar, format!("{text}|replace({{({old}): {new}}})")));
            }
            (_, []) => return self.built_in(of, name).ok(),
            ("includes", [part]) => format!("({} in {})", self.print_script(part), self.print(of)),
            ("startsWith", [part]) => format!("({} starts with {})", self.print(of), self.print_script(part)),
            ("endsWith", [part]) => format!("({} ends with {})", self.print(of), self.print_script(part)),
            _ => return None,
        };
        Some(Value::Code(Kind::Truth, test))
    }

    fn select_many(&mut self, of: Value, is_unique: bool, arguments: &[Script]) -> Option<Value> {
        let count = match arguments {
            [count] => format!("({} // 1)", self.number(count)),
            [low, high] => {
                let [low, high] = [low, high].map(|end| format!("({} // 1)", self.number(end)));
                rounded_between(&low, &high)
            }
            _ => return None,
        };
        Some(match of {
            Value::Line(node) if is_unique && self.shape(node).is_flat => {
                let list = Piece::quote(&self.definition(node, Role::Print));
                Value::Code(Kind::Texts, format!("pick({list}, max(0, {count}))"))
            }
            Value::Imported(..) => return None,
            _ => self.with_helper("_select", of, &format!(", count: {count}, unique: {is_unique}")),
        })
    }

    fn join(&mut self, of: Value, glue: &str) -> String {
        let file = self.file;
        match of {
            Value::Code(Kind::Texts, texts) => format!("{texts}|join({glue})"),
            // Written out only in a list's own `$output`, and once, so that the code grows no faster than the file.
            Value::Line(list)
                if file.output_of(list) == Some(self.line) && self.joined_lists.insert(list) =>
            {
                let items = file.tree.nodes[list].items.iter().map(|&item| joined(&self.item_text(item)));
                format!("[{}]|join({glue})", items.collect::<Vec<_>>().join(", "))
            }
            _ => {
                let of = self.stored(of).1;
                self.call("_join", &format!("of: {of}, glue: {glue}"))
            }
        }
    }

    fn mathematics(&mut self, name: &str, arguments: &[Script]) -> Option<Value> {
        let numbers: Vec<String> = arguments.iter().map(|argument| self.number(argument)).collect();
        let code = match (name, &numbers[..]) {
            ("floor" | "ceil", [number]) => format!("{number}|round(0, '{name}')"),
            ("round", [number]) => format!("({number} + 0.5)|round(0, 'floor')"),
            ("abs", [number]) => format!("{number}|abs"),
            ("pow", [base, exponent]) => format!("({base} ** {exponent})"),
            ("min" | "max", [_, _, ..]) => format!("{name}({})", numbers.join(", ")),
            ("random", []) => "(between(0, 999999) / 1000000)".to_owned(),
            _ => return None,
        };
        Some(Value::Code(Kind::Number, code))
    }

    /// The official plugins that tables lean on, and JavaScript's conversions.
    fn plugin(&mut self, name: &str, arguments: &[Script]) -> Option<Value> {
        let plugin = self.file.tree.child(ROOT, name).and_then(|line| self.imported_file(&Value::Line(line)));
        let [argument] = arguments else { return None };
        Some(match plugin.as_deref().unwrap_or(name) {
            "dice-plugin" => {
                let written = if let Script::Text(parts) = argument { plain_text(parts) } else { None };
                if written.is_some_and(|dice| dice.parse::<Dice>().is_err()) {
                    return None;
                }
                Value::Code(Kind::Number, format!("roll({})", self.print_script(argument)))
            }
            plugin @ ("create-instance-plugin" | "select-leaf-plugin") => {
                let of = self.value(argument);
                self.with_helper(if plugin == "select-leaf-plugin" { "_leaf" } else { "_instance" }, of, "")
            }
            "Number" | "parseFloat" => Value::Code(Kind::Number, format!("(0 + {})", self.number(argument))),
            "parseInt" => Value::Code(Kind::Number, format!("({} // 1)", self.number(argument))),
            "String" => Value::Code(Kind::Words, self.print_script(argument)),
            _ => return None,
        })
    }
}

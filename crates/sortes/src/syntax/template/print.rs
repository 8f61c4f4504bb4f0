//! Writes the tree of a template back as a template that gives the same.

use super::Piece;
use super::ast::{Binary, Call, Expression, Kind, Literal, Statement, Step, Unary};

/// Texts are written as literals, so that no tag takes a line break from them.
pub(crate) fn print_template(statements: &[Statement]) -> String {
    statements.iter().map(statement).collect()
}

fn statement(statement: &Statement) -> String {
    let block = |tag: String, body: &[Statement]| format!("{{% {tag} %}}{}", print_template(body));
    let otherwise =
        |body: &[Statement], end: &str| block("else".to_owned(), body) + &block(end.to_owned(), &[]);
    match statement {
        Statement::Text(text) => format!("{{{{ {} }}}}", Piece::quote(text)),
        Statement::Print(value, _) => format!("{{{{ {} }}}}", print_expression(value)),
        Statement::Set(name, value) => block(format!("set {name} = {}", print_expression(value)), &[]),
        Statement::Do(value) => block(format!("do {}", print_expression(value)), &[]),
        Statement::SetBlock(name, body) => block(format!("set {name}"), body) + "{% endset %}",
        Statement::Secret(body) => block("secret".to_owned(), body) + "{% endsecret %}",
        Statement::Apply(filters, body) => {
            block(format!("apply {}", joined(filters, call, "|")), body) + "{% endapply %}"
        }
        Statement::If(branches, last) => {
            let tags = ["if"].into_iter().chain(std::iter::repeat("elseif"));
            let branches = tags.zip(branches);
            let written =
                branches.map(|(tag, (test, body))| block(format!("{tag} {}", print_expression(test)), body));
            written.collect::<String>() + &otherwise(last, "endif")
        }
        Statement::For(turns) => {
            let key = turns.key.as_ref().map(|key| format!("{key}, ")).unwrap_or_default();
            let tag = format!("for {key}{} in {}", turns.item, print_expression(&turns.over));
            block(tag, &turns.body) + &otherwise(&turns.otherwise, "endfor")
        }
    }
}

fn joined<T>(items: &[T], print: impl Fn(&T) -> String, glue: &str) -> String {
    items.iter().map(print).collect::<Vec<_>>().join(glue)
}

/// Every operation has brackets of its own, so precedence plays no part.
pub(crate) fn print_expression(expression: &Expression) -> String {
    match &*expression.kind {
        Kind::Literal(Literal::Null) => "null".to_owned(),
        Kind::Literal(Literal::Bool(truth)) => truth.to_string(),
        Kind::Literal(Literal::Int(number)) => format!("({number})"),
        Kind::Literal(Literal::Float(number)) if number.fract() == 0.0 => format!("({number:.1})"),
        Kind::Literal(Literal::Float(number)) => format!("({number})"),
        Kind::Literal(Literal::Text(text)) => Piece::quote(text),
        Kind::Variable(name) => name.clone(),
        Kind::Sequence(items) => format!("[{}]", joined(items, print_expression, ", ")),
        Kind::Map(pairs) => {
            let pair = |(key, value): &_| format!("({}): {}", print_expression(key), print_expression(value));
            format!("{{{} }}", joined(pairs, pair, ", "))
        }
        Kind::Function(function) => call(function),
        Kind::Unary(operator, operand) => {
            let sign = match operator {
                Unary::Not => "not",
                Unary::Minus => "-",
                Unary::Plus => "+",
            };
            format!("({sign} {})", print_expression(operand))
        }
        Kind::Chain(first, steps) => steps.iter().fold(print_expression(first), step),
        Kind::Conditional(branches, last) => {
            let branch = |(test, value): &(Expression, Option<Expression>)| {
                format!(
                    "{} ? {} : ",
                    print_expression(test),
                    value.as_ref().map(print_expression).unwrap_or_default()
                )
            };
            format!("({}{})", joined(branches, branch, ""), print_expression(last))
        }
    }
}

fn step(before: String, step: &Step) -> String {
    let operation = |sign: &str, right| format!("({before} {sign} {})", print_expression(right));
    match step {
        Step::Attribute(name, _) => format!("{before}.{name}"),
        Step::Index(key) => format!("{before}[{}]", print_expression(key)),
        Step::Filter(filter) => format!("{before}|{}", call(filter)),
        Step::Test(test, is_negated) => {
            format!("({before} is {}{})", if *is_negated { "not " } else { "" }, call(test))
        }
        Step::Binary(operator, right) => operation(sign(*operator), right),
        Step::And(right) => operation("and", right),
        Step::Or(right) => operation("or", right),
        Step::Coalesce(right) => operation("??", right),
    }
}

fn call(call: &Call) -> String {
    let arguments = call.arguments.iter().map(|argument| {
        let name = argument.name.as_ref().map(|name| format!("{name}: ")).unwrap_or_default();
        name + &print_expression(&argument.value)
    });
    format!("{}({})", call.name, arguments.collect::<Vec<_>>().join(", "))
}

fn sign(operator: Binary) -> &'static str {
    match operator {
        Binary::Add => "+",
        Binary::Subtract => "-",
        Binary::Multiply => "*",
        Binary::Divide => "/",
        Binary::FloorDivide => "//",
        Binary::Remainder => "%",
        Binary::Power => "**",
        Binary::Concatenate => "~",
        Binary::Range => "..",
        Binary::Equal => "==",
        Binary::NotEqual => "!=",
        Binary::Less => "<",
        Binary::LessOrEqual => "<=",
        Binary::Greater => ">",
        Binary::GreaterOrEqual => ">=",
        Binary::Compare => "<=>",
        Binary::In => "in",
        Binary::NotIn => "not in",
        Binary::StartsWith => "starts with",
        Binary::EndsWith => "ends with",
    }
}

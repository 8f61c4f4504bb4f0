//! Cases written as template expressions: `'text'|filter(arguments)`.

use sortes_grammar::{Article, Gender, Number};

use sortes_cases::assert_all;

use crate::language;

fn evaluate(locale: &str, expression: &str) -> String {
    let grammar = language(locale);
    let (text, call) = expression[1..].split_once("'|").unwrap();
    let (filter, arguments) = call.trim_end_matches(')').split_once('(').unwrap_or((call, ""));
    let arguments: Vec<&str> =
        arguments.split(',').map(|argument| argument.trim_matches([' ', '\''])).collect();
    let gender = arguments.iter().find_map(|argument| Gender::from_code(argument));
    let is_plural = arguments.iter().any(|argument| argument.ends_with("true"));
    let number = if is_plural { Number::Plural } else { Number::Singular };
    match filter {
        "elide" => grammar.elide(text),
        "agree" => grammar.agree(text, gender.unwrap(), number),
        "article" => {
            let phrase = if is_plural { grammar.plural(text, gender) } else { text.to_owned() };
            grammar.article(
                &phrase,
                Article::from_name(arguments[0]).unwrap(),
                gender.unwrap_or_default(),
                number,
            )
        }
        "plural" if arguments[0].parse().is_ok_and(|count| !grammar.takes_plural(count)) => text.to_owned(),
        "plural" => grammar.plural(text, None),
        _ => panic!("unknown filter in {expression}"),
    }
}

#[test]
fn the_examples_of_the_manual_give_their_results() {
    let page =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/inflection.md")).unwrap();
    let cases = page.lines().filter(|line| line.contains("'\\|")).map(|line| {
        let cells: Vec<&str> =
            line.trim_matches('|').split(" | ").map(|cell| cell.trim_matches([' ', '`'])).collect();
        (cells[1].to_owned(), evaluate(cells[0], &cells[1].replace("\\|", "|")), cells[2].to_owned())
    });
    assert_all(cases);
}

#[test]
fn each_expression_gives_its_text() {
    let tables = [include_str!("../cases/expressions.tsv"), include_str!("../cases/loanwords.tsv")];
    let cases = tables.into_iter().flat_map(|table| table.lines().skip(1)).map(|line| {
        let cells: Vec<&str> = line.split('\t').collect();
        (format!("{} {}", cells[0], cells[1]), evaluate(cells[0], cells[1]), cells[2].to_owned())
    });
    assert_all(cases);
}

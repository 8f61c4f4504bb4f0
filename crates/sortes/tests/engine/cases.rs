//! Runs the text files of `cases/`, where each source stands beside what it gives.
//!
//! `=== name` starts a case. The lines after it are the document `a.yaml`, and `--- path` starts another file. Each
//! `$` line is a step, and the lines after it are its output:
//!
//! - `$ {{ … }}`: a template, drawn in a generator of its own;
//! - `$ build`: the problems of the documents;
//! - `$ roll NAME option…`: a draw, with the seed 7. In an option, `␣` is a space.

use std::fmt::Write;

use sortes::{Catalog, CatalogBuilder, Diagnostic, Draw, Error, Target};

use crate::support::{one_template, seeded};

const TEMPLATE_FILE: &str = "template.yaml";

macro_rules! case_files {
    ($($name:ident)*) => {$(
        #[test]
        fn $name() {
            sortes_cases::run_file(concat!("tests/engine/cases/", stringify!($name), ".txt"), run_case);
        }
    )*};
}

case_files!(syntax values filters functions twig lists generators state maps credits names mistakes tables explain vectors);

#[test]
fn every_row_of_the_grammar_table_comes_out_of_a_template() {
    for row in include_str!("../../../sortes-grammar/tests/cases/expressions.tsv").lines().skip(1) {
        let [locale, expression, expected] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let yaml = format!("locale: {locale}\n{}", one_template(&format!("{{{{ {expression} }}}}")));
        assert_eq!(
            crate::support::catalog(&yaml).draw("it", &seeded()).unwrap().to_string(),
            expected,
            "{row}"
        );
    }
}

/// The case as it should be written: its sources, and each step with its output.
fn run_case(case: &str) -> String {
    let mut parts = case.split("\n$ ");
    let head = parts.next().unwrap();
    let sources = head.split_once('\n').map_or("", |(_, sources)| sources);
    let mut rewritten = format!("{head}\n");
    for step in parts.map(|part| part.lines().next().unwrap()) {
        let mut files = files(sources);
        let output = run_step(step, &mut files).unwrap_or_else(|error| {
            error.problems().iter().map(|problem| describe(problem, &files)).collect::<Vec<_>>().join("\n")
        });
        writeln!(rewritten, "$ {step}\n{}", if output.is_empty() { "(nothing)" } else { &output }).unwrap();
    }
    rewritten
}

fn files(sources: &str) -> Vec<(String, String)> {
    let named =
        if sources.starts_with("--- ") { format!("\n{sources}") } else { format!("\n--- a.yaml\n{sources}") };
    let files =
        named.split("\n--- ").filter_map(|file| file.split_once('\n')).filter(|(_, text)| !text.is_empty());
    files.map(|(name, text)| (name.to_owned(), format!("{text}\n"))).collect()
}

fn run_step(step: &str, files: &mut Vec<(String, String)>) -> Result<String, Error> {
    let builder = |files: &[(String, String)]| {
        files.iter().fold(Catalog::builder(), |builder, (name, text)| builder.text(name, text))
    };
    if let Some(words) = step.strip_prefix("roll ") {
        return roll(builder(files), words);
    }
    if step == "build" {
        return builder(files).build().map(|_| "no problem".to_owned());
    }
    files.push((TEMPLATE_FILE.to_owned(), one_template(step)));
    Ok(builder(files).build()?.draw("it", &seeded())?.to_string())
}

fn roll(mut builder: CatalogBuilder, words: &str) -> Result<String, Error> {
    let words: Vec<String> = words.split(' ').map(|word| word.replace('␣', " ")).collect();
    let target = words[0].strip_prefix("list:").map_or_else(|| Target::from(&words[0]), Target::list);
    let (mut draw, mut shown) = (seeded(), "text");
    for word in &words[1..] {
        match word.split_once('=').unwrap_or((word, "")) {
            ("lang", language) => builder = builder.language(language),
            ("json" | "summary" | "explain" | "svg", _) => shown = word,
            (name, value) => draw = with_option(draw, name, value),
        }
    }
    let drawn = builder.build()?.draw(target, &draw.explain(shown == "explain"))?;
    let results = drawn.results().iter();
    let lines: Vec<String> = match shown {
        "json" => results.map(|result| result.json().to_string()).collect(),
        "explain" => results.flat_map(|result| result.steps()).map(ToString::to_string).collect(),
        "svg" => results.filter_map(|result| result.to_svg()).collect(),
        "summary" => vec![drawn.to_json().to_string()],
        _ => vec![drawn.to_string()],
    };
    Ok(lines.join("\n"))
}

fn with_option(draw: Draw, name: &str, value: &str) -> Draw {
    match (name, name.split_once(':')) {
        (_, Some(("pin", name))) => draw.pin(name, value),
        (_, Some(("set", name))) => draw.state(name, value),
        ("seed", _) => draw.seed(value),
        ("count", _) => draw.count(value.parse().unwrap()),
        ("skip", _) => draw.skip(value.parse().unwrap()),
        ("rolled", _) => draw.rolled(value.parse().unwrap()),
        ("modifier", _) => draw.modifier(value.parse().unwrap()),
        ("dice", _) => draw.dice(value),
        ("unique", _) => draw.unique(true),
        ("twice" | "once", _) => draw.twice(name == "twice"),
        _ => panic!("there is no option named {name}"),
    }
}

/// A problem with its place, the text that it points at, and its hint.
fn describe(problem: &Diagnostic, files: &[(String, String)]) -> String {
    let mut line = format!("error[{}]", problem.code());
    if let Some((name, text)) = files.iter().find(|(name, _)| Some(name.as_str()) == problem.file()) {
        if name != TEMPLATE_FILE {
            write!(line, " {name}:{}:{}", problem.line().unwrap_or(0), problem.column().unwrap_or(0))
                .unwrap();
        }
        let pointed_at = problem.span().map_or("", |span| &text[span.range()]);
        write!(line, " at «{}»", pointed_at.lines().next().unwrap_or_default()).unwrap();
    }
    format!("{line}: {}\n  help: {}", problem.message(), problem.hint().unwrap_or("(none)"))
}

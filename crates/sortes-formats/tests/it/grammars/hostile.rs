//! Files that are cut off or nest without end get an answer on a small stack.

use sortes::Draw;

use super::load;

/// The code of the refusal, if the file is refused when it is read.
fn refusal(name: &'static str, text: String) -> Option<String> {
    let answer = move || match load(&[(name, &text)]) {
        Ok(catalog) => {
            let drawn =
                catalog.find_in_file(name).and_then(|start| catalog.draw(start, &Draw::new().seed("1")));
            if let Err(error) = drawn {
                assert_eq!(error.problems()[0].code(), "limit", "{error}");
            }
            None
        }
        Err(error) => {
            assert_eq!(error.problems()[0].file(), Some(name), "{error}");
            Some(error.problems()[0].code().to_string())
        }
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(answer).unwrap().join().unwrap()
}

#[test]
fn nesting_is_read_or_refused_by_its_limit() {
    let perchance = [
        ("{a|", "x", "}"),
        ("{[x]|{a} ", "x", "{s}}"),
        ("[(", "1", ")]"),
        ("[x ? 1 : ", "1", "]"),
        ("[x = !", "1", "]"),
        ("[x.selectMany(", "1", ")]"),
    ];
    for depth in [5, 12, 19, 24, 39, 20_000] {
        let nested =
            |(open, inside, close): (&str, &str, &str)| open.repeat(depth) + inside + &close.repeat(depth);
        let mut answers = Vec::new();
        for item in perchance.map(nested).into_iter().chain([
            format!("[x{}]", ".selectOne".repeat(depth * 10)),
            format!("[x{}]", " + x".repeat(depth * 10)),
        ]) {
            answers.push(refusal("g.perchance", format!("output\n  [x = 1]{item}")));
        }
        let lines = (0..depth.min(500)).map(|level| format!("{}a\n", "\t".repeat(level)));
        answers.push(refusal("g.perchance", lines.collect()));
        answers.push(refusal("g.json", format!(r#"{{"origin": ["{}"]}}"#, nested(("#[a:", "x", "]a.ed#")))));
        assert!(answers.iter().flatten().all(|code| code == "limit" && depth > 12), "{depth}: {answers:?}");
        assert_eq!(answers.last().unwrap().is_some(), depth > 24);
    }
}

#[test]
fn a_file_cut_off_anywhere_is_read_or_refused() {
    let perchance = "é = {import:é}\noutput\n  {A} [p = é.selectMany(1, 2), `é${p}\\é`] {é^2|\\{é} <b é>&amp; ^[p ? 1 : 0]";
    for (end, _) in perchance.char_indices() {
        let code = refusal("g.perchance", perchance[..end].to_owned());
        assert!(code.is_none_or(|code| code == "no-table"), "{}", &perchance[..end]);
    }
    let rule = r"é#[é:#a#,\\é][#a#]é.replace(é,a).s# <b>\\#[é:POP]";
    for (end, _) in rule.char_indices().filter(|(end, _)| !rule[..*end].ends_with('\\')) {
        assert_eq!(refusal("g.json", format!(r#"{{"origin": ["{}"]}}"#, &rule[..end])), None);
    }
}

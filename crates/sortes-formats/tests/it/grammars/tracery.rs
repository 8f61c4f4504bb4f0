use serde_json::json;
use sortes::definition::Body;
use sortes::{Definition, Draw};

use super::{assert_cases, diagnostics, format_of, load, results};

fn expand(rule: &str) -> String {
    let grammar = json!({
        "origin": rule, "v": "base", "w": "W", "show": "#v#", "set": "[v:set]hidden", "time": "hour",
        "beast": "wolf", "phrase": "old half-elf of NASA", "verb": ["stop", "play", "carry", "go", "bake", "look at"],
        "gap": "big ", "none": [], "two words": "both", "V": "twin", "number": [7],
    });
    results(&[("tale.json", &grammar.to_string())])
}

#[test]
fn actions_push_and_pop() {
    let cases = [
        ("#set# #v#", "hidden set"),
        ("#[v:x]show# #v#", "x base"),
        ("#show[v:x]# #v#", "x base"),
        ("#[#set#]show# #v#", "set set"),
        ("[v:#v#!]#v#", "base!"),
        ("[v:a][v:b]#v#[v:POP]#v#[v:POP]#v#", "babase"),
        ("[v:a,b]#v##v#", "aa|ab|ba|bb"),
        ("[v:a,b][v:c]#v#", "c"),
        ("[v:]<#v#>", "<>"),
        ("[v:0]#v#", "0"),
        ("[new:#w#]\n#new#\n#new#", "W\nW"),
        ("a[v:x]\nb", "a\nb"),
        ("a\nb", "a\nb"),
        ("[v:[w:z]#w#]#v#", "z"),
        ("[v:#w.replace(W,Q)#]#v#", "Q"),
        ("[v:12:30]#v#", "12:30"),
        ("#[v:x]#!", "!"),
    ];
    assert_cases(&cases, expand);
}

#[test]
fn modifiers_apply_from_left_to_right() {
    let cases = [
        ("#time.a.capitalize#", "An hour"),
        ("#beast.s#", "wolves"),
        ("#phrase.capitalize#", "Old half-elf of NASA"),
        ("#phrase.capitalizeAll#", "Old Half-Elf Of NASA"),
        ("#beast.a.capitalizeAll#", "A Wolf"),
        ("[v:cup of tea]#v.firstS#", "cups of tea"),
        ("#verb.ed#", "baked|carried|looked at|played|stopped|went"),
        ("#v.replace(a,.).uppercase.inQuotes.comma#", "\"B.SE\","),
        ("#v.replace(b,)#", "ase"),
    ];
    assert_cases(&cases, expand);
}

#[test]
fn text_stays_text() {
    let cases = [
        (r"\#v\# \[x\] a\\b", r"#v# [x] a\b"),
        ("{{ 1 + 1 }} {% if %} {#v#} it's", "{{ 1 + 1 }} {% if %} {base} it's"),
        ("[v:') }}{{ roll('d6]#v#", "') }}{{ roll('d6"),
        ("#gap##beast#<#none#>#number#", "big wolf<>7"),
        ("<a href='x/#w#'>#v#</a><br>&amp; <3", "base\n& <3"),
        ("#v#\n\n\n  #v# \n", "base\n\nbase"),
        ("<sigh> #v#", "<sigh> base"),
        ("#two words# #V# #v#", "both twin base"),
    ];
    assert_cases(&cases, expand);
}

#[test]
fn slips_are_warnings_with_their_lines() {
    let grammar = r##"{"origin": "#nope# #v.zz# no. #1",
        "v": "first",
        "v": ["last [aside]", {}]}"##;
    let files = [("tale.json", grammar)];
    assert_eq!(results(&files), "((nope)) last no. #1");
    let wanted = [
        "unclosed-tag 1",
        "idle-action 3",
        "bad-rule 3",
        "duplicate-key 3",
        "unknown-symbol 1",
        "unknown-modifier 1",
    ];
    assert_eq!(diagnostics(&files), wanted);
}

#[test]
fn plain_symbols_are_lists_and_stateless_code_is_simple() {
    let grammar = r##"{"tale": "#the beast.a#", "the beast": ["owl", "owl", "yak"], "Tale": "x"}"##;
    let catalog = load(&[("My Tale.json", grammar)]).unwrap();
    let beast = catalog.item("my-tale.the-beast").unwrap();
    assert_eq!((beast.title(), beast.entry_count()), (Some("the beast"), Some(3)));
    assert_eq!(catalog.item("my-tale.Tale-2").unwrap().title(), Some("Tale"));
    let start = catalog.item(catalog.find_in_file("My Tale.json").unwrap()).unwrap();
    let Definition::Generator(tale) = start.definition() else { panic!("{start:?} is no generator") };
    let Body::Templates(templates) = &tale.body else { panic!("it has no templates") };
    assert_eq!(&*templates[0].template, "{{ pick('the-beast')|article('indefinite') }}");
}

#[test]
fn recursion_ends_on_every_seed_unless_it_has_no_way_out() {
    let catalog =
        load(&[("g.json", r##"{"origin": ["(#pair#)", "x"], "pair": "#origin##origin#"}"##)]).unwrap();
    let drawn = catalog.draw("g.origin", &Draw::new().seed("1").count(500)).unwrap();
    assert!(drawn.results().iter().any(|outcome| outcome.text().len() > 300));
    let endless = load(&[("g.json", r##"{"origin": "#origin#"}"##)]).unwrap();
    assert_eq!(endless.draw("g.origin", &Draw::new().seed("1")).unwrap_err().problems()[0].code(), "limit");
}

#[test]
fn grammars_are_told_by_their_content() {
    let is_tracery = |name, text| format_of(name, text).as_deref() == Some("tracery");
    assert!(is_tracery("bot.txt", r#"{"origin": ["a", "b"]}"#));
    assert!(is_tracery("bot", r##"{"start": "#table#", "table": ["oak"],}"##));
    assert!(is_tracery("bot.yaml", "origin: '#a#'\na: [x, y]\n"));
    assert!(!is_tracery("package.json", r##"{"name": "a", "origin": "git://a#main", "files": ["#b"]}"##));
    assert!(!is_tracery("lists.json", r#"{"lists": {"origin": ["a"]}}"#));
}

//! Rerolling and rewriting the parts of a logged result.

use std::collections::BTreeSet;

use serde_json::json;
use sortes::dice::{Seed, Uniform};
use sortes::{Code, Part, Rolled};
use sortes_campaign::{Journal, Library, Play, Revised, Rewrite, Roll, Tables};

use crate::{Desk, code, first_entry};

const WILD: &str = r#"
tables:
  land: { entries: [Fen, Moor, Wood, Hill] }
  lair:
    links: [sky]
    entries:
      - "{{ roll('2d4') }} wolves"
      - { text: Ogre, links: [{ to: hoard, times: 2, distinct: true }] }
      - { text: Hermit, links: [guide] }
      - { text: Two things, again: 2 }
  hoard: { entries: [{ text: Gold, worth: 9 }, { text: Gems, worth: 20 }, { text: Bones, worth: 0 }] }
  sky: { entries: [Sleet, Sun, Fog] }
  deep: { dice: 1d6, entries: { 1-6: Shallow, 11-13: Deep, 14-16: Deeper } }
  shaft: { entries: [{ text: Shaft, links: [{ to: deep, modifier: 10 }] }] }
  runes: { deck: true, entries: [Ash, Birch, Elk, Ice, Sun, Yew] }
lists:
  name: [Ada, Bram, Cora, Dov, Edda, Finn]
  trade: [{ text: smith, tool: hammer }, { text: scribe, tool: quill }, { text: cook, tool: ladle }]
generators:
  guide:
    vars: { work: { value: "pick('trade')" } }
    fields:
      name: "{{ pick('name') }}"
      trade: "{{ work }}"
      tool: "{{ work.tool }}"
      friends: { value: "pick('name', 2)" }
    layout: "{{ name }} the {{ trade }}, aged {{ roll('1d9000') }}\n\nHas a {{ tool }}; knows {{ friends|join(' and ') }}"
  hex: { fields: { land: "{{ pick('land') }}", danger: { value: "col * 100 + roll('1d20')" } } }
  shire: { map: { layout: hex, width: 3, height: 2, cell: { generate: hex } } }
  isle:
    vars: { season: "{{ choose(['spring', 'summer', 'autumn', 'winter']) }}" }
    map: { layout: square, width: 3, height: 2, cell: "{{ pick('land') }} in {{ season }}" }
  march:
    state: { day: { start: 1, next: '{{ state.day + 1 }}' } }
    templates: "Day {{ state.day }}: {{ pick('sky') }}"
"#;

fn wild() -> (Desk, Tables) {
    let desk = Desk::new();
    desk.write("tables/wild.yaml", WILD);
    let tables = desk.tables();
    (desk, tables)
}

fn logged(play: Play<'_>, roll: &Roll) -> u64 {
    play.roll(roll).unwrap().entry().unwrap().id()
}

fn write(play: Play<'_>, id: u64, part: &str, text: &str) -> Revised {
    play.rewrite(id, &[Rewrite { part: part.into(), text: text.into(), expected: None }]).unwrap()
}

fn all_parts(results: &[Rolled]) -> Vec<Part> {
    let mut parts = Part::rows(results);
    let mut next = 0;
    while let Some(part) = parts.get(next) {
        parts.extend(part.parts());
        next += 1;
    }
    parts
}

fn is_within(inner: &str, outer: &str) -> bool {
    outer.is_empty() || inner == outer || inner.starts_with(&format!("{outer}."))
}

#[test]
fn a_reroll_or_an_edit_changes_only_its_parts() {
    let (desk, tables) = wild();
    let play = desk.play(&tables);
    let on_map = json!({"together": ["land", "lair"], "map": {"layout": "hex", "width": 2, "height": 2}});
    let rolls = [
        Roll::new("lair").count(3),
        Roll::new("guide"),
        Roll::new("guide").count(2).pin("trade", "cook"),
        Roll::new("shire"),
        Roll::new("isle").count(2),
        Roll::new("march").count(3),
        Roll::together(["land", "lair", "guide", "2d6"]).count(2).no_repeats(true),
        serde_json::from_value(on_map).unwrap(),
    ];
    let mut changes = 0;
    for (case, roll) in (0..32).zip(rolls.iter().cycle()) {
        let mut stream = Seed::new("parts").stream(case);
        let id = logged(play, &roll.clone().seed(case.to_string()));
        for turn in 0..4 {
            let before = desk.journal.entry(id).unwrap();
            let parts = all_parts(before.results());
            let mut choose = || parts[stream.below(parts.len() as u64) as usize].path();
            let mut chosen = vec![choose(), choose()];
            let after = if turn == 2 {
                chosen.pop();
                let entry = write(play, id, chosen[0], "Quince").entry;
                assert!(entry.text().contains("Quince"), "{chosen:?} of {entry}");
                entry
            } else {
                match play.reroll(id, &chosen, Some(&format!("{case}/{turn}"))) {
                    Ok(revised) => revised.entry,
                    Err(error) => {
                        let code = error.problems()[0].code();
                        assert!(
                            [Code::TiedPart, Code::NothingElse].contains(&code),
                            "{chosen:?} of {before}: {error}"
                        );
                        assert_eq!(desk.journal.entry(id).unwrap(), before);
                        continue;
                    }
                }
            };
            let is_apart = |part: &&Part| {
                chosen.iter().all(|one| !is_within(part.path(), one) && !is_within(one, part.path()))
            };
            for part in parts.iter().filter(is_apart) {
                let now = Part::find(after.results(), part.path()).unwrap();
                assert_eq!(now.value(), part.value(), "{} after {chosen:?} of {before}", part.path());
            }
            changes += usize::from(after.results() != before.results());
            desk.journal.undo(None).unwrap();
            assert_eq!(desk.journal.entry(id).unwrap(), before);
            desk.journal.redo(None).unwrap();
            assert_eq!(desk.journal.entry(id).unwrap(), after);
        }
        assert!(play.replay(id).unwrap().is_same(), "{}", play.replay(id).unwrap());
    }
    assert!(changes > 110, "only {changes} of 128 revisions changed anything");

    let export = desk.journal.export_json().unwrap();
    let copy = Journal::create_from(desk.path("copy.sortes"), &export).unwrap();
    assert_eq!(copy.export_json().unwrap(), export);
    assert!((1..=32).all(|id| Play::new(&tables, Some(&copy)).replay(id).unwrap().is_same()));
}

#[test]
fn a_layout_follows_its_fields_and_keeps_its_own_dice() {
    let (desk, tables) = wild();
    let play = desk.play(&tables);
    let first = play.roll(&Roll::new("guide").count(3).seed("1")).unwrap();
    let old_name = first.results()[1].get("name").unwrap().to_string();
    let second_row = first.outcomes()[1].text();
    let entry = play.reroll(1, &["2.name"], None).unwrap().entry;
    let new_name = entry.results()[1].get("name").unwrap().to_string();
    assert_ne!(new_name, old_name);
    let with_name = |name: &str| first.text().replace(second_row, &second_row.replacen(&old_name, name, 1));
    assert_eq!(entry.text(), with_name(&new_name));
    assert_eq!(write(play, 1, "2.name", "Odo the Elder").entry.text(), with_name("Odo the Elder"));
}

#[test]
fn fields_that_follow_from_each_other_are_rerolled_together() {
    let (desk, tables) = wild();
    let play = desk.play(&tables);
    let mut trade = play.roll(&Roll::new("guide").count(2)).unwrap().results()[1].get("trade").cloned();
    let refusal = play.reroll(1, &["2.trade"], None).unwrap_err();
    assert_eq!(refusal.problems()[0].hint(), Some("reroll them together (--part 2.trade,2.tool)"));
    for seed in ["1", "2", "3", "4"] {
        let guide = play.reroll(1, &["2.trade", "2.tool"], Some(seed)).unwrap().entry.results()[1].clone();
        assert_ne!(std::mem::replace(&mut trade, guide.get("trade").cloned()), trade);
        let pair = format!("{} {}", guide.get("trade").unwrap(), guide.get("tool").unwrap());
        assert!(["smith hammer", "scribe quill", "cook ladle"].contains(&pair.as_str()), "{pair}");
    }
    let partly = play.reroll(1, &["1.name", "1.tool"], None).unwrap();
    assert_eq!(partly.problems[0].code(), Code::TiedPart);
}

#[test]
fn a_part_is_drawn_as_it_was_at_first() {
    let (desk, tables) = wild();
    let play = desk.play(&tables);
    let part = |id: u64, path: &str| {
        let entry = play.reroll(id, &[path], None).unwrap().entry;
        Part::find(entry.results(), path).unwrap().value().clone()
    };
    let march = logged(play, &Roll::new("march").count(3));
    assert!(part(march, "2").to_string().starts_with("Day 2: "));
    assert!(play.roll(&Roll::new("march")).unwrap().text().starts_with("Day 4: "));

    let shaft = logged(play, &Roll::new("shaft"));
    assert!(first_entry(&part(shaft, "deep")).starts_with("Deep"));

    let shire = logged(play, &Roll::new("shire"));
    assert!((201..=220).contains(&part(shire, "0302.danger").as_i64().unwrap()));

    let isle = logged(play, &Roll::new("isle").seed("1"));
    for _ in 0..4 {
        let first_cell = part(isle, "").as_map().unwrap().values()[0].to_string();
        let season = first_cell.rsplit(' ').next().unwrap();
        assert!(part(isle, "5").to_string().ends_with(season));
    }
}

#[test]
fn a_reroll_repeats_nothing_where_the_roll_did_not() {
    let (desk, tables) = wild();
    let play = desk.play(&tables);
    for roll in [Roll::new("name").count(5).no_repeats(true), Roll::new("name").count(5).unique(true)] {
        let id = logged(play, &roll);
        for row in ["1", "4", "4", "2", "5", "1", "3", "3"] {
            let revised = play.reroll(id, &[row], None).unwrap();
            assert_eq!(revised.entry.text().lines().collect::<BTreeSet<_>>().len(), 5, "{}", revised.entry);
            assert_eq!(revised.problems, []);
        }
    }
    let all = logged(play, &Roll::new("name").count(6).no_repeats(true));
    assert_eq!(code(play.reroll(all, &["2"], None)), "nothing-else");
    let swapped = play.reroll(all, &["2", "3"], None).unwrap().entry;
    assert_eq!(swapped.text().lines().collect::<BTreeSet<_>>().len(), 6);

    // Entries that are added later do not confuse it, and it holds inside a template.
    let days = logged(play, &Roll::new("march").count(3).no_repeats(true));
    desk.write("tables/wild.yaml", &WILD.replace("[Sleet, Sun, Fog]", "[Hail, Sleet, Sun, Fog]"));
    let entry = desk.play(&desk.tables()).reroll(days, &["2"], None).unwrap().entry;
    assert_eq!(entry.results()[1], "Day 2: Hail".into());
}

#[test]
fn a_reroll_draws_from_what_is_left_of_a_deck() {
    let (desk, tables) = wild();
    let play = desk.play(&tables);
    let card = |roll: &Roll| first_entry(&play.roll(roll).unwrap().results()[0]);
    let rerolled = || first_entry(&play.reroll(1, &[""; 0], None).unwrap().entry.results()[0]);
    let runes = Roll::new("runes");
    let cards = [card(&runes), card(&runes), rerolled(), card(&runes), rerolled(), card(&runes)];
    assert_eq!(BTreeSet::from(cards).len(), 6);
    assert_eq!(code(play.reroll(1, &[""; 0], None)), "empty-deck");

    // A card that a reroll draws after a shuffle is out, though its entry is older than the shuffle.
    play.shuffle("runes").unwrap();
    let drawn = rerolled();
    let copy = Journal::create_from(desk.path("copy.sortes"), desk.journal.export_json().unwrap()).unwrap();
    for journal in [&desk.journal, &copy] {
        let play = Play::new(&tables, Some(journal));
        let rest = play.roll(&runes.clone().count(5)).unwrap();
        assert!(rest.results().iter().all(|result| first_entry(result) != drawn));
        assert_eq!(code(play.roll(&runes)), "empty-deck");
        let entries = journal.log(&sortes_campaign::LogQuery::new()).unwrap();
        assert!(entries.iter().all(|entry| play.replay(entry.id()).unwrap().is_same()));
    }
}

#[test]
fn an_edit_needs_no_tables_and_overwrites_no_other() {
    let (desk, tables) = wild();
    let first = desk.play(&tables).roll(&Roll::new("guide").seed("1")).unwrap();
    let none = Library::new().without_builtin().load().unwrap();
    let play = desk.play(&none);
    let old_tool = first.results()[0].get("tool").cloned();
    let entry = write(play, 1, "tool", "lute").entry;
    assert_eq!(entry.text(), first.text().replace(&old_tool.as_ref().unwrap().to_string(), "lute"));
    let stale = Rewrite { part: "tool".into(), text: "drum".into(), expected: old_tool };
    assert_eq!(code(play.rewrite(1, &[stale])), "conflict");
    assert_eq!(code(play.reroll(1, &["name"], None)), "unknown-target");
}

#[test]
fn the_story_shows_the_present_form() {
    let (desk, tables) = wild();
    let play = desk.play(&tables);
    desk.journal.sync(desk.path("story.md"), "en").unwrap();
    let old = first_entry(&play.roll(&Roll::new("land")).unwrap().results()[0]);
    write(play, 1, "", "A salt pan");
    let story = std::fs::read_to_string(desk.path("story.md")).unwrap();
    assert!(story.contains("A salt pan") && !story.contains(&old), "{story}");
}

#[test]
fn a_wrong_part_or_entry_is_refused() {
    let (desk, tables) = wild();
    let play = desk.play(&tables);
    logged(play, &Roll::new("guide").count(2));
    for part in
        ["0", "3", "name", "1.nam", "1.name.1", "1.friends.3", "-1", "1..name", "99999999999999999999"]
    {
        assert_eq!(code(play.reroll(1, &[part], None)), "unknown-part", "{part}");
    }
    desk.journal.note("Dusk").unwrap();
    assert_eq!(code(play.reroll(2, &[""; 0], None)), "not-a-roll");
    assert_eq!(code(play.rewrite(1, &[])), "empty-text");
    play.reroll(1, &["1"], None).unwrap();
    assert_eq!(code(desk.journal.undo(Some(1))), "undo-conflict");
}

/// Every secret starts with `Hush`.
const PLOT: &str = r#"
tables:
  omen: { entries: [Crow, Comet, Bell, { text: HushDoom, secret: true }] }
  truth: { entries: [HushSpy, HushGhost, HushHeir] }
  door: { entries: [{ text: Oak, links: [{ to: truth, secret: true }, omen, host] }, { text: Iron, links: [omen] }] }
generators:
  host:
    vars: { debt: { value: "'Hush' ~ roll('1d99')", secret: true } }
    fields:
      name: "{{ choose(['Ada', 'Bram', 'Cora']) }}"
      plan: { template: "{{ pick('truth') }}", secret: true }
      purse: "{{ roll('1d99') }} coins{% secret %}, owes {{ debt }}{% endsecret %}"
      signs: { value: "pick('omen', 2)" }
    layout: "{{ name }} has {{ purse }}\n{{ signs|join(', ') }}{% secret %}\nHush: {{ plan }}{% endsecret %}"
  inns: { map: { layout: square, width: 2, height: 2, cell: { generate: host } } }
  echoes:
    map: { layout: square, width: 3, height: 1, cell: "{{ pick('omen') }} after {{ neighbours|first }}" }
"#;

#[test]
fn players_see_the_present_form_and_none_of_its_secrets() {
    let desk = Desk::new();
    desk.write("tables/plot.yaml", PLOT);
    let tables = desk.tables();
    let play = desk.play(&tables);
    let on_map = json!({"together": ["omen", "truth", "host"], "secret": ["truth"], "map": {"layout": "hex", "width": 2, "height": 1}});
    let rolls = [
        Roll::new("host").count(2),
        Roll::new("door").count(2),
        Roll::new("inns"),
        Roll::new("echoes"),
        Roll::together(["omen", "door", "truth", "host"]).secret("truth"),
        serde_json::from_value(on_map).unwrap(),
    ];
    let public_words = |results: &[Rolled]| {
        let leaves = all_parts(results).into_iter().filter(|part| part.parts().is_empty());
        let text = leaves.map(|part| part.value().to_string()).collect::<Vec<_>>().join(" ");
        let known = ["Crow", "Comet", "Bell", "Oak", "Iron", "Ada", "Bram", "Cora"];
        known.map(|word| text.contains(word))
    };
    for (case, roll) in (0..24).zip(rolls.iter().cycle()) {
        let mut stream = Seed::new("secrets").stream(case);
        let id = logged(play, &roll.clone().seed(case.to_string()));
        for turn in 0..5 {
            let parts = all_parts(desk.journal.entry(id).unwrap().results());
            let part = &parts[stream.below(parts.len() as u64) as usize];
            let Ok(revised) = play.reroll(id, &[part.path()], Some(&turn.to_string())) else { continue };
            let shown = revised.entry.for_players().unwrap();
            assert!(!json!(shown).to_string().contains("Hush"), "{} of {shown}", part.path());
            let is_shown = |(seen, there): (bool, bool)| there || !seen;
            let pairs = public_words(shown.results()).into_iter().zip(public_words(revised.entry.results()));
            assert!(pairs.into_iter().all(is_shown), "{shown} is stale beside {}", revised.entry);
        }
        assert!(play.replay(id).unwrap().is_same(), "{}", play.replay(id).unwrap());
    }

    let host = logged(play, &Roll::new("host").seed("1"));
    let seen = |revised: Revised| revised.entry.for_players().unwrap().text().to_owned();
    let renamed = play.reroll(host, &["name", "purse"], Some("1")).unwrap();
    let public = renamed.entry.text().split(", owes").next().unwrap().to_owned();
    let before = seen(renamed);
    assert!(before.starts_with(&public), "{before}");
    assert_eq!(seen(write(play, host, "plan", "To poison the well")), before);
    assert!(seen(write(play, host, "name", "Odo")).starts_with("Odo has"));
    let purse = desk.journal.entry(host).unwrap().results()[0].get("purse").unwrap().to_string();
    let betrayed = write(play, host, "purse", &format!("Only {purse}"));
    assert_eq!(betrayed.problems[0].code(), Code::NowSecret);
    assert!(!seen(betrayed).contains("Hush"));
}

//! The Markdown export.

use pulldown_cmark::{Event, Options, Parser, Tag};
use sortes_campaign::{Ask, NewScene, Roll};

use crate::{Desk, code};

fn evening() -> Desk {
    let desk = Desk::new();
    desk.write(
        "tables/focus.yaml",
        "table: focus\ntitle: Event\nsource: The Salt Road\nentries: [{text: Ambush, links: [Threads]}]",
    );
    let tables = desk.library().load().unwrap();
    let (play, journal) = (desk.play(&tables), &desk.journal);
    play.set("title", "The Salt Road").unwrap();
    journal.add("Characters", "Mara").unwrap();
    journal.add("Threads", "Find the bell").unwrap();
    play.scene(&NewScene::new("The ford").rolled(7)).unwrap();
    journal.note("The river is high.\nWe wait.\n\nNight falls.").unwrap();
    play.ask(&Ask::new().question("Is the rope cut?").odds("likely").rolled(34)).unwrap();
    play.roll(&Roll::new("meeting")).unwrap();
    journal.keep(4, Some("At the ford"), Some("She owes us."), None).unwrap();
    journal.end_scene(Some("We cross."), 1, None).unwrap();
    play.scene(&NewScene::new("The mill").rolled(2).focus("focus")).unwrap();
    play.roll(&Roll::new("day").count(2)).unwrap();
    desk
}

#[test]
fn an_evening_reads_as_a_story() {
    let story = [
        "# The Salt Road",
        "## Scene 1: The ford",
        "*Expected scene (rolled 7, chaos factor 5)*",
        "The river is high.\nWe wait.",
        "Night falls.",
        "**Is the rope cut?** Yes *(likely, rolled 34)*",
        "**meeting:** A known face",
        "- Characters: Mara",
        "> Kept: **At the ford** — She owes us.",
        "**Summary:** We cross.",
        "## Scene 2: The mill",
        "*Interrupted scene (rolled 2, chaos factor 6)*",
        "**Event:** Ambush",
        "- Threads: Find the bell",
        "**day:**",
        "> Day 1, clear  \n> Day 2, clear",
        "## Adventure lists",
        "### Characters",
        "- Mara",
        "### Threads",
        "- Find the bell",
        "## Credits",
        "- The Salt Road\n",
    ];
    assert_eq!(evening().journal.export_markdown("en", None).unwrap(), story.join("\n\n"));
}

#[test]
fn a_story_may_start_at_a_scene_and_have_french_headings() {
    let desk = evening();
    let story = desk.journal.export_markdown("fr-CA", Some(2)).unwrap();
    assert!(
        story.starts_with("# The Salt Road\n\n## Scène 2\u{a0}: The mill\n\n*Scène interrompue (jet de 2"),
        "{story}"
    );
    assert!(story.contains("### Personnages") && !story.contains("river"));
    assert_eq!(code(desk.journal.export_markdown("en", Some(3))), "unknown-scene");
}

#[test]
fn titles_list_entries_and_results_stay_text() {
    let texts = [
        "<img src=x onerror=alert(1)>",
        "# not a heading #",
        "1. not a list",
        "- nor this",
        "> nor a quote",
        "**a** _b_ `c` ~~d~~ $e$ ![f](g) [h]: i &amp; a|b \\",
        "===",
        "```",
    ];
    for text in texts {
        let desk = Desk::new();
        let tables = desk.tables();
        desk.play(&tables).set("title", text).unwrap();
        desk.journal.add("Characters", text).unwrap();
        desk.play(&tables).scene(&NewScene::new(text)).unwrap();
        desk.play(&tables).roll(&Roll::new("meeting")).unwrap();

        let (story, mut read) = (desk.journal.export_markdown("en", None).unwrap(), String::new());
        for event in Parser::new_ext(&story, Options::all() - Options::ENABLE_SMART_PUNCTUATION) {
            match event {
                Event::Text(part) => read.push_str(&part),
                Event::Start(
                    Tag::Heading { .. } | Tag::Paragraph | Tag::Strong | Tag::List(None) | Tag::Item,
                ) => {}
                Event::End(_) | Event::HardBreak => read.push('\n'),
                other => panic!("{text} became {other:?}"),
            }
        }
        assert_eq!(read.matches(text).count(), 4, "{story}");
    }
}

#[test]
fn a_sheet_keeps_its_columns_in_a_fence_that_it_cannot_close() {
    let desk = Desk::new();
    desk.write(
        "tables/sheet.yaml",
        "generator: sheet\nfields: {a: x}\nlayout: \"STR   12\\n```\\nDEX    9\"",
    );
    desk.roll(&Roll::new("sheet")).unwrap();
    let story = desk.journal.export_markdown("en", None).unwrap();
    assert!(story.ends_with("````text\nSTR   12\n```\nDEX    9\n````\n"), "{story}");
}

#[test]
fn notes_and_summaries_stay_as_typed_and_cannot_swallow_the_rest() {
    let desk = Desk::new();
    let typed = "Met [[Brother Odo]], *twice*.\n\n- a <b>key</b>\n  - a map";
    desk.play(&desk.tables()).scene(&NewScene::new("Ford")).unwrap();
    desk.journal.note(typed).unwrap();
    desk.journal.note("````\nleft open\n```").unwrap();
    desk.journal.end_scene(Some("- [[Across]]"), 0, None).unwrap();
    let story = format!(
        "# Journal\n\n## Scene 1: Ford\n\n{typed}\n\n````\nleft open\n```\n````\n\n**Summary:**\n\n- [[Across]]\n"
    );
    assert_eq!(desk.journal.export_markdown("en", None).unwrap(), story);
}

#[test]
fn in_french_the_lists_and_the_first_campaign_have_french_names() {
    let desk = Desk::new();
    let tables = desk.library().language("fr").load().unwrap();
    let play = desk.play(&tables);
    play.set("title", "My campaign").unwrap();
    assert_eq!(
        play.roll(&Roll::new("meeting")).unwrap().text(),
        "meeting (1): A known face\n  Personnages: Au choix"
    );
    desk.journal.add("personnages", "Maud").unwrap();
    assert!(play.replay(1).unwrap().is_same());
    let story = desk.journal.export_markdown("fr", None).unwrap();
    assert!(story.starts_with("# Ma campagne") && story.ends_with("### Personnages\n\n- Maud\n"), "{story}");
}

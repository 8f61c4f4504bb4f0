//! Several writers on one journal.

use std::collections::BTreeSet;
use std::thread;

use sortes_campaign::{ActionKind, Journal, LogQuery, Play, Played, Roll};

use crate::{Desk, first_entry};

/// Rolls in threads, each with its own connection or all with the desk's.
fn roll_at_once(desk: &Desk, name: &str, threads: usize, rolls: usize, shared: bool) -> Vec<Played> {
    let tables = desk.tables();
    let work = || {
        let own = Journal::open(desk.journal.path()).unwrap();
        let play = Play::new(&tables, Some(if shared { &desk.journal } else { &own }));
        (0..rolls).map(|_| play.roll(&Roll::new(name).seed("same")).unwrap()).collect::<Vec<_>>()
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    })
}

#[test]
fn two_writers_of_200_rolls_leave_400_and_miss_no_step_of_the_state() {
    let desk = Desk::new();
    let played = roll_at_once(&desk, "day", 2, 200, false);
    let log = desk.journal.log(&LogQuery::new()).unwrap();
    assert_eq!(log.len(), 400);
    assert!(log.iter().all(|entry| entry.text() == format!("Day {}, clear", entry.id())));
    assert!(
        played.iter().all(|played| log[played.entry().unwrap().id() as usize - 1].text() == played.text())
    );
}

#[test]
fn writers_never_draw_the_same_card() {
    for (threads, rolls, shared) in [(10, 10, false), (50, 2, true)] {
        let desk = Desk::new();
        let cards: Vec<String> = (0..100).map(|number| format!("Card {number}")).collect();
        desk.write(
            "tables/cards.yaml",
            &format!("table: cards\ndeck: true\nentries: [{}]", cards.join(", ")),
        );
        let played = roll_at_once(&desk, "cards", threads, rolls, shared);
        let drawn: BTreeSet<String> = played.iter().map(|played| first_entry(&played.results()[0])).collect();
        assert_eq!(drawn.len(), 100);
    }
}

/// Had it been drawn under the lock, it would have seen the last edit before its own entry in the history.
#[test]
fn a_slow_roll_holds_up_no_writer_and_is_logged_with_the_lists_that_it_saw() {
    let desk = Desk::new();
    desk.write(
        "tables/slow.yaml",
        "generator: slow\ntemplates: \"{{ follow('Characters') }} {{ roll('1000d6') }}\"",
    );
    desk.journal.add("Characters", "Mara").unwrap();
    let tables = desk.tables();
    let roll = Roll::new("slow").seed("1").count(3_000);
    let mut added = 0;
    let played = thread::scope(|scope| {
        let rolling = scope.spawn(|| desk.play(&tables).roll(&roll).unwrap());
        while !rolling.is_finished() {
            added += 1;
            desk.journal.replace_list("Characters", vec![format!("Guest {added}")], None).unwrap();
        }
        rolling.join().unwrap()
    });
    let history = desk.journal.history(u64::MAX).unwrap();
    let place = history.iter().position(|action| action.change.action == ActionKind::Roll).unwrap();
    let seen = played.text().split(' ').nth(1).filter(|_| played.text().starts_with("Guest"));
    let seen: usize = seen.map_or(0, |number| number.parse().unwrap());
    assert!(seen + 1 < place, "the roll saw edit {seen}, and was logged as action {place}");
    assert!(desk.play(&tables).replay(1).unwrap().is_same());
}

//! The few words that a journal adds to a story, in English and in French.

use sortes::AdventureList;

use crate::journal::SceneTest;

/// One language's words.
pub(crate) struct Words {
    pub colon: &'static str,
    pub journal: &'static str,
    pub first_campaign: &'static str,
    /// What an empty adventure list gives.
    pub choose: &'static str,
    pub scene: &'static str,
    pub summary: &'static str,
    pub chaos: &'static str,
    pub rolled: &'static str,
    pub kept: &'static str,
    pub lists: &'static str,
    pub counters: &'static str,
    percent: &'static str,
    pub credits: &'static str,
    standard_lists: [&'static str; 3],
    tests: [&'static str; 3],
    odds: [&'static str; 5],
}

const ENGLISH: Words = Words {
    colon: ":",
    journal: "Journal",
    first_campaign: "My campaign",
    choose: AdventureList::CHOOSE,
    scene: "Scene",
    summary: "Summary",
    chaos: "chaos factor",
    rolled: "rolled",
    kept: "Kept",
    lists: "Adventure lists",
    counters: "Counters",
    percent: "%",
    credits: "Credits",
    standard_lists: AdventureList::STANDARD,
    tests: ["Expected scene", "Altered scene", "Interrupted scene"],
    odds: ["certain", "likely", "even odds", "unlikely", "impossible"],
};

const FRENCH: Words = Words {
    colon: "\u{a0}:",
    journal: "Journal",
    first_campaign: "Ma campagne",
    choose: "Au choix",
    scene: "Scène",
    summary: "Résumé",
    chaos: "facteur de chaos",
    rolled: "jet de",
    kept: "À retenir",
    lists: "Listes d'aventure",
    counters: "Compteurs",
    percent: "\u{a0}%",
    credits: "Crédits",
    standard_lists: ["Personnages", "Intrigues", "Éléments"],
    tests: ["Scène attendue", "Scène modifiée", "Scène interrompue"],
    odds: ["certain", "probable", "une chance sur deux", "improbable", "impossible"],
};

impl Words {
    /// French for `fr`, `fr-CA` and the like; English for any other language.
    pub fn of(language: &str) -> &'static Self {
        let primary = language.split(['-', '_', '.']).next().unwrap_or_default();
        if primary.eq_ignore_ascii_case("fr") { &FRENCH } else { &ENGLISH }
    }

    /// What a standard list is called, if that is not its name.
    pub fn list_title(&self, name: &str) -> Option<&'static str> {
        let index = AdventureList::STANDARD.iter().position(|&standard| standard == name)?;
        Some(self.standard_lists[index]).filter(|&title| title != name)
    }

    pub fn list<'a>(&self, name: &'a str) -> &'a str {
        self.list_title(name).unwrap_or(name)
    }

    /// A campaign's title. The first one is named before any browser has told its language.
    pub fn title<'a>(&self, title: &'a str) -> &'a str {
        translate(title, &["", ENGLISH.first_campaign], &[self.journal, self.first_campaign])
    }

    pub fn odds(&self, odds: &str) -> String {
        if odds.parse::<u8>().is_ok() {
            return format!("{odds}{}", self.percent);
        }
        translate(odds, &["certain", "likely", "even", "unlikely", "impossible"], &self.odds).to_owned()
    }

    /// How a scene opened, such as `Altered scene (rolled 3, chaos factor 5)`.
    pub fn scene_test(&self, test: SceneTest, roll: i64, chaos: i64) -> String {
        let verdict = self.tests[test as usize];
        format!("{verdict} ({} {roll}, {} {chaos})", self.rolled, self.chaos)
    }
}

fn translate<'a>(key: &'a str, keys: &[&str], words: &[&'static str]) -> &'a str {
    keys.iter().position(|&known| known == key).map_or(key, |index| words[index])
}

//! The few words that a booklet adds to results, in English and in French.

/// One language's words.
#[derive(Debug)]
pub(super) struct Words {
    pub language: &'static str,
    pub credits: &'static str,
    pub exits: &'static str,
    pub entrance: &'static str,
    pub door: &'static str,
    pub secret_door: &'static str,
    /// The names of the built-in tables and of their maps' fields are English in every language.
    fields: &'static [(&'static str, &'static str)],
}

const ENGLISH: Words = Words {
    language: "en",
    credits: "Credits",
    exits: "Leads to",
    entrance: "Way in",
    door: "Door",
    secret_door: "Secret door",
    fields: &[("npc", "NPC")],
};

const FRENCH: Words = Words {
    language: "fr",
    credits: "Crédits",
    exits: "Mène à",
    entrance: "Entrée",
    door: "Porte",
    secret_door: "Porte secrète",
    fields: &[
        ("character", "Personnage"),
        ("content", "Contenu"),
        ("dungeon", "Donjon"),
        ("encounter", "Rencontre"),
        ("event", "Événement"),
        ("feature", "Décor"),
        ("fortune", "Tirage"),
        ("hook", "Accroche"),
        ("loot", "Butin"),
        ("magic-item", "Objet magique"),
        ("monster", "Monstre"),
        ("name", "Nom"),
        ("npc", "PNJ"),
        ("place", "Lieu"),
        ("region", "Région"),
        ("rumour", "Rumeur"),
        ("settlement", "Localité"),
        ("shop", "Boutique"),
        ("tavern", "Taverne"),
        ("trap", "Piège"),
        ("trouble", "Souci"),
        ("weather", "Météo"),
    ],
};

impl Words {
    pub fn of(language: &str) -> &'static Self {
        let primary = language.split(['-', '_', '.']).next().unwrap_or_default();
        if primary.eq_ignore_ascii_case("fr") { &FRENCH } else { &ENGLISH }
    }

    /// The name of a field as people read it: `hit_points` is "Hit points".
    pub fn field(&self, name: &str) -> String {
        if let Some((_, label)) = self.fields.iter().find(|(known, _)| *known == name) {
            return (*label).to_owned();
        }
        let mut characters =
            name.chars().map(|character| if matches!(character, '_' | '-') { ' ' } else { character });
        let first = characters.next().into_iter().flat_map(char::to_uppercase);
        first.chain(characters).collect()
    }
}

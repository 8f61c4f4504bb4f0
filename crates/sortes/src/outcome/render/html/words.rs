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
    /// The names of the built-in tables and of their fields are English in every language.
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
        ("abilities", "Caractéristiques"),
        ("answer", "Réponse"),
        ("appearance", "Aspect"),
        ("background", "Historique"),
        ("character", "Personnage"),
        ("charisma", "Charisme"),
        ("class", "Classe"),
        ("clue", "Indice"),
        ("content", "Contenu"),
        ("dexterity", "Dextérité"),
        ("dungeon", "Donjon"),
        ("effect", "Effet"),
        ("encounter", "Rencontre"),
        ("equipment", "Équipement"),
        ("event", "Événement"),
        ("fare", "Au menu"),
        ("feature", "Décor"),
        ("form", "Forme"),
        ("fortune", "Tirage"),
        ("future", "Avenir"),
        ("hit_die", "Dé de vie"),
        ("hit_points", "Points de vie"),
        ("hook", "Accroche"),
        ("items", "Articles"),
        ("keeper", "Au comptoir"),
        ("kind", "Genre"),
        ("leader", "Chef"),
        ("look", "Aspect"),
        ("loot", "Butin"),
        ("magic-item", "Objet magique"),
        ("main_ability", "Caractéristique principale"),
        ("manner", "Manières"),
        ("means", "Atout"),
        ("members", "Membres"),
        ("merchant", "Marchand"),
        ("modifier", "Modificateur"),
        ("monster", "Monstre"),
        ("name", "Nom"),
        ("npc", "PNJ"),
        ("past", "Passé"),
        ("patrons", "Clients"),
        ("place", "Lieu"),
        ("places", "À voir"),
        ("power", "Pouvoir"),
        ("present", "Présent"),
        ("price", "Prix"),
        ("quirk", "Bizarrerie"),
        ("region", "Région"),
        ("roll", "Jet"),
        ("room", "Salle"),
        ("ruler", "Autorité"),
        ("rumour", "Rumeur"),
        ("settlement", "Localité"),
        ("shop", "Boutique"),
        ("sign", "Signe"),
        ("size", "Taille"),
        ("skills", "Compétences"),
        ("strength", "Force"),
        ("tavern", "Taverne"),
        ("teller", "Source"),
        ("tonight", "Ce soir"),
        ("trade", "Métier"),
        ("trap", "Piège"),
        ("trigger", "Déclencheur"),
        ("trouble", "Souci"),
        ("truth", "Vérité"),
        ("want", "Désir"),
        ("way_round", "Parade"),
        ("weakness", "Faiblesse"),
        ("weather", "Météo"),
        ("wisdom", "Sagesse"),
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

#[test]
fn the_web_app_has_the_same_french_names() {
    let script = std::fs::read_to_string("../sortes-web/web/results/words.js").unwrap().replace('"', "");
    // The app tells a shop's sign from a fortune's by the fields around it.
    for (name, label) in FRENCH.fields.iter().filter(|(name, _)| *name != "sign") {
        assert!(script.contains(&format!(" {name}: {label},")), "words.js lacks {name}: {label}");
    }
}

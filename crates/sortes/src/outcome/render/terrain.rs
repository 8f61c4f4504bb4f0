//! The terrains that maps give a usual colour and symbol.

use indexmap::IndexSet;

/// A kind of land. The web app has the same table, in `results/terrain.js`.
pub(super) struct Terrain {
    pub fill: &'static str,
    /// What it is called in English and French.
    words: &'static str,
    /// An SVG path to stroke, about 50 wide and 30 high around the origin. It tells terrains apart in black and white.
    pub symbol: &'static str,
}

const TERRAINS: [Terrain; 10] = [
    Terrain {
        fill: "#a9cde6",
        words: "water sea ocean lake river coast eau mer océan lac rivière fleuve côte",
        symbol: "M-24-4q6-7 12 0t12 0t12 0t12 0M-18 8q6-7 12 0t12 0t12 0",
    },
    Terrain {
        fill: "#9cc794",
        words: "forest wood woodland jungle forêt bois",
        symbol: "M-18 12v-5h-7l7-15l7 15h-7M0 6v-5h-7l7-15l7 15h-7M18 12v-5h-7l7-15l7 15h-7",
    },
    Terrain {
        fill: "#e4ecb8",
        words: "plain grass grassland field farmland meadow steppe plaine prairie champ",
        symbol: "M-16 8l-3-6M-13 8v-8M-10 8l3-6M10 2l-3-6M13 2v-8M16 2l3-6",
    },
    Terrain {
        fill: "#dfca9b",
        words: "hill foothill highland colline coteau coteaux",
        symbol: "M-26 10q13-24 26 0M-3 2q14-24 28 6",
    },
    Terrain {
        fill: "#c4bdb6",
        words: "mountain peak crag montagne mont",
        symbol: "M-26 12l14-24l14 24M-3 3l11-19l17 28",
    },
    Terrain {
        fill: "#a9c8bb",
        words: "marsh swamp fen bog wetland marais marécage tourbière",
        symbol: "M-22 10h18m-9-11v11l-6-8m6 8l6-8M4 3h18m-9-11v11l-6-8m6 8l6-8",
    },
    Terrain {
        fill: "#d5c3d9",
        words: "moor moorland heath lande",
        symbol: "M-22 6q5-9 10 0M-5-3q5-9 10 0M11 8q5-9 10 0",
    },
    Terrain {
        fill: "#f3e0a0",
        words: "desert dune sand waste wasteland badland désert sable friche",
        symbol: "M-24 8q10-12 22-8q2 6 10 8M6-4q8-8 18-2",
    },
    Terrain {
        fill: "#eef3f6",
        words: "snow ice glacier tundra neige glace toundra",
        symbol: "M0-10v20M-9-5l18 10M-9 5l18-10",
    },
    Terrain { fill: "#e5b9a3", words: "town city village ville cité", symbol: "M-9 10v-11l9-8l9 8v11z" },
];

/// For other labels. They are paler than the terrains' colours, so as not to be taken for those.
const OTHER_FILLS: [&str; 8] =
    ["#f1e8cf", "#f3dcdc", "#dfe3f2", "#e6e6e0", "#f6e2cb", "#e9dff0", "#dcefe9", "#f7f3c9"];

impl Terrain {
    /// That of the first word of a label that names one, in the singular or the plural.
    pub fn of(label: &str) -> Option<&'static Self> {
        label.to_lowercase().split(|character: char| !character.is_alphabetic()).find_map(|word| {
            let is_word =
                |known: &str| word.strip_prefix(known).is_some_and(|end| ["", "s", "es"].contains(&end));
            TERRAINS.iter().find(|terrain| terrain.words.split(' ').any(is_word))
        })
    }
}

/// The colour of each label of a map. Equal labels have the same.
pub(super) fn fills<'a>(labels: impl Iterator<Item = &'a str>) -> Vec<&'static str> {
    let mut others = IndexSet::new();
    let fill = |label| match Terrain::of(label) {
        Some(terrain) => terrain.fill,
        None => OTHER_FILLS[others.insert_full(label).0 % OTHER_FILLS.len()],
    };
    labels.map(fill).collect()
}

#[test]
fn the_web_app_knows_the_same_terrains() {
    let script = std::fs::read_to_string("../sortes-web/web/results/terrain.js").unwrap();
    for text in TERRAINS.iter().flat_map(|terrain| [terrain.words, terrain.symbol]) {
        assert!(script.contains(&format!("\"{text}\"")), "terrain.js lacks \"{text}\"");
    }
}

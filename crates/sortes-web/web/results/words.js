import { language, translator } from "../lib/i18n.js";
import { fold, humanize } from "../lib/text.js";

export const t = translator(
  {
    lock: "Lock {field}",
    rolled: "Rolled {roll}",
    rolledOn: "Rolled {roll} on {dice}",
    dropped: "dropped",
    choose: "Choose",
    suggested: "You may roll",
    nothing: "(nothing)",
    mainAbility: "main ability",
    notes: "Notes",
    Characters: "Characters",
    Threads: "Threads",
    Features: "Features",
    grid: "Map of {width} by {height} cells",
    graph: "Map of {count} place|Map of {count} places",
    leadsTo: "leads to {places}",
    cell: "Cell {mark}",
    chooseCell: "Choose a cell",
    chosenCell: "Chosen cell",
    more: "Show {count} more",
  },
  {
    lock: "Verrouiller : {field}",
    rolled: "Jet de {roll}",
    rolledOn: "Jet de {roll} sur {dice}",
    dropped: "écarté",
    choose: "Au choix",
    suggested: "Vous pouvez tirer",
    nothing: "(rien)",
    mainAbility: "principale",
    notes: "Notes",
    Characters: "Personnages",
    Threads: "Intrigues",
    Features: "Éléments",
    grid: "Carte de {width} cases sur {height}",
    graph: "Carte de {count} lieu|Carte de {count} lieux",
    leadsTo: "mène à {places}",
    cell: "Case {mark}",
    chooseCell: "Choisir une case",
    chosenCell: "Case choisie",
    more: "En voir {count} de plus",
  },
);

/** The keys and state values of the built-in tables stay English in every language, so the page translates them. */
const FRENCH_KEYS = new Map(
  Object.entries({
    abilities: "Caractéristiques",
    answer: "Réponse",
    any: "Au hasard",
    appearance: "Aspect",
    assign_best: "Meilleur score à la caractéristique principale",
    background: "Historique",
    card: "Carte",
    certain: "Certain",
    chaos: "Chaos",

    character: "Personnage",
    charges: "Charges",
    charisma: "Charisme",
    class: "Classe",
    clue: "Indice",
    constitution: "Constitution",
    content: "Contenu",
    dexterity: "Dextérité",
    dungeon: "Donjon",
    effect: "Effet",
    encounter: "Rencontre",
    equipment: "Équipement",
    even: "50/50",
    event: "Événement",

    fare: "Au menu",
    feature: "Décor",
    fey: "Féerique",
    forest: "Forêt",
    form: "Forme",
    fortune: "Tirage",
    future: "Avenir",
    hills: "Collines",
    hit_die: "Dé de vie",
    hit_points: "Points de vie",
    hook: "Accroche",
    impossible: "Impossible",
    intelligence: "Intelligence",
    items: "Articles",
    keeper: "Au comptoir",
    kind: "Genre",
    leader: "Chef",
    likely: "Probable",
    look: "Aspect",
    loot: "Butin",
    lowland: "Des plaines",
    "magic-item": "Objet magique",
    main_ability: "Caractéristique principale",
    manner: "Manières",
    meaning: "Sens",
    means: "Atout",
    members: "Membres",
    merchant: "Marchand",
    monster: "Monstre",
    name: "Nom",
    no: "Non",
    northern: "Du Nord",
    npc: "PNJ",
    odds: "Vraisemblance",
    past: "Passé",
    patrons: "Clients",
    place: "Lieu",
    places: "À voir",
    power: "Pouvoir",
    present: "Présent",
    price: "Prix",
    quirk: "Bizarrerie",
    recharge: "Recharge",
    region: "Région",
    road: "Route",
    modifier: "Modificateur",
    omen: "Présage",
    roll: "Jet",
    room: "Salle",
    ruler: "Autorité",
    score: "Score",
    ruins: "Ruines",
    rumour: "Rumeur",
    secret: "Secret",
    settlement: "Localité",
    shop: "Boutique",
    sign: "Enseigne",
    size: "Taille",
    skills: "Compétences",
    southern: "Du Sud",
    strength: "Force",
    swamp: "Marais",
    tavern: "Taverne",
    teller: "Source",

    tonight: "Ce soir",
    trade: "Métier",
    trap: "Piège",
    trigger: "Déclencheur",
    trouble: "Souci",
    truth: "Vérité",
    underground: "Souterrains",
    unlikely: "Improbable",
    want: "Désir",
    way_round: "Parade",
    weakness: "Faiblesse",
    weather: "Météo",
    wisdom: "Sagesse",
    yes: "Oui",
  }),
);

/**
 * The label of a field, a state value or one of its choices.
 * @param {string} key
 */
export const labelOf = (key) => (language() === "fr" && FRENCH_KEYS.get(key.toLowerCase())) || humanize(key);

/**
 * The key or state value that has this label, which is what a search must look for.
 * @param {string} label
 */
export const keyOfLabel = (label) =>
  language() === "fr" ? [...FRENCH_KEYS].find(([, french]) => fold(french) === fold(label))?.[0] : undefined;

/**
 * The label of one of these fields. In French, a shop's `sign` and a fortune's are different words.
 * @param {string} field
 * @param {object} fields
 */
export const fieldLabel = (field, fields) =>
  labelOf(field === "sign" && "future" in fields && language() === "fr" ? "omen" : field);

/**
 * The name of an adventure list, translated if it is one of the three that every journal has.
 * @param {string} name
 */
export const listLabel = (name) =>
  name === "Characters" || name === "Threads" || name === "Features" ? t(name) : name;

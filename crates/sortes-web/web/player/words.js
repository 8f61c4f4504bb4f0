import { translator } from "../lib/i18n.js";

export const t = translator(
  {
    table: "Table",
    roll: "Roll",
    reroll: "Reroll the rest",
    unlockAll: "Unlock all",
    views: "Result or odds",
    result: "Result",
    odds: "Odds",
    asText: "As text",
    copy: "Copy",
    link: "Copy link",
    seedIs: "Seed {seed}",
    short: "There were fewer different results than this generator asks for.",
    from: "From {credit}",
    madeWith: "Made with Sortes",
    cannotStart: "This page could not start. It needs a browser of 2024 or later, with WebAssembly allowed.",
  },
  {
    table: "Table",
    roll: "Tirer",
    reroll: "Relancer le reste",
    unlockAll: "Tout déverrouiller",
    views: "Résultat ou probabilités",
    result: "Résultat",
    odds: "Probabilités",
    asText: "En texte",
    copy: "Copier",
    link: "Copier le lien",
    seedIs: "Graine {seed}",
    short: "Il y avait moins de résultats distincts que ce générateur n’en demande.",
    from: "D’après {credit}",
    madeWith: "Fait avec Sortes",
    cannotStart:
      "Cette page n’a pas pu démarrer. Il lui faut un navigateur de 2024 ou plus récent, qui autorise WebAssembly.",
  },
);

//! French elisions and contractions.

use super::sound::elides;
use crate::letters::{Case, is_capitalized, lower};
use crate::lexicon::Lexicon;
use crate::text::{Text, rewrite};

/// Each word that changes, with its form before a vowel.
static BEFORE_VOWEL: Lexicon = Lexicon::new(
    "le:l' la:l' de:d' je:j' me:m' te:t' se:s' ne:n' que:qu' jusque:jusqu' lorsque:lorsqu' puisque:puisqu'
     quoique:quoiqu' quelque:quelqu' si:s' ce:cet ma:mon ta:ton sa:son beau:bel nouveau:nouvel vieux:vieil
     fou:fol à:à",
);

static AFTER_A: Lexicon = Lexicon::new("le:au les:aux lequel:auquel lesquels:auxquels lesquelles:auxquelles");
static AFTER_DE: Lexicon =
    Lexicon::new("le:du les:des lequel:duquel lesquels:desquels lesquelles:desquelles");

/// Words after which `le` and `les` are no article: infinitives that are not nouns too.
static INFINITIVES: Lexicon = Lexicon::new(
    "battre brûler cacher capturer chasser chercher combattre comprendre conduire connaître convaincre
     croire défendre délivrer détruire dire donner faire garder guérir guider laisser libérer lire livrer
     mener mettre nourrir payer perdre porter poursuivre prendre prévenir protéger punir quitter ramener
     rapporter rejoindre rencontrer rendre reprendre retenir retrouver réveiller revoir sauver servir
     soigner suivre surveiller tenir trahir trouver tuer vaincre vendre venger voir voler",
);

/// Family names whose *Le* stays, unlike that of a place (*du Havre*) or a sign (*au Sanglier*).
static SURNAMES: Lexicon = Lexicon::new("bihan braz brun clézio corbusier gall goff guen guin nôtre pen vau");

/// Words that cannot be the noun of a determiner or adjective before them.
static NOT_NOUNS: Lexicon = Lexicon::new(
    "à a ai afin ailleurs ainsi alors après assez au aucun aucune aujourd auprès auquel aura aurait aussi
     autant autour aux auxquels avait avant avec ayant elle elles en encore enfin ensuite entre envers est
     et étaient était eut hier hors ici il ils on ont ou où un une y",
);

static FORMS_OF_ETRE: Lexicon =
    Lexicon::new("est:c' était:c' étaient:c' eût:c' en:c' a:ç' aura:ç' aurait:ç' avait:ç'");
static SINGULAR_DETERMINERS: Lexicon =
    Lexicon::new("un le ce du au mon ton son notre votre leur quel chaque aucun");
static LEADS_TO_ADJECTIVE: Lexicon = Lexicon::new("très plus si trop et de bon beau grand petit pauvre");
static STARTS_OBJECT: Lexicon = Lexicon::new("le la les l un une sa son ses");
static SINGULARS_IN_S: Lexicon =
    Lexicon::new("ours os abcès accès avis époux anchois albatros ibis iris obus");
static PARTITIVES: Lexicon = Lexicon::new("du des");
static FEMININE_OR_ELIDED: Lexicon = Lexicon::new("la l l'");
static SI_ELIDES_BEFORE: Lexicon = Lexicon::new("il ils");
static QUELQUE_ELIDES_BEFORE: Lexicon = Lexicon::new("un une");
static FOL_GOES_BEFORE: Lexicon = Lexicon::new("amour espoir orgueil élan");
static CONJUNCTIONS: Lexicon = Lexicon::new("et ou");

pub(super) fn elide(text: &str) -> String {
    rewrite(text, &BEFORE_VOWEL, |text, form, at, next| match form {
        "à" => _ = contract(text, &AFTER_A, at, next),
        "d'" if contract(text, &AFTER_DE, at, next) => {}
        _ => {
            let next = if form == "d'" { drop_partitive(text, at, next) } else { Some(next) };
            if let Some(form) = next.and_then(|next| before_vowel(text, at, next)) {
                text.replace(at, form);
            }
        }
    })
}

fn contract(text: &mut Text, forms: &Lexicon, at: usize, next: usize) -> bool {
    let Some(form) = forms.get(text.word(next)) else { return false };
    let following = text.word(next + 1);
    let is_pronoun = INFINITIVES.has(following) && !is_capitalized(following);
    let is_surname = text.case(next) == Case::Title && SURNAMES.has(following);
    let is_relative = form.contains("quel") && text.stands_free(next);
    let contracts = is_relative || (text.can_merge(next) && !is_pronoun && !is_surname);
    if contracts {
        text.merge(at, next, form);
    }
    contracts
}

/// *De* swallows a partitive article (*besoin de des flèches*). Gives the word that now follows it.
fn drop_partitive(text: &mut Text, at: usize, next: usize) -> Option<usize> {
    if text.can_merge(next) && text.case(next) != Case::Title {
        if PARTITIVES.has(text.word(next)) {
            text.remove(next);
        } else if text.word(next).eq_ignore_ascii_case("de")
            && FEMININE_OR_ELIDED.has(text.word(next + 1))
            && text.can_merge(next + 1)
        {
            text.remove(next);
            text.remove(next + 1);
        }
    }
    text.next(at)
}

fn before_vowel(text: &Text, at: usize, next: usize) -> Option<&'static str> {
    let following = text.word(next);
    // A lone capital is a letter's name: "de A à Z".
    let is_letter = following.len() == 1 && is_capitalized(following) && text.case(at) == Case::Lower;
    let is_conjunction = CONJUNCTIONS.has(following) && text.gap_after(next) != "-";
    if !elides(following) || is_letter || is_conjunction {
        return None;
    }
    let is_noun = !NOT_NOUNS.has(following) || text.gap_after(next) == "-";
    let form = BEFORE_VOWEL.get(text.word(at))?;
    let applies = match form {
        "s'" if text.word(at).eq_ignore_ascii_case("si") => SI_ELIDES_BEFORE.has(following),
        "quelqu'" => QUELQUE_ELIDES_BEFORE.has(following),
        "cet" if text.word(next + 1) == "quoi" => false,
        "cet" if !is_noun => return FORMS_OF_ETRE.get(following),
        "mon" | "ton" | "son" => lower(following) != "à",
        "fol" => FOL_GOES_BEFORE.has(following),
        "bel" | "nouvel" | "vieil" => is_noun && precedes_singular_noun(text, at, next),
        _ => true,
    };
    applies.then_some(form)
}

/// Tells *un vieux ogre* from *les vieux ogres*, *un vin vieux offert* and *le vieux ouvre la porte*.
fn precedes_singular_noun(text: &Text, at: usize, next: usize) -> bool {
    let previous = text.previous(at);
    let noun = text.word(next);
    if SINGULAR_DETERMINERS.has(previous) {
        return !text.next(next).is_some_and(|after| STARTS_OBJECT.has(text.word(after)))
            || !noun.ends_with(['e', 't'])
            || !previous.eq_ignore_ascii_case("le");
    }
    let is_singular =
        !noun.ends_with(['s', 'x', 'S', 'X']) || (SINGULARS_IN_S.has(noun) && previous.is_empty());
    is_singular && (previous.is_empty() || LEADS_TO_ADJECTIVE.has(previous))
}

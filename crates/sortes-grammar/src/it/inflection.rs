//! Italian plurals and feminines.

use crate::letters::APOSTROPHES;
use crate::lexicon::Lexicon;
use crate::romance::inflect_last;
use crate::{Gender, Number};

/// Nouns that no ending tells.
static NOUNS: Lexicon = Lexicon::new(
    "*uomo:uomini dio:dei semidio:semidei bue:buoi tempio:templi ala:ali arma:armi eco:echi belga:belgi
     capobanda:capibanda capotribù:capitribù capoclan:capiclan capoguardia:capiguardia
     pescecane:pescecani cassaforte:casseforti terracotta:terrecotte mezzaluna:mezzelune
     roccaforte:roccaforti bassorilievo:bassorilievi
     re viceré boia gorilla sosia vaglia cobra puma panda koala boa ninja yoga cinema delta
     foto moto auto radio video euro mana karma naga zombie golem
     serie specie carie barbarie congerie progenie
     *monete *gole *borse sputafuoco mangiafuoco cantastorie guardaboschi tagliapietre
     portafortuna portavoce guardaroba cavalcavia scioglilingua voltagabbana fuorilegge senzatetto
     guastafeste rompighiaccio mo",
);

/// Loans do not change in the plural. Those that end in a vowel are told by letters that Italian does not use, by an
/// ending that it lacks, or by name.
static LOANS: Lexicon = Lexicon::new(
    "*age !strage !ambage *ege *dge *ctive *zine *ble *gle *ple *tle *cle *dle *ance *ence *ouse *ette *ique *oire
     *aire *ouge *ache *oche *phone database file game frame home lime pile smile suite élite mise
     nurse office service vice grunge rave drive live routine deadline headline pipeline pièce crêpe
     tequila samba sherpa lama placebo dopoguerra doposcuola retroterra entroterra pianoterra sottoscala fuoribordo
     dormiveglia",
);

/// Masculine nouns with a feminine plural.
static TURNS_FEMININE: Lexicon = Lexicon::new(
    "braccio:braccia budello:budella centinaio:centinaia ciglio:ciglia corno:corna dito:dita
     ginocchio:ginocchia labbro:labbra lenzuolo:lenzuola miglio:miglia migliaio:migliaia osso:ossa paio:paia
     sopracciglio:sopracciglia uovo:uova urlo:urla grido:grida",
);

static MASCULINES_IN_A: Lexicon = Lexicon::new(
    "*ista !pista !lista !vista !rivista !conquista !provvista !balista !ametista !svista !intervista
     *arca !barca !marca !arca *cida !acida !lucida !placida !rancida !viscida *nauta *crata
     *gramma *eremita anacoreta aroma asceta atleta automa clima collega despota diadema dilemma diploma dogma
     dramma duca arciduca granduca emblema enigma esteta fantasma idioma idiota ipocrita miasma panorama papa
     parassita patriota pianeta pilota pirata poema poeta prisma problema profeta programma schema scisma
     sistema stemma stratagemma stratega tema teorema trauma anatema carisma crisma ectoplasma magma oplita
     entusiasta paradigma gesuita proclama analfabeta",
);

static REGULAR: Lexicon = Lexicon::new(
    "*o:i *e:i *io:i *go:ghi *co:chi *ico:ici *iaco:iaci *ologo:ologi *fago:fagi *ie
     *a:e *ca:che *ga:ghe *cia:ce *gia:ge
     *acia:acie *ecia:ecie *icia:icie *ocia:ocie *ucia:ucie *agia:agie *egia:egie *igia:igie *ogia:ogie
     *ugia:ugie *rgia:rgie orgia:orge forgia:forge nostalgia:nostalgie scia:scie
     antico:antichi *carico:carichi fico:fichi lombrico:lombrichi ombelico:ombelichi plico:plichi
     *pudico:pudichi rammarico:rammarichi strascico:strascichi valico:valichi dimentico:dimentichi
     ubriaco:ubriachi greco:greci porco:porci monaco:monaci sindaco:sindaci farmaco:farmaci equivoco:equivoci
     parroco:parroci univoco:univoci intonaco:intonaci pizzico:pizzichi solletico:solletichi
     reciproco:reciproci intrinseco:intrinseci asparago:asparagi prologo:prologhi monologo:monologhi
     addio:addii invio:invii avvio:avvii brusio:brusii calpestio:calpestii cigolio:cigolii formicolio:formicolii
     fruscio:fruscii leggio:leggii mormorio:mormorii natio:natii oblio:oblii pendio:pendii pio:pii
     restio:restii rinvio:rinvii rio:rii ronzio:ronzii scintillio:scintillii stantio:stantii
     tintinnio:tintinnii zio:zii mio:miei tuo:tuoi suo:suoi
     moglie:mogli superficie:superfici effigie:effigi bel:bei buon:buoni gran:grandi quel:quei",
);

static MASCULINE_A: Lexicon = Lexicon::new("*a:i *ca:chi *ga:ghi");

static FEMININES: Lexicon = Lexicon::new(
    "*o:a *tore:trice *sore:sora impostore:impostora pastore:pastora difensore:difenditrice
     *one:ona marrone arancione bretone sassone lappone
     cavaliere:cavaliera bel:bella buon:buona",
);

/// A noun's plural, with what its adjectives must know.
pub(super) struct Noun {
    pub(super) plural: String,
    pub(super) gender: Gender,
    pub(super) turns_feminine: bool,
}

impl Noun {
    pub(super) fn new(word: &str, gender: Option<Gender>) -> Noun {
        let (article, word) = match word.split_once(APOSTROPHES) {
            Some(("l", noun)) => (true, noun),
            _ => (false, word),
        };
        let is_feminine = word.ends_with(['a', 'à']) && !MASCULINES_IN_A.has(word);
        let gender = gender.unwrap_or(if is_feminine { Gender::Feminine } else { Gender::Masculine });
        let turns_feminine = TURNS_FEMININE.has(word);
        let mut plural = inflect_last(word, |last| {
            let listed = TURNS_FEMININE.inflect(last).or_else(|| NOUNS.inflect(last));
            let is_loan = LOANS.has(last) || last.contains(['j', 'k', 'w', 'y']);
            let listed = listed.or_else(|| is_loan.then(|| last.to_owned()));
            listed.unwrap_or_else(|| regular(last, gender != Gender::Feminine))
        });
        if article {
            plural.insert_str(0, if gender == Gender::Feminine || turns_feminine { "le " } else { "gli " });
        }
        Noun { plural, gender, turns_feminine }
    }
}

fn regular(word: &str, is_masculine: bool) -> String {
    MASCULINE_A.inflect(word).filter(|_| is_masculine).unwrap_or_else(|| REGULAR.apply(word))
}

/// The plural of an adjective that already agrees with its noun. Few in -a can be masculine: *egoista*.
pub(super) fn adjective_plural(word: &str, gender: Option<Gender>) -> String {
    regular(word, gender == Some(Gender::Masculine) && MASCULINES_IN_A.has(word))
}

pub(super) fn agree(word: &str, gender: Gender, number: Number) -> String {
    let is_feminine = gender == Gender::Feminine;
    let word = if is_feminine { FEMININES.apply(word) } else { word.to_owned() };
    if number == Number::Plural { regular(&word, !is_feminine) } else { word }
}

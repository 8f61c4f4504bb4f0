//! German plurals. A compound takes that of its last part, so most patterns here are endings.

use crate::Gender;
use crate::lexicon::Lexicon;

static NOUNS: Lexicon = Lexicon::new(concat!(
    // Suffixes
    "*ung:+en *heit:+en *keit:+en *schaft:+en *ion:+en *tät:+en *enz:+en *anz:+en *ik:+en *erei:+en
     *elei:+en *nis:+se *tum:tümer *ling:+e *chen *lein *ismus:ismen *ium:ien *eum:een *ist:+en *ant:+en
     *ent:+en *ment:+e *graf:+en *graph:+en *soph:+en *nom:+en *krat:+en *naut:+en *arch:+en *ator:+en
     *ktor:+en *itor:+en *ssor:+en *ier:+e *eur:+e *erin:+nen *istin:+nen *entin:+nen *antin:+nen
     *orin:+nen ",
    // Umlaut and -e
    "*abt:äbte *altar:altäre *anfang:anfänge *angst:ängste *arzt:ärzte ast:äste *axt:äxte *bach:bäche
     *ball:bälle *bank:bänke *bart:bärte *bauch:bäuche *baum:bäume *bischof:bischöfe *block:blöcke *bock:böcke
     *brand:brände *brauch:bräuche *braut:bräute *bruch:brüche *brust:brüste *bund:bünde *busch:büsche
     *chor:chöre *damm:dämme *dampf:dämpfe *darm:därme *draht:drähte *duft:düfte *dunst:dünste *fall:fälle
     *fang:fänge *faust:fäuste *floh:flöhe *floß:flöße *fluch:flüche *flug:flüge *fluss:flüsse *fluß:flüsse
     *frosch:frösche *frucht:früchte *fuchs:füchse *fuß:füße *gang:gänge *gans:gänse *gast:gäste *gaul:gäule
     *general:generäle *geruch:gerüche *gesang:gesänge *gruft:grüfte *grund:gründe *gruß:grüße *hahn:hähne
     *hals:hälse *hand:hände *hang:hänge *haut:häute *herzog:herzöge *hof:höfe *hut:hüte *kahn:kähne
     *kamm:kämme *kampf:kämpfe *kanal:kanäle *kardinal:kardinäle *kauf:käufe *kauz:käuze *klang:klänge
     *kloß:klöße *klotz:klötze *kluft:klüfte *knauf:knäufe *knopf:knöpfe *koch:köche *kopf:köpfe *korb:körbe
     *kraft:kräfte *kran:kräne *kranz:kränze *krug:krüge *kuh:kühe *kunft:künfte *kunst:künste *kuss:küsse
     *lauf:läufe *laus:läuse *lohn:löhne *luft:lüfte *macht:mächte *magd:mägde *markt:märkte *marsch:märsche
     *marschall:marschälle *maus:mäuse *nacht:nächte *naht:nähte *napf:näpfe *not:nöte *nuss:nüsse
     *palast:paläste *papst:päpste *pass:pässe *pfahl:pfähle *pflock:pflöcke *pflug:pflüge *plan:pläne
     *platz:plätze rang:ränge rat:räte *stadtrat:stadträte *vorrat:vorräte *raum:räume *rock:röcke
     *rumpf:rümpfe *saal:säle *sack:säcke *saft:säfte *sarg:särge *satz:sätze sau:säue *wildsau:wildsäue
     *saum:säume *schacht:schächte schaft:schäfte *schatz:schätze *schlag:schläge *schlauch:schläuche
     *schlund:schlünde *schnaps:schnäpse *schnur:schnüre *schopf:schöpfe *schrank:schränke *schuss:schüsse
     *schwamm:schwämme *schwan:schwäne *schwanz:schwänze *schwarm:schwärme *schwur:schwüre *sohn:söhne
     *spruch:sprüche *sprung:sprünge *stab:stäbe *stadt:städte *stall:ställe *stamm:stämme *stand:stände
     *stock:stöcke *storch:störche *stoß:stöße *strang:stränge *strauß:sträuße *strom:ströme
     *strumpf:strümpfe *stuhl:stühle *stumpf:stümpfe *sturm:stürme *sumpf:sümpfe *tanz:tänze ton:töne
     *topf:töpfe *trag:träge *trank:tränke *trog:tröge *trunk:trünke *turm:türme *vogt:vögte *wall:wälle
     *wand:wände *wolf:wölfe *wunsch:wünsche *wurf:würfe *wurst:würste *zahn:zähne *zaun:zäune *zoll:zölle
     *zopf:zöpfe *zug:züge *zunft:zünfte *kristall:+e *metall:+e *vagabund:+en ",
    // Umlaut alone
    "*acker:äcker *apfel:äpfel *boden:böden *bogen:bögen *bruder:brüder *faden:fäden *garten:gärten
     *graben:gräben *hafen:häfen *hammer:hämmer *kasten:kästen *kloster:klöster *laden:läden *mangel:mängel
     *mantel:mäntel *mutter:mütter *nagel:nägel *ofen:öfen *sattel:sättel *schaden:schäden
     *schnabel:schnäbel *schwager:schwäger *tochter:töchter *vater:väter *vogel:vögel *fladen ",
    // -er, with an umlaut where there can be one
    "*amt:ämter *bad:bäder *band:bänder *verband:verbände *einband:einbände *bild:+er *blatt:blätter
     *brett:+er *buch:bücher *dach:dächer *dorf:dörfer ei:+er *enei:+er *nsei:+er *fach:fächer *fass:fässer
     *faß:fässer *feld:+er *geist:+er *geld:+er *gemach:gemächer *gemüt:+er *geschlecht:+er *gesicht:+er
     *gespenst:+er *gewand:gewänder *glas:gläser *glied:+er *gott:götter *grab:gräber *gras:gräser
     *gut:güter *haupt:häupter *haus:häuser *holz:hölzer *horn:hörner *huhn:hühner *kalb:kälber *kind:+er
     *kleid:+er *korn:körner *kraut:kräuter *lamm:lämmer *land:länder *leib:+er *licht:+er *lied:+er
     *loch:löcher *mann:männer *maul:mäuler *mund:münder *nest:+er *pfand:pfänder *rand:ränder
     *strand:strände *rind:+er *schloss:schlösser *schloß:schlösser *schwert:+er *strauch:sträucher
     tal:täler *ntal:ntäler *stal:stäler *tuch:tücher *volk:völker *wald:wälder *wams:wämser *weib:+er
     *wort:wörter *wurm:würmer *biest:+er *denkmal:denkmäler *grabmal:grabmäler *hospital:hospitäler
     *kaufmann:kaufleute *seemann:seeleute *hauptmann:hauptleute *edelmann:edelleute *bergmann:bergleute
     *fuhrmann:fuhrleute *zimmermann:zimmerleute *spielmann:spielleute *gefolgsmann:gefolgsleute *leute ",
    // Weak masculines and others in -en
    "*ahn:+en *bär:+en *bandit:+en *barbar:+en *bauer:+n *dämon:+en *elf:+en *elb:+en *eremit:+en *fürst:+en
     *held:+en *herr:+en *hirt:+en *kamerad:+en *mensch:+en *nachbar:+n *narr:+en *pirat:+en *prinz:+en
     *prophet:+en *poet:+en *planet:+en *komet:+en *rebell:+en *soldat:+en *spatz:+en *tyrann:+en *titan:+en
     *vasall:+en *zentaur:+en *kentaur:+en *zyklop:+en *akolyth:+en *adept:+en *automat:+en *leopard:+en
     *veteran:+en *kandidat:+en *akrobat:+en *parasit:+en *monolith:+en *obelisk:+en *basilisk:+en
     *bett:+en *dorn:+en *hemd:+en *herz:+en *insekt:+en *juwel:+en *mast:+en *muskel:+n *nerv:+en ohr:+en
     *sohr:+en *nohr:+en *schmerz:+en *see:+n *staat:+en *stachel:+n *strahl:+en *vetter:+n *pantoffel:+n
     *papagei:+en *pfau:+en *auge:+n *ende:+n ",
    // Feminines that their ending does not give away
    "*arbeit:+en *art:+en *bahn:+en *brut:+en *bucht:+en *burg:+en *fahrt:+en *flur:+en *flut:+en *form:+en
     *frau:+en *frist:+en *geburt:+en *gefahr:+en *gegend:+en *gestalt:+en *gewalt:+en *jagd:+en last:+en
     list:+en *maid:+en *person:+en *pflicht:+en *qual:+en *schar:+en *schicht:+en *schlacht:+en
     *schlucht:+en *schrift:+en *schuld:+en *spur:+en *tat:+en *tracht:+en *tugend:+en *tür:+en *uhr:+en
     *wacht:+en *wahl:+en *welt:+en *werft:+en *zahl:+en *zeit:+en *antwort:+en *tur:+en *sur:+en *gur:+en
     *thek:+en *abtei:+en *arznei:+en *partei:+en *statt:stätten *aussicht:+en *absicht:+en *ader:+n
     *ammer:+n *auster:+n *elster:+n *faser:+n *feder:+n *kammer:+n *leber:+n *leier:+n *mauer:+n
     *natter:+n *nummer:+n *schulter:+n *schwester:+n *viper:+n *wimper:+n *zither:+n *ziffer:+n *feier:+n
     *strickleiter:+n *ampel:+n *amsel:+n *angel:+n *assel:+n *bibel:+n *brezel:+n *dattel:+n *distel:+n
     *drossel:+n *eichel:+n *fabel:+n *fackel:+n *fessel:+n *fibel:+n *fiedel:+n *formel:+n *gabel:+n
     *geisel:+n *geißel:+n *gondel:+n *insel:+n pinsel *kanzel:+n *kapsel:+n *kartoffel:+n *kordel:+n
     *kugel:+n *kurbel:+n *mandel:+n *muschel:+n *nadel:+n *nessel:+n *orgel:+n *regel:+n *schachtel:+n
     *schaufel:+n *schindel:+n *schüssel:+n *sichel:+n *spindel:+n *tafel:+n *tarantel:+n *trommel:+n
     *wachtel:+n *wurzel:+n *zwiebel:+n *schleuder:+n *kuppel:+n *hummel:+n *nudel:+n *königin:+nen
     *göttin:+nen *gräfin:+nen *fürstin:+nen *heldin:+nen *hündin:+nen *wölfin:+nen ",
    // -e where a rule above would say otherwise
    "*ein:+e *rubin:+e *paladin:+e *kamin:+e *delfin:+e *delphin:+e *termin:+e *pinguin:+e *baldachin:+e
     *turmalin:+e *aquamarin:+e *harlekin:+e *skorpion:+e *spion:+e *talisman:+e *gnom:+e *phantom:+e
     *hund:+e *kontinent:+e *talent:+e *gurt:+e *ritual:+e *portal:+e *salat:+e *kompass:+e *quart:+e
     *kürbis:+se *bus:+se *ross:+e *zwerg:+e *meer:+e *heer:+e *speer:+e *mittel *siegel *spiegel
     *magier *vampir:+e *schleier *geier *saurier *arier *monat:+e
     *kiel:+e *spiel:+e *stiel:+e *ziel:+e *kamel:+e *archipel:+e *gebäude *gebirge *gemälde *gewölbe *gelände
     *getreide *gewebe *gefolge *gerippe *gehege *gemüse *käse *knie *ahorn:+e *oktopus:+se ",
    // Words whose ending would mislead
    "*abdruck:abdrücke *ausdruck:ausdrücke *eindruck:eindrücke *anlass:anlässe *einlass:einlässe
     *anwalt:anwälte *bass:bässe *belag:beläge *diebstahl:diebstähle *frost:fröste *guss:güsse
     *krampf:krämpfe lust:lüste *pott:pötte *propst:pröpste *rausch:räusche *schaum:schäume
     *schluss:schlüsse *schoß:schöße *schub:schübe *schwung:schwünge span:späne *spaß:späße *sturz:stürze
     *sucht:süchte *zaum:zäume *zwang:zwänge *rad:räder *grad:+e *srat:sräte *erat:eräte *drat:dräte
     *lrat:lräte *quadrat:+e *spital:spitäler *vollmacht:+en *ohnmacht:+en *stanz:+en *bub:+en *fels:+en
     *fink:+en *lump:+en *psalm:+en *typ:+en *untertan:+en zar:+en *zeh:+en *zins:+en *architekt:+en
     *athlet:+en *chirurg:+en *diplomat:+en *idiot:+en *patriot:+en *pilot:+en *despot:+en *path:+en
     *peut:+en *favorit:+en *satellit:+en *magnet:+en *asket:+en *schultheiß:+en *konsument:+en *konsul:+n
     *autor:+en *mentor:+en *kantor:+en *pastor:+en *motor:+en *nsor:+en *prior:+en *pharao:+nen *ochs:+en
     *satyr:+n *gorgon:+en *scherz:+e *wart:+e *start:+s *zitat:+e *resultat:+e *attentat:+e *patent:+e
     *akzent:+e *prozent:+e *präsent:+e *proviant:+e *krawall:+e *heiland:+e *aufruhr:+e *phänomen:+e
     *kleber *hacker *bader *kader *anier *adier *alier *enier *inier *lgier *spalier:+e *kavalier:+e
     *panier:+e spanier *grenadier:+e *manier:+en *medizin:+en *disziplin:+en *doktrin:+en *sis:sen
     *asmus:asmen *thmus:thmen *geschoß:+e *schlamm:schlämme *choral:choräle *mops:möpse
     *schlumpf:schlümpfe *geschmack:geschmäcker *itat:+e *ktat:+e *ferat:+e *serat:+e *prälat:+en
     *legat:+en *advokat:+en *interpret:+en *verb:+en *geschwader *eingeweide *maschinenbauer *gallier
     *terrier *individuum:individuen *drang:dränge *ikum:ika ",
    // Loans
    "*chef:+s *club:+s *lord:+s *fort:+s *kai:+s *kap:+s *leck:+s *fleck:+en *gong:+s *quest:+s *cape:+s
     *tee:+s samurai *firma:firmen *liga:ligen *forum:foren *universum:universen *epos:epen *virus:viren
     *radius:radien *dogma:dogmen *basilika:basiliken *goblin:+s *gremlin:+s *ork:+s *golem:+s *zombie:+s
     *clan:+s *klan:+s *park:+s *wrack:+s *deck:+s *dock:+s *trupp:+s *trick:+s *strick:+e *hobbit:+s
     *dschinn:+s *wyvern:+s *labor:+e *balkon:+e *schal:+s *hotel:+s *team:+s *uhu:+s *leutnant:+s
     *lampion:+s *champion:+s *medaillon:+s *pavillon:+s *flakon:+s *salon:+s *hydra:hydren *krypta:krypten
     *villa:villen *arena:arenen *thema:themen *drama:dramen *aura:auren *zentrum:zentren *datum:daten
     *album:alben *monstrum:monstren *kaktus:kakteen *globus:globen *minotaurus:minotauren
     *sukkubus:sukkuben *homunkulus:homunkuli *zyklus:zyklen *ritus:riten *mythos:mythen *atlas:atlanten
     *kodex:kodizes *lexikon:lexika *material:+ien *mineral:+ien *fossil:+ien *reptil:+ien *utensil:+ien
     *kleinod:+e *sphinx:+e *bau:+ten gold silber gm sm km ",
    // Endings that only English and French loans have, which take -s
    "*ail:+s *ain:+s *hain:+e *rain:+e *terrain:+s *oire:+s *eau:+s *ow:+s *ew:+s *ign:+s *sh:+s *tch:+s *ong:+s
     *amp:+s *op:+s *opp:+s *ip:+s *ipp:+s *up:+s *ub:+s *ob:+s *ean:+s *eam:+s *eak:+s *eat:+s *ook:+s *ool:+s
     *ound:+s *out:+s *oint:+s *ard:+s *ett:+e *get:+s *cket:+s *let:+s *ffet:+s *net:+s *ble:+s *cle:+s *gle:+s
     *ode:+n code:+s *tcode:+s *rcode:+s *ncode:+s *lcode:+s *mcode:+s *ffee:+s *mitee:+s *chee:+s *büt:+s *menü:+s
     *ting:+s *ping:+s *ming:+s *ning:+s *king:+s *cing:+s *sing:+s *ving:+s *dding:+s *hring:+e *messing
     *gement:+s *nnement:+s *ssement:+s *rtement:+s *atement:+s *rant:+s *ssant:+s *ndant:+en pendant:+s
     *ferant:+en *igrant:+en *uerulant:+en *ydrant:+en *adrant:+en *arant:+en *nierant:+en *irant:+en *orant:+en
     *passant:+en *skop:+e *otop:+e *ozean:+e *grob:+e *lob:+e *hub:hübe *staub:stäube *raub:+e *laub:+e
     *prinzip:+ien *partizip:+ien *sirup:+e *gepard:+en *bastard:+e *bussard:+e ",
    // Other loans that take -s
    "*atelier:+s *bankier:+s *dossier:+s *hotelier:+s *metier:+s *portier:+s *premier:+s *collier:+s *croupier:+s
     *genie:+s *hippie:+s *teenie:+s *cookie:+s *event:+s *fan:+s *streik:+s *test:+s *protest:+e *attest:+e
     *stress *scheck:+s *check:+s *blog:+s *gag:+s *hit:+s *link:+s *drink:+s *tank:+s *stank
     *snack:+s *track:+s *truck:+s *tunnel:+s *cocktail:+s *modem:+s *slogan:+s *star:+s *bar:+s *trend:+s
     *job:+s *set:+s *spot:+s *depot:+s *trikot:+s *etat:+s *porträt:+s *parfüm:+s *relief:+s
     *karton:+s *ballon:+s *bonbon:+s *waggon:+s *coupon:+s *bataillon:+e *saison:+s *fasson:+s *résumé:+s *é:+s
     *service:+s *image:+s *update:+s *date:+s *site:+s *file:+s *game:+s *byte:+s *genre:+s *regime:+s
     *level:+s *label:+s *model:+s *festival:+s *match:+s *gully:+s *mail:+s *plot:+s *slum:+s *look:+s
     *fonds *chassis *korps *relais *palais *rendezvous *western *cent *dollar ",
    // Latin and Greek
    "*ior:+en *äum:äen *imum:ima *ivum:iva *uum:ua *trum:tren *visum:visa *votum:voten *quantum:quanten
     *faktum:fakten *trix:trizen *index:indizes *xis:xen *modus:modi *terminus:termini *stimulus:stimuli
     *typus:typen *genus:genera *tempus:tempora *korpus:korpora *status *kasus *opus:opera *pater:patres
     *schema:schemata *stigma:stigmen *trauma:traumata *aroma:aromen *prisma:prismen *panorama:panoramen
     *skala:skalen *konto:konten *risiko:risiken *fresko:fresken *tempo:tempi *indiz:+ien *privileg:+ien
     *akter:+e *parent:+e *valent:+e *datenbank:+en *blutbank:+en *spielbank:+en *notenbank:+en ",
    // German words whose ending looks French
    "*eier *bayer:+n",
));

/// Nouns whose plural depends on their gender, with the plural for the less usual one.
static IF_FEMININE: Lexicon = Lexicon::new("*leiter:+n *kiefer:+n *steuer:+n *otter:+n *mark:+en *wehr:+en");
static IF_NEUTER: Lexicon = Lexicon::new("*schild:+er *erbe");
static IF_MASCULINE: Lexicon = Lexicon::new("band:bände tor:+en flur:+e");

static FEMININE: Lexicon = Lexicon::new("*:+en *e:+n *el:+n *er:+n *in:+nen *a:+s *i:+s *ei:+en *o:+s *y:+s");
static OTHER: Lexicon =
    Lexicon::new("*:+e *e:+n *el *er *en *a:+s *i:+s *o:+s *u:+s *us:+se *aus:+e *y:+s *au:+e *ei:+e *ai:+e");

pub(super) fn plural(word: &str, gender: Option<Gender>) -> String {
    let by_gender = match gender {
        Some(Gender::Feminine) => IF_FEMININE.inflect(word),
        Some(Gender::Neuter) => IF_NEUTER.inflect(word),
        Some(Gender::Masculine) => IF_MASCULINE.inflect(word),
        None => None,
    };
    let (start, last) = word.split_at(word.rfind('-').map_or(0, |hyphen| hyphen + 1));
    by_gender.or_else(|| Some([start, &NOUNS.inflect(last)?].concat())).unwrap_or_else(|| match gender {
        Some(Gender::Feminine) => FEMININE.apply(word),
        None if word.ends_with("in") => FEMININE.apply(word),
        Some(Gender::Neuter) if last.starts_with("ge") && word.ends_with('e') => word.to_owned(),
        _ => OTHER.apply(word),
    })
}

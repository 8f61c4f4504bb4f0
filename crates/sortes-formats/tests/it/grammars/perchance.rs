use super::{assert_cases, diagnostics, format_of, load, results};

const LISTS: &str = "
dice = {import:dice-plugin}
instance = {import:create-instance-plugin}
leaf = {import:select-leaf-plugin}
level = 3
brave = false
coin = {heads|tails}
any = [folk.selectOne]
setup = [n = 5]
pet
  owl
  wolf
one
\tan {x|y}
folk
  elf
    height = tall
    eyes = {green|gold}
    names
      Ael
  gnome ^2 // a comment
    height = short
    eyes = grey
    names
      Bix
names
  elf
    Ilo
  gnome
    Pim
mood
  calm ^[n < 3]
  wild ^[n >= 3 && !brave]
never
  first ^0
  second ^0
poem
  roses
  {red|red}
  $output = [this.joinItems(\", \")]
hero
  side = {left|right}
  hand = [this.side]
  foot
    port ^[this.getParent.side == 'left']
    starboard ^[this.getParent.side == 'right']
  $output = [this.side]/[this.hand]
odd
  octopus
    pluralForm = octopodes
";

fn expand(item: &str) -> String {
    results(&[("g.perchance", &format!("output\n  {item}\n{LISTS}"))])
}

#[test]
fn curly_blocks() {
    let cases = [
        ("{ oak|ash^2|{x|[pet]}|no^0|}>", ">|ash>|oak>|owl>|wolf>|x>"),
        ("{3-1}", "1|2|3"),
        ("{a-c}", "a|b|c"),
        ("{A} [pet] and {a} <b>hour</b>", "A wolf and an hour|An owl and an hour"),
        ("{the|{a}} [pet]", "a wolf|an owl|the owl|the wolf"),
        ("{1-2} egg{s}, 11 hen{s}", "1 egg, 11 hens|2 eggs, 11 hens"),
        ("1&nbsp;egg{s}", "1\u{a0}egg"),
        ("{1-2} {cat{s}|cat{s}}", "1 cat|2 cats"),
        ("{x^[level == 3]|y^[level > 3]}", "x"),
        (r"\[a\] \{\{ 1 \}\} \= \^2 x\sy \o http://a.b // gone", r"[a] {{ 1 }} = ^2 x y \o http://a.b"),
        (r#"<p style\="a:[c = "red"]">R&amp;D</p>[c]"#, "R&D\nred"),
        (r"a <br> b\nc", "a\nb\nc"),
    ];
    assert_cases(&cases, expand);
}

#[test]
fn lists_and_variables() {
    let cases = [
        ("[folk]", "elf|gnome"),
        ("[folk.elf.eyes] [folk['gnome'].height]", "gold short|green short"),
        ("[p = pet.selectOne] [p]", "owl owl|wolf wolf"),
        ("[p = pet, ''][p] [p]", "owl owl|owl wolf|wolf owl|wolf wolf"),
        ("[p = one.selectOne] [p]", "an x an x|an x an y|an y an x|an y an y"),
        ("[p = one.evaluateItem] [p]", "an x an x|an y an y"),
        ("[c = coin.selectOne] [c]", "heads heads|tails tails"),
        (
            "[f = folk.selectOne, f.getName] [f.height] [f.names] [f]",
            "elf tall Ael names|gnome short Bix names",
        ),
        ("[f = any, f.eyes]", "gold|green|grey"),
        ("[k = folk.evaluateItem] [names[k]]", "elf Ilo|gnome Pim"),
        ("[names.selectOne]", "Ilo|Pim"),
        ("[n = 1, mood] [setup, mood]", "calm wild"),
        ("[n = 4, m = mood.selectOne, m]", "wild"),
        ("[never]", "first"),
        ("[poem]", "roses, red"),
        ("[hero.side = 'up', hero]", "up/up"),
        ("[root.pet.getLength] [names.elf.getParent.getName]", "2 names"),
    ];
    assert_cases(&cases, expand);
}

#[test]
fn several_picks() {
    let cases = [
        ("[pet.selectMany(2)]", "owlowl|owlwolf|wolfowl|wolfwolf"),
        ("[pet.selectUnique(2).joinItems(', ')]", "owl, wolf|wolf, owl"),
        ("[names.selectUnique(level).joinItems(' ')]", "Ilo Pim|Pim Ilo"),
        ("[coin.selectUnique(2).joinItems(' ')]", "heads tails|tails heads"),
        ("[names.elf.selectMany(0, 2).joinItems('-')]", "|Ilo|Ilo-Ilo"),
        ("[folk.joinItems('+')] [pet.selectAll[1]] [pet.selectAll.length]", "elf+gnome wolf 2"),
        (
            "[d = pet.consumableList, ''][d] [d.getLength] [d.selectOne] [d]",
            "owl 1 wolf (no more items)|wolf 1 owl (no more items)",
        ),
        ("[n = 9, d = mood.consumableList, d] [n = 0, d]", "wild calm"),
        ("[['a', 'b'].selectOne]", "a|b"),
    ];
    assert_cases(&cases, expand);
}

#[test]
fn expressions_and_inflections() {
    let cases = [
        (
            "[level + 1] [level + '1'] [level * 2 - -1] [7 / 2] [Math.floor(7 / 2)] [level > 2]",
            "4 31 7 3.5 3 true",
        ),
        ("[n = 1, n += level, n++, n] [pet.owl + pet.wolf]", "5 owlwolf"),
        ("[p = pet.selectOne, p == 'owl' ? 'hoot' : 'a {howl|howl}']", "a howl|hoot"),
        ("[if (brave) {'a'} else if (brave === false) {names.elf} else {'c'}]", "Ilo"),
        ("[f = folk.selectOne, f.wings || 'none']", "none"),
        (
            "['old OWL. big hen'.titleCase] ['old OWL. big hen'.sentenceCase]",
            "Old Owl. Big Hen Old OWL. Big hen",
        ),
        (
            "[pet.pluralForm.upperCase] [odd.pluralForm] [odd.selectOne.pluralForm]",
            "OWLS octopodes octopodes|WOLVES octopodes octopodes",
        ),
        (
            "['wolves'.singularForm] ['horses'.singularForm] ['flies'.singularForm] ['moss'.singularForm]",
            "wolf horse fly moss",
        ),
        ("['run'.pastTense] ['fly off'.presentTense] ['go'.futureTense]", "ran flies off will go"),
        ("[`level ${level}`]", "level 3"),
        ("[dice('1d2') + 10] [dice(level + 'd1')]", "11 3|12 3"),
        ("[h = instance(hero), h.foot] [h]", "port left/left|starboard right/right"),
        ("[leaf(names)]", "Ilo|Pim"),
    ];
    assert_cases(&cases, expand);
}

#[test]
fn odds_keep_their_proportions() {
    let catalog = load(&[("g.perchance", "sky\n  fog ^1/4\n  rain^0.5\n  sun\n  ^0.25\n")]).unwrap();
    let chances = catalog.item("g.sky").unwrap().entry_chances().unwrap();
    assert_eq!(chances.iter().map(ToString::to_string).collect::<Vec<_>>(), ["1/8", "1/4", "1/2", "1/8"]);
}

#[test]
fn what_cannot_be_carried_is_a_warning_and_the_rest_works() {
    let text = "twice(x) =>\n  return [x,\n x]\noutput\n  [pet][twice(2)][pets][pet.map(x => x)] {oops} ^-1\npet\n  owl\npet\n  yak";
    let files = [("g.perchance", text)];
    assert_eq!(results(&files), "owl {oops} ^-1");
    let wanted = [
        "javascript 1",
        "duplicate-key 8",
        "bad-odds 5",
        "javascript 5",
        "bad-block 5",
        "javascript 5",
        "unknown-name 5",
    ];
    assert_eq!(diagnostics(&files), wanted);
}

#[test]
fn imports_lead_to_files_that_are_loaded() {
    let main = ("main.txt", "zoo = {import:zoo}\noutput\n  {import:zoo}, [zoo.bird.pluralForm]");
    let zoo = (
        "zoo.perchance",
        "// Credit: a keeper\n$output = [beast]\noutput = See [beast]\nbeast\n  yak\nbird\n  owl",
    );
    assert_eq!((results(&[main, zoo]), diagnostics(&[main, zoo])), ("yak, owls".to_owned(), vec![]));
    assert_eq!(results(&[zoo]), "See yak");
    assert_eq!(
        load(&[zoo]).unwrap().documents().next().unwrap().lists[0].credit.to_string(),
        "Credit: a keeper"
    );
    assert_eq!(diagnostics(&[main]), ["missing-import 3"]);
}

#[test]
fn any_indentation_and_line_ends_give_the_same() {
    for indent in ["\t", "  ", "    ", "\u{a0}\u{a0}"] {
        let text = "\u{feff}pet\r\n>bird\r\n>>owl\r\n\r\ntale\r\n>[pet.bird]!  \r\n".replace('>', indent);
        let files = [("g.txt", &*text)];
        assert_eq!((results(&files), diagnostics(&files)), ("owl!".to_owned(), vec![]));
    }
}

#[test]
fn ordinary_lists_and_settings_are_not_taken_for_perchance() {
    let others = [
        "Weapons\n  sword\n  axe [rare]\nArmour\n  mail\n",
        "Beasts\n  see [[Beasts]]\n  [Beasts](b.md)\n",
        "[package]\nname = \"a\"\n[name]\n",
        "wolf\nbear {big|small}\nowl\n",
    ];
    for text in others {
        assert_ne!(format_of("notes.txt", text).as_deref(), Some("perchance"), "{text}");
    }
}

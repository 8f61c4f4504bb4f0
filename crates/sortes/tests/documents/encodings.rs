use encoding_rs::{Encoding, MACINTOSH, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use sortes::{Error, Input};

const WESTERN: [&str; 8] = [
    "1-3 Un café près du château\n4-6 « L’œil » — déjà vu…\n",
    "1–3 The “Drowned” Rat\n4–6 Don’t look\n",
    "épée\n",
    "Höhle, Tür, Käfer, Straße\n",
    "Un niño pidió más\n",
    "café\n",
    "Ça va, garçon\n",
    "20 £, 3 ¢, l’été\n",
];

fn decoded(bytes: &[u8]) -> Result<String, Error> {
    Ok(Input::new("a.txt", bytes).source()?.text().to_owned())
}

fn saved(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    let (bytes, _, has_errors) = encoding.encode(text);
    assert!(!has_errors);
    bytes.into_owned()
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[test]
fn unicode_is_read_however_it_was_saved() {
    for text in WESTERN.into_iter().chain([
        "a\n",
        "Старый дуб\nВолчья тропа\n",
        "一匹の龍が眠る\n古い剣と盾\n",
        "a die 🎲\n",
    ]) {
        let variants = [
            text.to_owned(),
            format!("\u{feff}{text}"),
            format!("\u{feff}\u{feff}{text}"),
            text.replace('\n', "\r\n") + "\u{1a}",
            text.replace('\n', "\r"),
            text.replace('\n', "\r\r\n"),
            text.replace('é', "e\u{301}"),
        ];
        for variant in variants {
            assert_eq!(decoded(variant.as_bytes()).unwrap(), text);
            let marked = format!("\u{feff}{variant}");
            assert_eq!(decoded(&utf16(&marked, u16::to_le_bytes)).unwrap(), text);
            assert_eq!(decoded(&utf16(&marked, u16::to_be_bytes)).unwrap(), text);
        }
    }
}

#[test]
fn windows_text_is_never_taken_for_another() {
    let more = [
        "Miloš\n",
        "À l’Oie grise, ÉPÉE\n",
        "«\u{a0}café\u{a0}»\n",
        "2×3, ½ lb, 5°\n",
        "•••• dagger†\n",
        "Þór, Ðan\n",
        "d’Été\n",
    ];
    for text in WESTERN.into_iter().chain(more) {
        assert_eq!(decoded(&saved(text, WINDOWS_1252)).unwrap(), text);
    }
}

#[test]
fn a_named_encoding_replaces_the_guess_and_spares_unicode() {
    let read = |bytes: &[u8], label: &str| {
        let input = Input::new("a.txt", bytes).with_encoding(Some(label.parse().unwrap()));
        input.source().unwrap().text().to_owned()
    };
    let text = "Łódź, żółć\n";
    assert_eq!(read(&saved(text, WINDOWS_1250), "Windows-1250"), text);
    assert_eq!(read(text.as_bytes(), "windows-1250"), text);
    assert_eq!(read(&utf16(&format!("\u{feff}{text}"), u16::to_le_bytes), "windows-1250"), text);
    assert_eq!(read(&utf16("oak\n", u16::to_le_bytes), "utf-16le"), "oak\n");
    assert_eq!(read(&saved(WESTERN[0], MACINTOSH), "macintosh"), WESTERN[0]);
    assert_eq!("klingon".parse::<sortes::Encoding>().unwrap_err().problems()[0].code(), "bad-encoding");
}

#[test]
fn other_scripts_keep_their_letters() {
    for (text, encoding) in [
        ("1 Старый дуб у дороги\n2 Волчья тропа\n", WINDOWS_1251),
        ("1 一匹の龍が眠っている\n2 古い剣と盾\n", SHIFT_JIS),
    ] {
        assert_eq!(decoded(&saved(text, encoding)).unwrap(), text);
    }
}

#[test]
fn binary_data_is_refused() {
    let mut state = 0x5EED_u64;
    let mut random_byte = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 56) as u8
    };
    let mut files: Vec<Vec<u8>> =
        (0..300).map(|index| (0..128 + index * 9).map(|_| random_byte()).collect()).collect();
    files.extend([
        vec![0; 64],
        b"oak\0elm and ash\n".to_vec(),
        (1..9).collect(),
        b"\xff\xfe\x00\xd8a\x00".to_vec(),
    ]);
    for bytes in files {
        assert_eq!(decoded(&bytes).unwrap_err().problems()[0].code(), "not-text");
    }
    assert!(decoded(b"%PDF-1.7\n").unwrap_err().to_string().contains("PDF"));
    assert_eq!(decoded(b"a bell \x07 \x1b[2J").unwrap(), "a bell \x07 \x1b[2J");
}

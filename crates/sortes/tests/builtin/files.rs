//! A copy of a file works, beside the others.

use sortes::{Catalog, Locale, builtin};

use crate::support::{catalog, generators, seeded, texts};

fn files() -> impl Iterator<Item = (Locale, &'static str, &'static str)> {
    Locale::ALL.iter().flat_map(|&locale| {
        builtin::names().iter().map(move |&name| (locale, name, builtin::text(name, locale).unwrap()))
    })
}

#[test]
fn a_file_loads_what_it_uses_and_its_names_start_with_its_own() {
    for (locale, name, _) in files() {
        let alone = Catalog::builder().builtin_table(locale, name).build().unwrap();
        for item in
            alone.items().filter(|item| item.file().ends_with(&format!("/{}.yaml", &name["table.".len()..])))
        {
            let rest = item.name().strip_prefix(name);
            assert!(rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.')), "{}", item.name());
        }
        assert_eq!(texts(&alone, name, &seeded(3)), texts(catalog(locale), name, &seeded(3)));
    }
}

#[test]
fn a_renamed_copy_gives_the_same_results_and_passes_the_check() {
    for (locale, name, text) in files() {
        let builder =
            Catalog::builder().builtin_table(locale, name).text("copy.yaml", text.replace(name, "my.copy"));
        let problems: Vec<String> = builder.clone().check().iter().map(ToString::to_string).collect();
        assert_eq!(problems, [""; 0], "{name} in {locale}");
        let copy = builder.build().unwrap();
        assert_eq!(texts(&copy, "my.copy", &seeded(3)), texts(catalog(locale), name, &seeded(3)));
    }
}

#[test]
fn every_generator_has_a_title_and_a_description_and_needs_no_pin() {
    for &locale in Locale::ALL {
        for generator in generators(catalog(locale)) {
            let name = &*generator.name.value;
            assert!(generator.title.is_some() && generator.description.is_some(), "{name} in {locale}");
            assert_eq!(catalog(locale).item(name).unwrap().parameters(), [""; 0], "{name} in {locale}");
        }
    }
}

//! Turns tables into one web page that rolls them: from disk, on any host and in an iframe, with no request.
//!
//! ```
//! let catalog = sortes::Catalog::builder().text("inn.yaml", "lists: {drink: [ale, cider]}").build()?;
//! let mut page = sortes_publish::Page::new("en");
//! page.add(&catalog, "drink");
//! assert!(page.html()?.contains("<title>drink</title>"));
//! # Ok::<(), sortes::Error>(())
//! ```

mod content;
mod leaks;
mod trial;

use std::io::Write;

use base64::Engine;
use flate2::Compression;
use flate2::write::GzEncoder;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use sortes::render::svg::escape;
use sortes::{Catalog, Definition, Diagnostic, Draw, Error, Target};

use content::Content;

/// The engine and the screen, with gaps for a page's own parts. `scripts/build-player` makes it.
const PLAYER: &str = include_str!("../player.html");
const SIGNATURE: &str = r#"<meta name="generator" content="Sortes">"#;
const IN_ADDRESS: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');

/// A page that offers some targets.
#[derive(Debug)]
pub struct Page<'c> {
    language: String,
    title: Option<String>,
    targets: Vec<(&'c Catalog, Target)>,
    is_for_players: bool,
}

impl<'c> Page<'c> {
    /// A page for catalogs that were built in this language.
    pub fn new(language: impl Into<String>) -> Self {
        Self { language: language.into(), title: None, targets: Vec::new(), is_for_players: false }
    }

    /// Offers a target. The page opens on the first.
    pub fn add(&mut self, catalog: &'c Catalog, target: impl Into<Target>) {
        let target = target.into();
        if !self.targets.iter().any(|(other, known)| std::ptr::eq(*other, catalog) && *known == target) {
            self.targets.push((catalog, target));
        }
    }

    /// Gives it another title than those of its targets.
    pub fn set_title(&mut self, title: impl Into<String>) {
        self.title = Some(title.into());
    }

    /// Leaves the secrets out of its results and out of its source.
    pub fn keep_secrets(&mut self) {
        self.is_for_players = true;
    }

    /// Whether any of its targets has a secret to keep.
    pub fn has_secrets(&self) -> bool {
        self.targets.iter().any(|(catalog, target)| self.reaches_secret(catalog, target))
    }

    /// In a catalog a computed name could be that of any table, but in a page only that of one which it holds.
    fn reaches_secret(&self, catalog: &Catalog, target: &Target) -> bool {
        let extracted = || catalog.extract(std::slice::from_ref(target), &self.language)?.compile();
        catalog.has_secrets(target)
            && !extracted().is_ok_and(|(extracted, targets)| !extracted.has_secrets(&targets[0]))
    }

    /// Its title.
    pub fn title(&self) -> String {
        let titles = || {
            self.targets.iter().map(|(catalog, target)| content::label(catalog, target)).collect::<Vec<_>>()
        };
        self.title.clone().unwrap_or_else(|| titles().join(", "))
    }

    /// The language of its buttons: that which its first target is written in, or else that of its catalogs.
    fn shown_language(&self) -> &str {
        let own = self.targets.first().and_then(|(catalog, target)| {
            match catalog.item(target).ok()?.definition() {
                Definition::Table(table) if table.translations.is_empty() => table.locale.as_deref(),
                Definition::Generator(generator) => generator.locale.as_deref(),
                _ => None,
            }
        });
        own.unwrap_or(&self.language)
    }

    /// The whole page. It is refused if it would not give, for a seed, what its catalogs give.
    pub fn html(&self) -> Result<String, Error> {
        let content = Content::of(self)?;
        let mut packed = GzEncoder::new(Vec::new(), Compression::best());
        let json = to_json(&content);
        let packed = packed
            .write_all(json.as_bytes())
            .and_then(|()| packed.finish())
            .expect("memory can be written to");
        let gaps = [
            ("%LANGUAGE%", escape(&self.shown_language().replace('_', "-"))),
            ("%TITLE%", escape(&self.title())),
            ("%CONTENT%", base64::engine::general_purpose::STANDARD.encode(packed)),
        ];
        // Each gap is looked for only after the last one, so that a title cannot pose as a gap.
        let mut html = String::new();
        let mut rest = PLAYER;
        for (gap, text) in gaps {
            let (before, after) = rest.split_once(gap).expect("the player has each gap, in this order");
            html.extend([before, &text]);
            rest = after;
        }
        Ok(html + rest)
    }

    /// What may change the results of the tables that it holds, which the page itself does not tell.
    pub fn problems(&self) -> Vec<Diagnostic> {
        let mut problems = Vec::new();
        for (catalog, target) in &self.targets {
            for item in
                catalog.reached_from(catalog.item(target)).into_iter().filter(|item| !item.is_builtin())
            {
                // Every draw of an item tells all of that item's problems.
                let Ok(drawn) = catalog.draw(item.target(), &Draw::new().seed("")) else { continue };
                for problem in drawn.summary().problems() {
                    if !problems.contains(problem) {
                        problems.push(problem.clone());
                    }
                }
            }
        }
        problems
    }

    /// The HTML that shows the page inside another of the same folder, once it is saved under this name.
    pub fn snippet(&self, file_name: &str) -> String {
        let (address, title) = (utf8_percent_encode(file_name, IN_ADDRESS), escape(&self.title()));
        let look = r#"style="width: 100%; height: 36rem; border: 0" allow="clipboard-write" loading="lazy""#;
        format!(r#"<iframe src="{address}" title="{title}" {look}></iframe>"#)
    }

    /// Whether a text is a page that Sortes wrote.
    pub fn is_published(html: &str) -> bool {
        html.split("<title>").next().is_some_and(|head| head.contains(SIGNATURE))
    }
}

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("definitions hold nothing that JSON cannot")
}

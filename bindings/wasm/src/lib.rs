//! The WebAssembly half of the npm package; `package/index.js` is the other. An error is thrown as its JSON text.

use sortes::{Catalog, CatalogBuilder, Error};
use sortes_bindings::{Failure, problems_json};
use sortes_formats::Formats;
use wasm_bindgen::prelude::wasm_bindgen;

fn thrown(failure: impl Into<Failure>) -> String {
    failure.into().0
}

/// Files, and how to read them.
#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
pub struct Sources {
    /// The language of the built-in tables and of translations.
    pub lang: String,
    /// Whether the built-in tables are loaded.
    pub builtin: bool,
    /// The format of files, where it cannot be told.
    pub format: Option<String>,
    /// Whether prose such as "Roll twice" becomes links.
    pub auto_link: bool,
    /// Whether dice in prose are rolled.
    pub auto_dice: bool,
    files: Vec<(String, Vec<u8>)>,
}

#[wasm_bindgen]
impl Sources {
    /// No files yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file.
    pub fn add(&mut self, name: String, bytes: Vec<u8>) {
        self.files.push((name, bytes));
    }

    /// Compiles the files.
    pub fn load(self) -> Result<Tables, String> {
        sortes_bindings::Tables::load(self.into_builder().map_err(thrown)?).map(Tables).map_err(thrown)
    }

    /// Every fault of the files.
    pub fn check(self) -> Result<String, String> {
        Ok(problems_json(&self.into_builder().map_err(thrown)?.check()))
    }

    fn into_builder(self) -> Result<CatalogBuilder, Error> {
        let mut formats = Formats::new().auto_link(self.auto_link).auto_dice(self.auto_dice);
        if let Some(format) = self.format {
            formats = formats.format(format.parse()?);
        }
        let mut builder = Catalog::builder().reader(formats).language(&self.lang);
        if self.builtin {
            builder = builder.builtin(self.lang.parse()?).replace_builtin(true);
        }
        for (name, bytes) in self.files {
            builder = builder.bytes(name, bytes);
        }
        Ok(builder)
    }
}

/// See [`sortes_bindings::Tables`].
#[wasm_bindgen]
pub struct Tables(sortes_bindings::Tables);

#[wasm_bindgen]
#[allow(missing_docs, reason = "each passes the call on to the method of the same name")]
impl Tables {
    pub fn roll(&self, target: &str, options: &str) -> Result<String, String> {
        self.0.roll(target, options).map_err(thrown)
    }

    pub fn results(&self, target: &str, options: &str) -> Result<Results, String> {
        self.0.results(target, options).map(Results).map_err(thrown)
    }

    pub fn odds(&self, target: &str, options: &str) -> Result<String, String> {
        self.0.odds(target, options).map_err(thrown)
    }

    pub fn items(&self) -> String {
        self.0.items()
    }

    pub fn warnings(&self) -> String {
        self.0.warnings()
    }
}

/// See [`sortes_bindings::Results`].
#[wasm_bindgen]
pub struct Results(sortes_bindings::Results);

#[wasm_bindgen]
impl Results {
    /// The next few results.
    pub fn next_group(&mut self) -> Result<String, String> {
        self.0.next_group().map_err(thrown)
    }
}

//! From a builder to a catalog.

use super::Catalog;
use crate::diagnostic::Error;
use crate::load::CatalogBuilder;

impl Catalog {
    /// A builder with no tables yet.
    pub fn builder() -> CatalogBuilder {
        CatalogBuilder::default()
    }
}

impl CatalogBuilder {
    /// Reads and compiles everything. The error holds the problems of all the files.
    pub fn build(mut self) -> Result<Catalog, Error> {
        self.load().compile_or_fail().map(Catalog::new)
    }

    /// The same, but only for what these targets can use: other tables may be missing from the catalog.
    ///
    /// Each target is found and rolled as it would be in the whole catalog.
    pub fn build_for(self, targets: &[&str]) -> Result<Catalog, Error> {
        self.compile_for(targets).map(Catalog::new)
    }
}

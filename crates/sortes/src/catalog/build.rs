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
    pub fn build(self) -> Result<Catalog, Error> {
        self.load().compile_or_fail().map(Catalog::new)
    }
}

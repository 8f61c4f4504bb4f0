//! From a builder to a catalog.

use super::Catalog;
use crate::diagnostic::Error;
use crate::load::CatalogBuilder;

impl Catalog {
    /// A builder with no tables yet.
    ///
    /// ```
    /// assert_eq!(sortes::Catalog::builder().build()?.items().count(), 0);
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn builder() -> CatalogBuilder {
        CatalogBuilder::default()
    }
}

impl CatalogBuilder {
    /// Reads and compiles everything. The error holds the problems of all the files.
    ///
    /// ```
    /// # use sortes::Catalog;
    /// assert!(Catalog::builder().text("inn.yaml", "lists: {drink: [ale]}").build().is_ok());
    /// assert!(Catalog::builder().text("inn.yaml", "lists: {drink: [ale").build().is_err());
    /// ```
    pub fn build(self) -> Result<Catalog, Error> {
        self.load().compile_or_fail().map(Catalog::new)
    }
}

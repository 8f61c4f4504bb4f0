//! The native half of the Python package; `sortes/__init__.py` is the other.

use std::ffi::OsString;
use std::path::PathBuf;

use pyo3::prelude::*;
use sortes::Error;
use sortes_bindings::{Failure, problems_json};
use sortes_campaign::Library;

pyo3::create_exception!(_native, NativeError, pyo3::exceptions::PyException, "An error, as its JSON text.");

fn raised(failure: impl Into<Failure>) -> PyErr {
    NativeError::new_err(failure.into().0)
}

/// Files, and how to read them.
#[derive(FromPyObject)]
struct Sources {
    paths: Vec<PathBuf>,
    files: Vec<(String, Vec<u8>)>,
    lang: String,
    builtin: bool,
    format: Option<String>,
    auto_link: bool,
    auto_dice: bool,
}

impl Sources {
    fn into_builder(self) -> Result<sortes::CatalogBuilder, Error> {
        let mut library =
            Library::new().language(self.lang).auto_link(self.auto_link).auto_dice(self.auto_dice);
        if !self.builtin {
            library = library.without_builtin();
        }
        if let Some(format) = self.format {
            library = library.format(format.parse()?);
        }
        for path in self.paths {
            library = library.path(path);
        }
        let mut builder = library.builder()?;
        for (name, bytes) in self.files {
            builder = builder.bytes(name, bytes);
        }
        Ok(builder)
    }
}

/// See [`sortes_bindings::Tables`]. Other threads of Python run while it works.
#[pyclass(frozen)]
struct Tables(sortes_bindings::Tables);

#[pymethods]
impl Tables {
    #[new]
    fn new(python: Python<'_>, sources: Sources) -> PyResult<Self> {
        python.detach(|| sortes_bindings::Tables::load(sources.into_builder()?)).map(Self).map_err(raised)
    }

    fn roll(&self, python: Python<'_>, target: &str, options: &str) -> PyResult<String> {
        python.detach(|| self.0.roll(target, options)).map_err(raised)
    }

    fn results(&self, target: &str, options: &str) -> PyResult<Results> {
        self.0.results(target, options).map(Results).map_err(raised)
    }

    fn odds(&self, python: Python<'_>, target: &str, options: &str) -> PyResult<String> {
        python.detach(|| self.0.odds(target, options)).map_err(raised)
    }

    fn items(&self) -> String {
        self.0.items()
    }

    fn warnings(&self) -> String {
        self.0.warnings()
    }
}

/// See [`sortes_bindings::Results`]. It stays with the thread that made it.
#[pyclass(unsendable)]
struct Results(sortes_bindings::Results);

#[pymethods]
impl Results {
    fn next_group(&mut self) -> PyResult<String> {
        self.0.next_group().map_err(raised)
    }
}

/// Every fault of the files.
#[pyfunction]
fn check(python: Python<'_>, sources: Sources) -> PyResult<String> {
    let check = || Ok::<_, Error>(problems_json(&sources.into_builder()?.skip_faulty(false).check()));
    python.detach(check).map_err(raised)
}

/// Runs the `sortes` command, and gives its exit status.
#[pyfunction]
fn run_command(python: Python<'_>, arguments: Vec<OsString>) -> u8 {
    python.detach(|| sortes_cli::run(arguments))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{NativeError, Results, Tables, check, run_command};
}

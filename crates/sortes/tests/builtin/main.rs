//! The built-in tables, in each of their languages.

mod characters;
mod depth;
mod files;
mod french;
mod languages;
mod locks;
mod maps;
mod oracle;
mod results;
mod secrets;
mod support;
mod tones;

//! Does the part of reading the built-in tables that is the same on every run, since parsing YAML would be most of the
//! time that a roll takes.

#[cfg(feature = "builtin")]
mod tables;

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=tables");
    #[cfg(feature = "builtin")]
    tables::prepare()?;
    Ok(())
}

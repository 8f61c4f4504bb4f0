//! `sortes-bindgen FILE.wasm DIR` writes `engine_bg.wasm`, its script and its types.
//!
//! The `wasm-bindgen` command does the same, but takes minutes longer to compile, and has to be installed at the very
//! version that is linked in. Here the lock file sees to that.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, folder] = arguments.as_slice() else {
        return Err("usage: sortes-bindgen FILE.wasm DIR".into());
    };
    Bindgen::new().input_path(input).web(true)?.typescript(true).out_name("engine").generate(folder)?;
    Ok(())
}

//! The files of the Sortes web app: embedded in a release build, read from `web/` in a debug build.
//!
//! ```
//! assert_eq!(sortes_web::file("index.html").unwrap().media_type, "text/html");
//! ```

use std::borrow::Cow;

use rust_embed::Embed;

#[derive(Embed)]
#[folder = "web"]
#[exclude = "*.d.ts"]
#[exclude = "player/*"]
#[exclude = "site/*"]
struct Files;

/// One file of the app.
#[derive(Debug)]
pub struct File {
    /// Its content.
    pub bytes: Cow<'static, [u8]>,
    /// Such as `text/html`.
    pub media_type: String,
    /// The SHA-256 of its content.
    pub hash: [u8; 32],
}

/// The file at a path such as `lib/api.js`.
pub fn file(path: &str) -> Option<File> {
    if path.contains("..") {
        return None;
    }
    let file = Files::get(path)?;
    Some(File {
        media_type: file.metadata.mimetype().to_owned(),
        hash: file.metadata.sha256_hash(),
        bytes: file.data,
    })
}

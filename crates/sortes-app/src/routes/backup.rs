//! All of a user's tables, campaigns and favourites in one file.

use schemars::JsonSchema;
use serde::Deserialize;
use sortes::Error;
use sortes_campaign::{LARGEST_IMPORT, OnClash, OnDamage, RestoreReport};

use crate::api::{Download, Request, Route};

const ZIP: &str = "application/zip";

pub(super) fn routes() -> Vec<Route> {
    vec![
        Route::get("/api/backup", "Gives the tables, campaigns and favourites as one file", back_up)
            .gives_file(ZIP),
        Route::upload("/api/restore", "Adds what a backup holds", restore).body_limit(LARGEST_IMPORT),
    ]
}

#[derive(Deserialize, JsonSchema)]
struct BackupChoice {
    /// Leave out a campaign that cannot be read, rather than refuse.
    #[serde(default)]
    skip_damaged: bool,
}

fn back_up(request: &Request<'_>, choice: BackupChoice) -> Result<Download, Error> {
    let on_damage = if choice.skip_damaged { OnDamage::LeaveOut } else { OnDamage::Refuse };
    let backup = request.belongings()?.back_up(on_damage)?;
    Ok(Download::new(backup.file_name, ZIP, backup.bytes))
}

#[derive(Deserialize, JsonSchema)]
struct RestoreChoice {
    /// Replace the table files and campaigns that differ. Without it, nothing is overwritten.
    #[serde(default)]
    replace: bool,
    /// Only tell what would be done.
    #[serde(default)]
    dry_run: bool,
}

fn restore(request: &Request<'_>, choice: RestoreChoice) -> Result<RestoreReport, Error> {
    let on_clash = if choice.replace { OnClash::Replace } else { OnClash::KeepMine };
    if choice.dry_run {
        return request.belongings()?.preview_restore(request.bytes(), on_clash);
    }
    let report = request.belongings()?.restore(request.bytes(), on_clash);
    request.reload();
    let report = report?;
    // On a new device, the user is not left in the empty campaign that was made for them.
    if let Some(name) = report.campaigns.added.first()
        && request.session().current().journal.revision()? == 0
    {
        request.session().switch_to(Some(name))?;
    }
    Ok(report)
}

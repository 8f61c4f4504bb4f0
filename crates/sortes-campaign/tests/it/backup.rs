//! One file with a user's tables, campaigns and favourites.

use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;
use std::sync::Arc;

use serde_json::json;
use sortes::Error;
use sortes_campaign::{
    Belongings, Campaigns, DiskWorkspace, Library, MemoryWorkspace, OnClash, OnDamage, Play, RestoreReport,
    Roll, Workspace,
};
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

use crate::{TABLES, ToJson, code};

const SAVED_BACKUP: &[u8] = include_bytes!("../fixtures/backup-1.zip");
const MANIFEST: (&str, &str) = ("sortes-backup.json", r#"{"format": "sortes-backup", "version": 1}"#);

struct Device {
    workspace: Arc<dyn Workspace>,
    library: Library,
    campaigns: Campaigns,
    folder: TempDir,
}

impl Device {
    fn on(workspace: Arc<dyn Workspace>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let library = Library::in_workspace(workspace.clone()).user_folder(folder.path().join("tables"));
        let campaigns = Campaigns::in_workspace(workspace.clone(), folder.path().join("campaigns"));
        Self { workspace, library, campaigns, folder }
    }

    fn desktop() -> Self {
        Self::on(Arc::new(DiskWorkspace::new()))
    }

    fn phone() -> Self {
        Self::on(Arc::new(MemoryWorkspace::new()))
    }

    fn table(&self, name: &str) -> PathBuf {
        self.folder.path().join("tables").join(name)
    }

    fn belongings(&self) -> Belongings<'_> {
        Belongings::new(&self.library, &self.campaigns, None)
    }

    fn back_up(&self) -> Vec<u8> {
        self.belongings().back_up(OnDamage::Refuse).unwrap().bytes
    }

    fn restore(&self, backup: &[u8], on_clash: OnClash) -> Result<RestoreReport, Error> {
        self.belongings().restore(backup, on_clash)
    }

    fn export(&self, campaign: &str) -> String {
        self.campaigns.open(campaign).unwrap().export_json().unwrap()
    }

    fn roll(&self, campaign: &str, name: &str) -> Result<String, Error> {
        let (tables, journal) =
            (self.library.clone().without_builtin().load()?, self.campaigns.open(campaign)?);
        Ok(Play::new(&tables, Some(&journal)).roll(&Roll::new(name))?.text().to_owned())
    }
}

fn played_on(device: Device) -> Device {
    device.workspace.create(device.table("mine.yaml"), TABLES).unwrap();
    device.workspace.create(device.table("forêt/arbres.txt"), *b"ch\xeane\r\norme\r\n").unwrap();
    device.campaigns.create("Salt Road").unwrap().add("Characters", "Mara").unwrap();
    device.roll("Salt Road", "omens").unwrap();
    device.campaigns.remember(|memory| memory.favourites.push("omens".to_owned())).unwrap();
    device
}

fn zipped(entries: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in entries {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn everything_moves_between_disk_and_memory_both_ways_and_a_second_restore_adds_nothing() {
    for (from, to) in [(Device::desktop(), Device::phone()), (Device::phone(), Device::desktop())] {
        let from = played_on(from);
        let backup = from.back_up();
        to.restore(&backup, OnClash::KeepMine).unwrap();
        assert_eq!(to.workspace.read(&to.table("forêt/arbres.txt")).unwrap(), b"ch\xeane\r\norme\r\n");
        assert_eq!(to.export("Salt Road"), from.export("Salt Road"));
        assert_eq!(to.campaigns.memory().favourites, ["omens"]);
        assert_eq!(to.back_up(), backup);

        let again = to.restore(&backup, OnClash::Replace).unwrap().to_string();
        assert_eq!(
            again,
            "Table files: 0 added, 2 already here\nCampaigns: 0 added, 1 already here\nFavourites: 0 added"
        );
    }
}

#[test]
fn a_saved_backup_of_version_1_is_restored_and_play_goes_on() {
    let device = Device::phone();
    device.restore(SAVED_BACKUP, OnClash::KeepMine).unwrap();
    assert_eq!(device.campaigns.memory().favourites, ["omens"]);
    assert_eq!(device.roll("The Salt Road", "day").unwrap(), "Day 2, rain");
    assert!(device.roll("The Salt Road", "omens").is_ok());
    assert_eq!(code(device.roll("The Salt Road", "omens")), "empty-deck");
}

#[test]
fn what_differs_is_overwritten_only_when_asked_and_a_campaign_can_then_be_undone() {
    let device = played_on(Device::desktop());
    let (backup, then) = (device.back_up(), device.export("Salt Road"));
    device.workspace.replace(device.table("forêt/arbres.txt"), "mine\nyours").unwrap();
    let open = device.campaigns.open("Salt Road").unwrap();
    open.add("Characters", "Odo").unwrap();
    device.roll("Salt Road", "meeting").unwrap();
    let now = device.export("Salt Road");

    let preview = device.belongings().preview_restore(&backup, OnClash::KeepMine).unwrap();
    assert_eq!(device.campaigns.names().unwrap().len(), 1);
    let report = device.restore(&backup, OnClash::KeepMine).unwrap();
    assert_eq!(report, preview);
    assert_eq!(
        report.campaigns.to_json(),
        json!({"added": ["Salt Road (2)"], "replaced": [], "kept": ["Salt Road"], "same": 0})
    );
    assert_eq!(
        (report.tables.kept, fs::read(device.table("forêt/arbres.txt")).unwrap()),
        (vec!["forêt/arbres.txt".to_owned()], b"mine\nyours".into())
    );
    assert_eq!([device.export("Salt Road"), device.export("Salt Road (2)")], [&*now, &*then]);
    assert_eq!(device.restore(&backup, OnClash::KeepMine).unwrap().campaigns.same, 1);

    assert_eq!(device.restore(&backup, OnClash::Replace).unwrap().campaigns.replaced, ["Salt Road"]);
    assert_eq!(fs::read(device.table("forêt/arbres.txt")).unwrap(), b"ch\xeane\r\norme\r\n");
    assert_eq!(open.export_json().unwrap(), then);
    open.undo(None).unwrap();
    assert_eq!(open.export_json().unwrap(), now);
}

#[test]
fn the_empty_campaign_of_a_new_user_is_no_clash() {
    let (old, new) = (Device::phone(), Device::phone());
    old.campaigns.create_first("en").unwrap().note("Rain").unwrap();
    new.campaigns.create_first("en").unwrap();
    assert_eq!(new.restore(&old.back_up(), OnClash::KeepMine).unwrap().campaigns.added, ["My campaign"]);
    assert_eq!(new.export("My campaign"), old.export("My campaign"));
}

#[test]
fn a_damaged_campaign_stops_a_backup_unless_it_is_left_out() {
    let device = played_on(Device::desktop());
    let file = device.campaigns.create("Torn").unwrap().path().to_owned();
    fs::write(&file, &fs::read(&file).unwrap()[..5_000]).unwrap();
    assert_eq!(code(device.belongings().back_up(OnDamage::Refuse)), "backup-incomplete");
    let backup = device.belongings().back_up(OnDamage::LeaveOut).unwrap();
    assert_eq!((backup.campaigns, backup.left_out[0].code().as_str()), (1, "journal-damaged"));
}

#[test]
fn a_bad_archive_is_refused_and_nothing_is_written() {
    let table = ("tables/a.txt", "oak");
    let whole = played_on(Device::phone()).back_up();
    let mut flipped = whole.clone();
    flipped[whole.len() / 3] ^= 1;
    let with_campaign =
        ("sortes-backup.json", r#"{"format": "sortes-backup", "version": 1, "campaigns": ["A"]}"#);
    // The size of the last entry, as the zip's directory declares it.
    let declaring = |size: u32| {
        let mut bytes = zipped(&[MANIFEST, ("tables/big.txt", &"0".repeat(100_000))]);
        let record = bytes.windows(4).rposition(|window| window == b"PK\x01\x02").unwrap();
        bytes[record + 24..][..4].copy_from_slice(&size.to_le_bytes());
        bytes
    };
    let cases = [
        (b"not a zip".to_vec(), "bad-backup"),
        (whole[..whole.len() - 30].to_vec(), "bad-backup"),
        (flipped, "bad-backup"),
        (zipped(&[table]), "bad-backup"),
        (
            zipped(&[("sortes-backup.json", r#"{"format": "sortes-backup", "version": 2, "campaigns": 7}"#)]),
            "backup-too-new",
        ),
        (zipped(&[MANIFEST, table, ("tables/../escaped.txt", "")]), "bad-backup"),
        (zipped(&[MANIFEST, table, ("tables/..\\escaped.txt", "")]), "bad-backup"),
        (zipped(&[MANIFEST, table, ("tables//escaped.txt", "")]), "bad-backup"),
        (zipped(&[MANIFEST, table, ("tables/a.txt/b.txt", "")]), "write-failed"),
        (zipped(&[with_campaign, table]), "bad-backup"),
        (zipped(&[with_campaign, table, ("campaigns/1.json", "{")]), "bad-import"),
        (declaring(2 << 30), "backup-too-large"),
        (declaring(10), "bad-backup"),
    ];
    for (index, (bytes, expected)) in cases.into_iter().enumerate() {
        let device = Device::phone();
        assert_eq!(code(device.restore(&bytes, OnClash::Replace)), expected, "case {index}");
        assert!(!device.workspace.exists(device.folder.path()), "case {index}");
    }
}

#[test]
fn a_backup_writes_no_hidden_file_and_no_campaign_outside_its_folder() {
    let device = Device::desktop();
    let manifest = r#"{"format": "sortes-backup", "version": 1, "campaigns": ["../../up"]}"#;
    let entries = [
        ("sortes-backup.json", manifest),
        ("tables/.git/config", ""),
        ("campaigns/1.json", r#"{"chaosFactor": 3}"#),
    ];
    let report = device.restore(&zipped(&entries), OnClash::Replace).unwrap();
    assert_eq!((report.tables.added.len(), device.campaigns.names().unwrap()), (0, vec!["up".to_owned()]));
}

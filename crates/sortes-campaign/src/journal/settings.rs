//! The settings of a campaign: its title, its reading options, its chaos factor and its table folders.

use std::path::{self, Path};

use sortes::storage::{DiskStorage, Storage};
use sortes::{Code, Diagnostic, Error};
use sortes_formats::Layout;

use super::{Action, ActionKind, CHAOS, Change, Fallible, Journal, Settings};
use crate::{ORACLE, text};

/// The state of the built-in generators that a campaign sets once, and its values.
pub(crate) const TONE: &str = "tone";
pub(crate) const TONES: [&str; 4] = ["any", "plain", "grim", "wry"];

impl Action<'_> {
    pub fn set_tone(&mut self, tone: &str) -> Fallible<()> {
        let settings = Settings { tone: Some(tone.to_owned()), ..self.settings()? };
        self.put(Settings::KEY, &settings)
    }
}

impl Journal {
    /// The names that [`set_own`](Self::set_own) knows.
    pub(crate) const SETTINGS: [&str; 6] =
        ["chaos", "title", "paper-sections", "auto-link", "auto-dice", "encoding"];

    /// Attaches a folder of tables, or one file, by its absolute path.
    pub fn attach(&self, path: impl AsRef<Path>) -> Result<Change, Error> {
        self.attach_with(path, Layout::default())
    }

    /// Attaches a path, to be read with a layout. An empty one leaves it the layout that it has, or that it had in the
    /// campaign that was imported.
    pub fn attach_with(&self, path: impl AsRef<Path>, layout: Layout) -> Result<Change, Error> {
        let path = path.as_ref();
        let refuse = |cause: &dyn std::fmt::Display| {
            Diagnostic::error(Code::CannotAttach, format!("cannot attach {}: {cause}", path.display()))
                .with_hint("name a folder of tables, or a table file")
        };
        let found = DiskStorage.canonical(path).map_err(|cause| refuse(&cause))?;
        let found = found.to_str().ok_or_else(|| refuse(&"its path is not valid Unicode"))?;
        self.change(|action| {
            let mut settings = action.settings()?;
            if !settings.folders.iter().any(|folder| folder == found) {
                settings.folders.push(found.to_owned());
            }
            let names = settings.unattached.extract_if(.., |name| Path::new(found).ends_with(name));
            let imported = names.filter_map(|name| settings.layouts.remove(&name)).last();
            if let Some(layout) = Some(layout).filter(|layout| !layout.is_empty()).or(imported) {
                settings.layouts.insert(found.to_owned(), layout);
            }
            action.put(Settings::KEY, &settings)?;
            Ok(Change::new(ActionKind::Attach, found, format!("attached {found}")))
        })
    }

    /// Detaches a folder or a file, even one that no longer exists.
    pub fn detach(&self, path: impl AsRef<Path>) -> Result<Change, Error> {
        let path = path.as_ref();
        let through_parent = path::absolute(path)
            .ok()
            .and_then(|whole| Some(DiskStorage.canonical(whole.parent()?).ok()?.join(whole.file_name()?)));
        let spellings = [
            Some(path.to_owned()),
            DiskStorage.canonical(path).ok(),
            path::absolute(path).ok(),
            through_parent,
        ];
        let is_meant =
            |folder: &String| spellings.iter().flatten().any(|spelling| spelling == Path::new(folder));
        self.change(|action| {
            let mut settings = action.settings()?;
            let is_unattached = settings.unattached.iter().any(|name| Path::new(name) == path);
            let folders = if is_unattached { &mut settings.unattached } else { &mut settings.folders };
            let Some(index) = folders.iter().position(is_meant) else {
                let hint = text::choices(&path.to_string_lossy(), folders.iter().map(String::as_str));
                let message = format!("{} is not attached", path.display());
                return Err(Diagnostic::error(Code::NotAttached, message).with_hint(hint).into());
            };
            let folder = folders.remove(index);
            settings.layouts.remove(&folder);
            action.put(Settings::KEY, &settings)?;
            Ok(Change::new(ActionKind::Detach, &folder, format!("detached {folder}")))
        })
    }

    /// Forgets a generator's state, so that its next result starts afresh.
    pub fn forget_state(&self, generator: &str) -> Result<Change, Error> {
        self.change(|action| {
            action.forget_state(generator)?;
            Ok(Change::new(ActionKind::ForgetState, generator, format!("forgot the state of {generator}")))
        })
    }

    /// Sets one of [`SETTINGS`](Self::SETTINGS), or gives `None` for any other name.
    pub(crate) fn set_own(&self, name: &str, value: &str) -> Option<Result<Change, Error>> {
        let spelt = name.to_lowercase().replace('_', "-");
        // Another value may be meant for a generator of the user's.
        if spelt == TONE && TONES.contains(&value.trim()) {
            let change = Change::new(ActionKind::Set, TONE, format!("set {TONE} to {}", value.trim()));
            return Some(self.change(|action| action.set_tone(value.trim()).map(|()| change)));
        }
        let name = *Self::SETTINGS.iter().find(|&&known| known == spelt)?;
        let value = value.trim();
        Some(self.change(|action| {
            let mut settings = action.settings()?;
            let shown = match name {
                "chaos" => {
                    let chaos = new_chaos(value, action.chaos()?)?.to_string();
                    action.set_state(ORACLE, name, chaos.clone())?;
                    chaos
                }
                "title" => {
                    settings.title = text::line(name, value)?;
                    format!("\"{}\"", settings.title)
                }
                "paper-sections" => switch(name, value, &mut settings.paper_sections)?,
                "encoding" => {
                    let is_guessed = matches!(value, "" | "auto" | "off");
                    settings.encoding =
                        if is_guessed { None } else { Some(value.parse::<sortes::Encoding>()?.to_string()) };
                    settings.encoding.clone().unwrap_or_else(|| "auto".to_owned())
                }
                "auto-link" => switch(name, value, &mut settings.auto_link)?,
                _ => switch(name, value, &mut settings.auto_dice)?,
            };
            action.put(Settings::KEY, &settings)?;
            Ok(Change::new(ActionKind::Set, name, format!("set {name} to {shown}")))
        }))
    }
}

fn new_chaos(value: &str, now: i64) -> Result<i64, Diagnostic> {
    let chaos = match value {
        "+1" => Some((now + 1).min(*CHAOS.end())),
        "-1" => Some((now - 1).max(*CHAOS.start())),
        _ => value.parse().ok().filter(|chaos| CHAOS.contains(chaos) && !value.starts_with('+')),
    };
    chaos.ok_or_else(|| {
        Diagnostic::error(Code::BadChaos, format!("the chaos factor cannot be \"{value}\""))
            .with_hint("give a number from 1 to 9, or +1 or -1")
    })
}

fn switch(name: &str, value: &str, setting: &mut bool) -> Result<String, Diagnostic> {
    *setting = match value.to_lowercase().as_str() {
        "on" | "true" | "yes" | "1" => true,
        "off" | "false" | "no" | "0" => false,
        _ => {
            let message = format!("{name} cannot be \"{value}\"");
            return Err(Diagnostic::error(Code::BadSetting, message).with_hint("write on or off"));
        }
    };
    Ok(if *setting { "on" } else { "off" }.to_owned())
}

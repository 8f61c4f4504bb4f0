//! Scenes, which are the stretches of the log between its `scene` and `end-scene` entries, and the chaos factor.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use rusqlite::params;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::json;
use sortes::{Code, Diagnostic, Error, Rolled};

use super::log::kind_named;
use super::store::signed;
use super::{ActionKind, Body, Change, Fallible, Journal, Kind, LogEntry, State, Store};
use crate::{ORACLE, text};

/// The values of the chaos factor.
pub(crate) const CHAOS: RangeInclusive<i64> = 1..=9;
const FIRST_CHAOS: i64 = 5;

/// The chaos factor in the oracle's state.
pub(crate) fn chaos_in(state: &State) -> i64 {
    let stored = state.get("chaos").and_then(|chaos| chaos.trim().parse().ok());
    stored.map_or(FIRST_CHAOS, |chaos: i64| chaos.clamp(*CHAOS.start(), *CHAOS.end()))
}

/// How a scene fared against the chaos factor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum SceneTest {
    Expected,
    Altered,
    Interrupted,
}

impl SceneTest {
    pub fn of(roll: i64, chaos: i64) -> Self {
        match roll {
            _ if roll > chaos => Self::Expected,
            _ if roll % 2 == 1 => Self::Altered,
            _ => Self::Interrupted,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Expected => "expected",
            Self::Altered => "altered",
            Self::Interrupted => "interrupted",
        }
    }
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub(crate) struct Scene {
    pub number: u64,
    /// The entry of the log that opens it.
    pub id: u64,
    pub time: String,
    pub title: String,
    pub chaos: Option<i64>,
    pub roll: Option<i64>,
    pub test: Option<SceneTest>,
    /// The Random Event that interrupted it.
    pub random_event: Option<Rolled>,
    pub summary: Option<String>,
    /// The entry of the log that ends it, and holds its summary.
    pub end: Option<u64>,
    pub open: bool,
}

impl Scene {
    /// The scene that an entry opens.
    pub fn opened_by(entry: &LogEntry) -> Self {
        let number = |name| entry.body.field(name).and_then(Rolled::as_i64);
        let roll = number("roll");
        let chaos = number("chaos");
        Self {
            number: entry.scene.unwrap_or_default(),
            id: entry.id,
            time: entry.time.clone(),
            title: entry.body.title.clone().unwrap_or_default(),
            chaos,
            roll,
            test: roll.zip(chaos).map(|(roll, chaos)| SceneTest::of(roll, chaos)),
            random_event: entry.body.field("random_event").cloned(),
            summary: None,
            end: None,
            open: true,
        }
    }
}

/// Where the scenes stand at one point of the log.
#[derive(Clone, Copy, Default)]
pub(super) struct SceneCursor {
    /// The number of the last scene, or 0.
    number: u64,
    is_open: bool,
}

impl SceneCursor {
    /// Moves past an entry, and gives the scene that it is in.
    pub fn pass(&mut self, kind: Kind) -> Option<u64> {
        if kind == Kind::Scene {
            *self = Self { number: self.number + 1, is_open: true };
        }
        let scene = self.is_open.then_some(self.number);
        self.is_open &= kind != Kind::EndScene;
        scene
    }
}

impl Body {
    /// The entry that ends a scene, with the chaos factor that follows it.
    pub fn end_of_scene(summary: String, chaos: Option<i64>) -> Self {
        let results = vec![json!({"summary": summary, "chaos": chaos}).into()];
        Self { name: Kind::EndScene.name().to_owned(), results, text: summary, ..Self::default() }
    }
}

impl Journal {
    /// Ends the open scene, and moves the chaos factor by -1, 0 or 1 within its bounds. Given the number of the scene
    /// that is meant, it refuses to end another.
    pub fn end_scene(
        &self,
        summary: Option<&str>,
        chaos: i64,
        meant: Option<u64>,
    ) -> Result<LogEntry, Error> {
        let summary = text::prose("summary", summary.unwrap_or_default())?;
        if !(-1..=1).contains(&chaos) {
            let message = format!("a scene cannot move the chaos factor by {chaos}");
            let hint = "move it by +1 or -1; `sortes journal set chaos=N` sets any value";
            return Err(Diagnostic::error(Code::BadChaos, message).with_hint(hint).into());
        }
        let (entry, _) = self.act(|action| {
            let SceneCursor { number, is_open } = action.scenes_before(u64::MAX)?;
            if !is_open || meant.is_some_and(|meant| meant != number) {
                let message =
                    meant.map_or("no scene is open".to_owned(), |meant| format!("scene {meant} is not open"));
                let hint = "open one with `sortes journal scene`";
                return Err(Diagnostic::error(Code::NoOpenScene, message).with_hint(hint).into());
            }
            let chaos = (action.chaos()? + chaos).clamp(*CHAOS.start(), *CHAOS.end());
            action.set_state(ORACLE, "chaos", chaos.to_string())?;
            let entry = action.append(Kind::EndScene, Body::end_of_scene(summary, Some(chaos)), None)?;
            Ok((
                entry,
                Change::new(ActionKind::EndScene, number.to_string(), format!("ended scene {number}")),
            ))
        })?;
        Ok(entry)
    }
}

impl Store<'_> {
    pub fn chaos(self) -> Fallible<i64> {
        Ok(chaos_in(&self.get(ORACLE)?.unwrap_or_default()))
    }

    pub(super) fn scenes_before(self, id: u64) -> Fallible<SceneCursor> {
        let sql = "SELECT coalesce(scene, 0), kind = 'scene' FROM log INDEXED BY log_of_scenes
                   WHERE kind IN ('scene', 'end-scene') AND id < ? ORDER BY id DESC LIMIT 1";
        let (number, is_open) = self.first(sql, [signed(id)])?.unwrap_or_default();
        Ok(SceneCursor { number, is_open })
    }

    /// Puts each entry in its scene again, after these have left the log or come back to it. It gives false if a scene
    /// would be ended that is not open.
    pub(super) fn renumber_scenes(self, moved: &BTreeSet<u64>) -> Fallible<bool> {
        let Some(&first) = moved.first() else { return Ok(true) };
        let mut cursor = self.scenes_before(first)?;
        let sql = "SELECT id, kind, scene FROM log WHERE id >= ? ORDER BY id";
        let entries: Vec<(u64, Kind, Option<u64>)> =
            self.rows(sql, [first], |row| Ok((row.get(0)?, kind_named(row.get(1)?)?, row.get(2)?)))?;
        for (id, kind, stored) in entries {
            let scene = cursor.pass(kind);
            if kind == Kind::EndScene && scene.is_none() {
                return Ok(false);
            }
            if scene != stored {
                self.execute("UPDATE log SET scene = ? WHERE id = ?", params![scene, id])?;
            }
        }
        Ok(true)
    }

    pub fn scenes(self) -> Fallible<Vec<Scene>> {
        let sql =
            "SELECT id FROM log INDEXED BY log_of_scenes WHERE kind IN ('scene', 'end-scene') ORDER BY id";
        let mut scenes: Vec<Scene> = Vec::new();
        for id in self.column(sql, [])? {
            let entry = self.entry(id)?;
            // Opening a scene ends the one before it.
            if let Some(last) = scenes.last_mut() {
                last.open = false;
            }
            if entry.kind == Kind::Scene {
                scenes.push(Scene::opened_by(&entry));
            } else if let Some(last) = scenes.last_mut() {
                last.end = Some(id);
                last.summary = Some(entry.body.text).filter(|summary| !summary.is_empty());
            }
        }
        Ok(scenes)
    }
}

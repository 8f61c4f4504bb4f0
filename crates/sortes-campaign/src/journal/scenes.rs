//! Scenes, which are the stretches of the log between its `scene` and `end-scene` entries, and the chaos factor.

use std::ops::RangeInclusive;

use serde::Serialize;
use serde_json::json;
use sortes::{Code, Diagnostic, Error};

use super::{Body, Change, Fallible, Journal, Kind, LogEntry, State, Store};
use crate::{ORACLE, text};

/// The values of the chaos factor.
pub(crate) const CHAOS: RangeInclusive<i64> = 1..=9;
const FIRST_CHAOS: i64 = 5;

/// The chaos factor in the oracle's state.
pub(crate) fn chaos_in(state: &State) -> i64 {
    let stored = state.get("chaos").and_then(|chaos| chaos.trim().parse().ok());
    stored.map_or(FIRST_CHAOS, |chaos: i64| chaos.clamp(*CHAOS.start(), *CHAOS.end()))
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Scene {
    pub number: u64,
    /// The entry of the log that opens it.
    pub id: u64,
    pub time: String,
    pub title: String,
    pub chaos: Option<i64>,
    pub roll: Option<i64>,
    pub test: Option<String>,
    pub summary: Option<String>,
    pub open: bool,
}

impl Body {
    /// The entry that ends a scene, with the chaos factor that follows it.
    pub fn end_of_scene(summary: String, chaos: Option<i64>) -> Self {
        let results = vec![json!({"summary": summary, "chaos": chaos})];
        Self { name: Kind::EndScene.name().to_owned(), results, text: summary, ..Self::default() }
    }
}

impl Journal {
    /// Ends the open scene, and moves the chaos factor by -1, 0 or 1 within its bounds.
    pub fn end_scene(&self, summary: Option<&str>, chaos: i64) -> Result<LogEntry, Error> {
        let summary = text::prose("summary", summary.unwrap_or_default())?;
        if !(-1..=1).contains(&chaos) {
            return Err(Diagnostic::error(
                Code::BadChaos,
                format!("a scene cannot move the chaos factor by {chaos}"),
            )
            .with_hint("move it by +1 or -1; `sortes journal set chaos=N` sets any value")
            .into());
        }
        self.act(|action| {
            let (number, true) = action.last_scene()? else {
                return Err(Diagnostic::error(Code::NoOpenScene, "no scene is open")
                    .with_hint("open one with `sortes journal scene`")
                    .into());
            };
            let chaos = (action.chaos()? + chaos).clamp(*CHAOS.start(), *CHAOS.end());
            action.set_state(ORACLE, "chaos", chaos.to_string())?;
            let entry = action.append(Kind::EndScene, Body::end_of_scene(summary, Some(chaos)), None)?;
            Ok((entry, Change::new("end-scene", number.to_string(), format!("ended scene {number}"))))
        })
    }
}

impl Store<'_> {
    pub fn chaos(self) -> Fallible<i64> {
        Ok(chaos_in(&self.get(ORACLE)?.unwrap_or_default()))
    }

    /// The number of the last scene, or 0, and whether it is open.
    pub(super) fn last_scene(self) -> Fallible<(u64, bool)> {
        let sql = "SELECT coalesce(scene, 0), kind = 'scene' FROM log INDEXED BY log_of_scenes
                   WHERE kind IN ('scene', 'end-scene') ORDER BY id DESC LIMIT 1";
        Ok(self.first(sql, [])?.unwrap_or_default())
    }

    pub fn scenes(self) -> Fallible<Vec<Scene>> {
        let sql =
            "SELECT id FROM log INDEXED BY log_of_scenes WHERE kind IN ('scene', 'end-scene') ORDER BY id";
        let mut scenes: Vec<Scene> = Vec::new();
        for id in self.rows(sql, [], |row| Ok(row.get(0)?))? {
            let row = self.entry(id)?;
            // Opening a scene ends the one before it.
            if let Some(last) = scenes.last_mut() {
                last.open = false;
                if row.kind == Kind::EndScene {
                    last.summary = Some(row.body.text).filter(|summary| !summary.is_empty());
                }
            }
            if row.kind == Kind::Scene {
                let result = row.body.results.into_iter().next().unwrap_or_default();
                scenes.push(Scene {
                    number: row.scene.unwrap_or_default(),
                    id,
                    time: row.time,
                    title: row.body.title.unwrap_or_default(),
                    chaos: result["chaos"].as_i64(),
                    roll: result["roll"].as_i64(),
                    test: result["test"].as_str().map(str::to_owned),
                    summary: None,
                    open: true,
                });
            }
        }
        Ok(scenes)
    }
}

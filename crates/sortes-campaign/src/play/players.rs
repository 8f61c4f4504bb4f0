//! The second draw that a plan with secrets needs.

use sortes::{Error, Target};

use super::Played;
use crate::journal::{DrawContext, Plan};
use crate::{ORACLE, Tables};

impl Plan {
    fn has_secrets(&self, tables: &Tables) -> bool {
        let catalog = tables.catalog();
        match self {
            Self::Roll { target, request } => {
                !request.secret.is_empty() || catalog.has_secrets(target.to_target())
            }
            Self::Ask { focus, .. } | Self::Scene { focus, .. } => {
                catalog.has_secrets(focus.to_target()) || catalog.has_secrets(Target::generator(ORACLE))
            }
        }
    }

    /// What the plan gives to players, unless it has no secret to keep from them.
    pub(super) fn perform_for_players(
        &self,
        tables: &Tables,
        context: &DrawContext,
    ) -> Option<Result<Played, Error>> {
        let for_players = || DrawContext { is_for_players: true, ..context.clone() };
        self.has_secrets(tables).then(|| self.perform(tables, &for_players()))
    }
}

use engine::Provenance;
use serde::Deserialize;

use crate::Position;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    pub provenance: Provenance,
    pub name: String,
    pub house_rules: bool,
    /// Under the base rules a game that lasts this long is drawn.
    pub last_round: u8,
    pub position: Position,
}

impl Scenario {
    pub fn validate(&self) -> Result<(), String> {
        if self.name.trim().is_empty() || self.name.chars().count() > 60 {
            return Err("name: it needs 1 to 60 letters".into());
        }
        if !(self.position.round..=99).contains(&self.last_round) {
            return Err(format!("last_round: it must be from {} to 99", self.position.round));
        }
        // The history shows such positions, so only a scenario is refused for it.
        if self.position.turn.battle.is_some() {
            return Err("position: turn: a battle cannot be stored half fought".into());
        }
        self.position.validate().map_err(|fault| format!("position: {fault}"))
    }
}

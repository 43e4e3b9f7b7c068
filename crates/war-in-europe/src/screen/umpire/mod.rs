//! How an umpire edits a game.

mod doubts;
mod ground;
mod nations;
mod patches;
mod production;
mod survey;
mod turn;
mod units;
mod vetting;

use engine::{
    BadData, Data, Provenance,
    screen::{Ink, Part, SCENARIO, Umpire, reopened},
};

use super::space;
use crate::{Edit, Front, Hex, Nation, Phase, Position, Side, Situation, UnitId, WarInEurope, data};

type Slate = engine::screen::Slate<WarInEurope>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Tool {
    #[default]
    Units,
    Reserve,
    Control,
    Railways,
    Markers,
    Nations,
    Turn,
    Map,
}

const TOOLS: [(Tool, &str); 8] = [
    (Tool::Units, "Units"),
    (Tool::Reserve, "Bring on"),
    (Tool::Control, "Control"),
    (Tool::Railways, "Railways"),
    (Tool::Markers, "Markers"),
    (Tool::Nations, "Nations"),
    (Tool::Turn, "Turn"),
    (Tool::Map, "Hexes"),
];

#[derive(Debug, Default)]
pub struct Pen {
    tool: Tool,
    hex: Option<Hex>,
    held: Option<UnitId>,
    nation: Option<Nation>,
    front: Option<Front>,
    reserve: units::Reserve,
    brush: ground::Brush,
}

impl Umpire for WarInEurope {
    type Pen = Pen;

    const PARTS: &'static [Part] = &data::PARTS;

    fn attend(&self, position: &Position, data: &Data, pen: &mut Pen, slate: &mut Slate) {
        let now = &self.situation(position);
        if slate.tabs(&TOOLS, &mut pen.tool) {
            pen.held = None;
        }
        let tapped = slate.tapped().and_then(super::hex);
        match pen.tool {
            Tool::Units => units::on_the_map(now, pen, tapped, slate),
            Tool::Reserve => units::bring_on(now, pen, tapped, slate),
            Tool::Control => ground::control(now, pen, tapped, slate),
            Tool::Railways => ground::railways(now, pen, tapped, slate),
            Tool::Markers => ground::markers(now, pen, tapped, slate),
            Tool::Nations => nations::attend(now, pen, slate),
            Tool::Turn => turn::attend(now, data, slate),
            Tool::Map => survey::attend(now, data, pen, tapped, slate),
        }
        slate.form.selected =
            pen.hex.filter(|_| matches!(pen.tool, Tool::Units | Tool::Markers | Tool::Map)).map(space);
    }

    fn doubts(&self, position: &Position) -> Vec<String> {
        doubts::all(&self.situation(position))
    }

    fn patches(&self) -> Vec<Ink> {
        patches::draw(&self.map)
    }

    fn vet(&self) -> Result<(), BadData> {
        vetting::vet(self)
    }

    fn provenance(&self, part: &str) -> Option<&Provenance> {
        match part {
            "map" => Some(&self.map.provenance),
            "charts" => Some(&self.charts.provenance),
            SCENARIO => Some(&self.scenario.provenance),
            _ => None,
        }
    }

    fn span(&self) -> String {
        let (first, last) = (self.scenario.position.turn.max(1), self.scenario.turns);
        let [from, to] = [first, last].map(|turn| self.scenario.begins.after(turn.saturating_sub(1)));
        format!("Turns {first} to {last}, {from} to {to}")
    }

    fn left_out(&self, position: &Position) -> Option<String> {
        if position.result.is_some() {
            return Some("The game is over, so no scenario can open here.".into());
        }
        let secret = "Air orders lie face down. The scenario opens as the first player is to give them.";
        (!position.face_down.is_empty()).then(|| secret.into())
    }

    fn scenario(&self, position: &Position, played: &str, name: &str) -> Result<String, String> {
        if position.result.is_some() {
            return Err("The game is over. Choose an earlier position in the history.".into());
        }
        let mut position = position.clone();
        if !position.face_down.is_empty() {
            let (player, phase) = match position.phase {
                Phase::Cycle(_) => (Side::Allies, position.phase),
                _ => (self.scenario.players[0], Phase::AirCommitment),
            };
            Edit::Phase { player, phase }.apply(&mut position);
        }
        let origin = format!("A position from turn {} of {}.", position.turn.max(1), self.scenario.name);
        Ok(reopened(played, &position, name, origin))
    }
}

/// Each player, after the choice of none.
fn sides<'a>(now: &'a Situation) -> impl Iterator<Item = Option<Side>> + 'a {
    [None].into_iter().chain(now.scenario.players.iter().copied().map(Some))
}

fn side_or(none: &'static str) -> impl Fn(&Option<Side>) -> String {
    move |side| side.map_or(none, Side::name).into()
}

fn pick_nation(now: &Situation, pen: &mut Pen, slate: &mut Slate) -> Nation {
    let nation = pen.nation.or(now.nations_of(now.player).next()).unwrap_or(now.player.leader());
    let chosen = slate.list("Nation", nation, <Nation as strum::IntoEnumIterator>::iter(), |it| it.name().into());
    *pen.nation.insert(chosen.unwrap_or(nation))
}

/// Whether a unit or a marker may be put in a hex. If not, the slate is told why.
fn admits(now: &Situation, hex: Hex, slate: &mut Slate) -> bool {
    let is_open = now.scenario.area.contains(hex);
    if !is_open {
        let fault = if now.map.land.contains(hex) { "not in this scenario" } else { "not land" };
        slate.refuse(format!("{} is {fault}.", now.map.name(hex)));
    }
    is_open
}

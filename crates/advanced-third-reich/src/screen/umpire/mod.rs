//! How an umpire edits a game.

mod checks;
pub mod errata;
mod ground;
mod nations;
mod pieces;
mod survey;
mod turn;

use engine::{
    BadData, Data, Provenance,
    screen::{Ink, Part, Umpire, reopened},
};
use itertools::Itertools;
use strum::VariantArray;

use super::space;
use crate::{AdvancedThirdReich, Event, Hex, Nation, Place, Position, Situation, data};

type Slate = engine::screen::Slate<AdvancedThirdReich>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Tool {
    #[default]
    Pieces,
    Reserve,
    Control,
    Markers,
    Nations,
    Turn,
    Map,
}

const TOOLS: [(Tool, &str); 7] = [
    (Tool::Pieces, "Pieces"),
    (Tool::Reserve, "Bring on"),
    (Tool::Control, "Control"),
    (Tool::Markers, "Markers"),
    (Tool::Nations, "Nations"),
    (Tool::Turn, "Turn"),
    (Tool::Map, "Hexes"),
];

#[derive(Debug, Default)]
pub struct Pen {
    tool: Tool,
    hex: Option<Hex>,
    held: Option<pieces::Held>,
    nation: Option<Nation>,
    shelf: pieces::Shelf,
    /// How far around a tap hexes change hands.
    radius: u8,
}

impl Umpire for AdvancedThirdReich {
    type Pen = Pen;

    const PARTS: &'static [Part] = &data::PARTS;

    fn attend(&self, position: &Position, data: &Data, pen: &mut Pen, slate: &mut Slate) {
        let now = &self.situation(position);
        if slate.tabs(&TOOLS, &mut pen.tool) {
            pen.held = None;
        }
        let tapped = slate.tapped().and_then(super::hex);
        match pen.tool {
            Tool::Pieces => pieces::in_play(now, pen, tapped, slate),
            Tool::Reserve => pieces::bring_on(now, pen, tapped, slate),
            Tool::Control => ground::control(now, pen, tapped, slate),
            Tool::Markers => ground::markers(now, pen, tapped, slate),
            Tool::Nations => nations::attend(now, pen, slate),
            Tool::Turn => turn::attend(now, data, slate),
            Tool::Map => survey::attend(now, data, pen, tapped, slate),
        }
        let shows_hex = matches!(pen.tool, Tool::Pieces | Tool::Markers | Tool::Map);
        slate.form.selected = pen.hex.filter(|_| shows_hex).map(space);
    }

    fn doubts(&self, position: &Position) -> Vec<String> {
        checks::doubts(&self.situation(position))
    }

    fn patches(&self) -> Vec<Ink> {
        errata::draw(&self.map)
    }

    fn vet(&self) -> Result<(), BadData> {
        checks::vet(self)
    }

    fn provenance(&self, part: &str) -> Option<&Provenance> {
        let parts = [&self.map.provenance, &self.charts.provenance, &self.scenario.provenance];
        Self::PARTS.iter().zip(parts).find(|(it, _)| it.id == part).map(|(_, provenance)| provenance)
    }

    fn span(&self) -> String {
        let opening = &self.scenario.position;
        [opening.turn, self.scenario.last_turn(opening.format.plays_on)].into_iter().dedup().join(" to ")
    }

    fn left_out(&self, position: &Position) -> Option<String> {
        if position.result.is_some() {
            return Some("The game is over, and a scenario cannot open after its end.".into());
        }
        let has_secrets = !position.diplomacy.pledges.is_empty() || !position.strategic.face_down.is_empty();
        has_secrets.then(|| "What lies face down is lost: this year's diplomatic points, and where this turn's strategic warfare factors are.".into())
    }

    fn scenario(&self, position: &Position, played: &str, name: &str) -> Result<String, String> {
        if position.result.is_some() {
            return Err("A finished game makes no scenario. Choose an earlier position in the history.".into());
        }
        let mut position = position.clone();
        (position.diplomacy.pledges, position.strategic.face_down, position.format.heirs) = Default::default();
        Ok(reopened(played, &position, name, format!("A position from {} of {}.", position.turn, self.scenario.name)))
    }
}

fn edit(slate: &mut Slate, event: Event) {
    slate.edit(Event::Edited(Box::new(event)));
}

/// The powers that take part, and every country that can rule itself.
fn nations(now: &Situation) -> Vec<Nation> {
    let is_state = |&nation: &Nation| match nation.is_major() {
        true => now.powers.contains_key(&nation),
        false => nation.first_owner() == nation || matches!(nation, Nation::Vichy | Nation::FreeFrance | Nation::Iraq),
    };
    Nation::VARIANTS.iter().copied().filter(is_state).collect()
}

fn pick_nation(now: &Situation, label: &str, pen: &mut Pen, slate: &mut Slate) -> Nation {
    let nation = pen.nation.unwrap_or(Nation::Germany);
    *pen.nation.insert(slate.list(label, nation, nations(now), |it| it.name().into()).unwrap_or(nation))
}

/// The land hex, or the box, that is drawn in a hex.
fn place_at(now: &Situation, hex: Hex) -> Option<Place> {
    let off_map = now.map.boxes.iter().find(|(_, at)| **at == hex).map(|(&off_map, _)| off_map.into());
    (now.map.land.contains(hex) && now.is_in_play(hex)).then_some(hex.into()).or(off_map)
}

/// Where a piece would go. If nowhere, the slate is told why.
fn admit(now: &Situation, hex: Hex, slate: &mut Slate) -> Option<Place> {
    let place = place_at(now, hex);
    if place.is_none() {
        slate.refuse(format!("{} is neither a box nor land in this scenario.", now.map.name(hex)));
    }
    place
}

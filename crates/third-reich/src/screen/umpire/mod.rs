//! How an umpire edits a game.

mod control;
mod far_east;
mod held;
mod log;
mod nations;
mod patches;
mod pieces;
mod reserve;
mod survey;
mod turn;

use engine::{
    BadData, Data, Provenance,
    screen::{Ink, Part, SCENARIO, Umpire},
};
use geography::Hex;
use itertools::Itertools;

use self::held::Held;
pub use self::log::describe;
use crate::{Map, Nation, Nations, Position, Situation, Theatre, ThirdReich, data, scenario, umpire::doubts};

type Slate = engine::screen::Slate<ThirdReich>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Tool {
    #[default]
    Pieces,
    Reserve,
    Control,
    Nations,
    Turn,
    Map,
}

const TOOLS: [(Tool, &str); 6] = [
    (Tool::Pieces, "Pieces"),
    (Tool::Reserve, "Bring on"),
    (Tool::Control, "Control"),
    (Tool::Nations, "Nations"),
    (Tool::Turn, "Turn"),
    (Tool::Map, "Hexes"),
];

#[derive(Debug)]
pub struct Pen {
    tool: Tool,
    hex: Option<Hex>,
    held: Option<Held>,
    nation: Nation,
    /// The other party to a war or an alliance.
    other: Nation,
    shelf: reserve::Shelf,
    territory: Option<String>,
}

impl Default for Pen {
    fn default() -> Self {
        let (tool, hex, held, shelf, territory) = Default::default();
        Self { tool, hex, held, nation: Nation::Germany, other: Nation::Britain, shelf, territory }
    }
}

impl Umpire for ThirdReich {
    type Pen = Pen;
    const PARTS: &'static [Part] = &data::PARTS;

    fn attend(&self, position: &Position, data: &Data, pen: &mut Pen, slate: &mut Slate) {
        let now = self.situation(position);
        if slate.tabs(&TOOLS, &mut pen.tool) {
            pen.held = None;
        }
        if !self.map.has(Theatre::Europe) && pen.nation == Nation::Germany {
            pen.nation = Nation::Japan;
        }
        let tapped = slate.tapped().and_then(|space| self.map.hex_at(space));
        match pen.tool {
            Tool::Pieces => pieces::attend(&now, pen, tapped, slate),
            Tool::Reserve => reserve::attend(&now, pen, tapped, slate),
            Tool::Control => control::attend(&now, pen, tapped, slate),
            Tool::Nations => nations::attend(&now, pen, tapped, slate),
            Tool::Turn => turn::attend(&now, data, slate),
            Tool::Map => survey::attend(&now, data, pen, tapped, slate),
        }
        let shows_hex = matches!(pen.tool, Tool::Pieces | Tool::Map);
        slate.form.selected = pen.hex.filter(|_| shows_hex).map(|hex| self.map.space(hex));
    }

    fn doubts(&self, position: &Position) -> Vec<String> {
        doubts::all(&self.situation(position))
    }

    fn patches(&self) -> Vec<Ink> {
        patches::draw(&self.map)
    }

    fn vet(&self) -> Result<(), BadData> {
        let of = |part| move |fault| BadData { part, fault };
        self.map.vet().map_err(|fault| Map::blame(fault, self.map.has(Theatre::Europe)))?;
        self.charts.vet(&self.map).map_err(of("charts"))?;
        self.scenario.vet(&self.map).map_err(of(SCENARIO))
    }

    fn provenance(&self, part: &str) -> Option<&Provenance> {
        match part {
            "map" => self.map.provenance_of(Theatre::Europe),
            data::PACIFIC => self.map.provenance_of(Theatre::Pacific),
            "charts" => Some(&self.charts.provenance),
            SCENARIO => Some(&self.scenario.provenance),
            _ => None,
        }
    }

    fn span(&self) -> String {
        [self.scenario.position.turn, self.scenario.last_turn].into_iter().dedup().join(" to ")
    }

    fn left_out(&self, position: &Position) -> Option<String> {
        scenario::left_out(position)
    }

    fn scenario(&self, position: &Position, played: &str, name: &str) -> Result<String, String> {
        self.scenario.opening_at(position, played, name)
    }
}

/// In the whole war any nation of its maps may come into play. Elsewhere only those that the scenario lists are.
fn nations(now: &Situation) -> impl Iterator<Item = Nation> + Clone + use<> {
    let listed = now.powers.keys().copied().chain(now.units.iter().map(|unit| unit.nation));
    let owners =
        now.map.countries.iter().filter(|it| now.scenario.theatre.contains(&it.name)).filter_map(|it| it.owner);
    let others = Nations::ALL.iter().filter(|it| now.scenario.whole_war && now.map.has(it.home_theatre()));
    listed.chain(owners).chain(others).collect::<Nations>().iter()
}

fn pick_nation(now: &Situation, label: &str, nation: &mut Nation, slate: &mut Slate) {
    *nation = slate.list(label, *nation, nations(now), Nation::to_string).unwrap_or(*nation);
}

fn name_or<T: ToString>(none: &str) -> impl Fn(&Option<T>) -> String {
    move |value| value.as_ref().map_or_else(|| none.to_owned(), T::to_string)
}

fn edit_all(slate: &mut Slate, edits: impl IntoIterator<Item = crate::umpire::Edit>) {
    edits.into_iter().for_each(|edit| slate.edit(edit));
}

/// Whether a piece may stand in the hex, or a nation hold it.
fn check_land(now: &Situation, hex: Hex) -> Result<(), String> {
    if !now.map.site(hex).terrain.is_passable() {
        return Err(format!("{hex} is not land that can be entered."));
    }
    if now.in_play(hex) { Ok(()) } else { Err(format!("{} is not in this scenario.", now.map.name(hex))) }
}

//! The overlays, and what can be looked up by name.

use engine::screen::{NamedArea, Overlay, Pattern, Shade, Sight, Viewpoint};
use itertools::Itertools;

use super::ids;
use crate::{
    Global, Kind, Position, Power, Side, Situation, Space, Spaces, Token, Unit,
    economy::convoys,
    movement::{air, routes::Routes},
    victory,
};

fn shade(
    meaning: impl Into<String>,
    colour: &'static str,
    pattern: Pattern,
    spaces: impl IntoIterator<Item = Space>,
) -> Shade {
    Shade { meaning: meaning.into(), colour, pattern, spaces: ids(spaces) }
}

const RED: &str = "#b3261e";
const BLUE: &str = "#1d5fb4";
const AMBER: &str = "#9a6700";

impl Sight for Global {
    const LENSES: &'static [&'static str] = &["Control", "Air range", "Convoys", "Victory"];

    fn overlay(&self, position: &Position, lens: usize, viewpoint: Viewpoint) -> Overlay {
        let now = self.situation(position);
        let named = Power::PLAYERS.into_iter().find(|power| Some(power.livery().name) == viewpoint.nation);
        let power = named.unwrap_or(now.power);
        let (shades, note) = match lens {
            0 => {
                return Overlay {
                    shades: control(&now),
                    note: "Neutrals that lean to a side join it when entered.".into(),
                    ..Overlay::default()
                };
            }
            1 => air_range(&now, power, viewpoint.space.and_then(|space| Space::at(space.0))),
            2 => convoy_zones(&now, power),
            _ => goals(&now, power),
        };
        let (nation, nations) = (Some(power.livery()), Power::PLAYERS.map(Power::livery).into());
        Overlay {
            shades: shades.into_iter().filter(|it| !it.spaces.is_empty()).collect(),
            line: None,
            nation,
            nations,
            note,
        }
    }

    fn gazetteer(&self) -> Vec<NamedArea> {
        let canals = self.map.canals.iter().map(|it| NamedArea {
            name: it.name.clone(),
            kind: "Canal or strait",
            spaces: ids(it.between),
        });
        let mongolia = Space::territories().filter(|&at| self.map.site(at).neutral == Some(crate::Leaning::Mongolia));
        let lands = [("China", ids(self.map.homeland(Power::China))), ("Mongolia", ids(mongolia))];
        lands
            .into_iter()
            .map(|(name, spaces)| NamedArea { name: name.into(), kind: "Country", spaces })
            .chain(canals)
            .collect()
    }
}

fn control(now: &Situation) -> Vec<Shade> {
    let held = |side| Space::territories().filter(move |&at| now.holder(at).and_then(Power::side) == Some(side));
    let leaning =
        |side| Space::territories().filter(move |&at| now.spaces[at].neutral.and_then(|it| it.side()) == Some(side));
    vec![
        shade("Axis", RED, Pattern::Rising, held(Side::Axis)),
        shade("Pro-Axis", RED, Pattern::Dots, leaning(Side::Axis)),
        shade("Allies", BLUE, Pattern::Falling, held(Side::Allies)),
        shade("Pro-Allied", BLUE, Pattern::Dashed, leaning(Side::Allies)),
    ]
}

/// The aircraft in the space that is looked at, or else all of the power's.
fn air_range(now: &Situation, power: Power, space: Option<Space>) -> (Vec<Shade>, String) {
    let aircraft = now.everywhere().filter(|(_, group)| group.kind().is_air());
    let here = aircraft.clone().filter(|&(at, _)| Some(at) == space).collect_vec();
    let note = space
        .filter(|_| !here.is_empty())
        .map_or_else(|| format!("The aircraft of {power}"), |at| format!("The aircraft in {at}"));
    let aircraft = if here.is_empty() { aircraft.filter(|(_, group)| group.1.power == power).collect() } else { here };
    let within = |is: fn(Kind) -> bool| {
        let reach = |&(at, group): &(Space, crate::Group)| {
            let craft: Unit = group.1;
            Routes::search(now.map, [at], now.range(craft, at).saturating_sub(1), |_, to| {
                air::way(now, craft.power, to)
            })
        };
        aircraft
            .iter()
            .filter(|it| is(it.1.kind()))
            .map(reach)
            .fold(Spaces::default(), |all, it| all | it.spaces().collect())
    };
    let (near, far) = (within(Kind::fits_a_deck), within(|kind| kind == Kind::Strategic));
    let shades = vec![
        shade("Strategic bombers only", AMBER, Pattern::Dots, far.iter().filter(|&at| !near.contains(at))),
        shade("Fighters and tactical bombers", BLUE, Pattern::Rising, near.iter()),
    ];
    (shades, format!("{note} could attack these spaces, with one move left to land."))
}

fn convoy_zones(now: &Situation, power: Power) -> (Vec<Shade>, String) {
    let raided: Spaces = convoys::blockades(now, power).iter().map(|blockade| blockade.zone).collect();
    let exposed = Space::zones().filter(|&zone| !raided.contains(zone) && convoys::exposure(now, power, zone) > 0);
    let shades =
        vec![shade("At risk", AMBER, Pattern::Dashed, exposed), shade("Raided", RED, Pattern::Crossed, raided.iter())];
    (shades, format!("The zones in which enemy ships cost {power} its income."))
}

fn goals(now: &Situation, power: Power) -> (Vec<Shade>, String) {
    let side = power.side().unwrap_or(Side::Allies);
    let open =
        <Token as strum::VariantArray>::VARIANTS.iter().filter(|it| it.side() == side && !now.tokens.contains(it));
    let spaces: Spaces = match now.house_rules() {
        true => open.flat_map(|token| token.goal(now).spaces).collect(),
        false => victory::conditions(now, side).into_iter().flat_map(|(_, goal)| goal.spaces).collect(),
    };
    let (held, wanted): (Vec<_>, Vec<_>) = spaces.iter().partition(|&at| now.side_holds(side, at));
    let shades = vec![shade("Held", BLUE, Pattern::Falling, held), shade("Wanted", RED, Pattern::Crossed, wanted)];
    (shades, format!("What counts toward victory for the {side}."))
}

//! The parts of the world that each power looks at.

use engine::screen::Point;

use crate::Power;

type Corners = [Point; 2];

const fn corners(left: f64, top: f64, right: f64, bottom: f64) -> Corners {
    [Point { x: left, y: top }, Point { x: right, y: bottom }]
}

pub const EUROPE: Corners = corners(2400.0, 850.0, 5300.0, 2400.0);
const MEDITERRANEAN: Corners = corners(2500.0, 1950.0, 5400.0, 3500.0);
const RUSSIA: Corners = corners(3800.0, 700.0, 6500.0, 2300.0);
const SIBERIA: Corners = corners(6600.0, 700.0, 9500.0, 2300.0);
const EAST_ASIA: Corners = corners(7000.0, 1800.0, 9900.0, 3500.0);
const INDIES: Corners = corners(6300.0, 2900.0, 9300.0, 4500.0);
const AUSTRALIA: Corners = corners(8000.0, 4000.0, 11_000.0, 5600.0);
const PACIFIC: Corners = corners(9000.0, 1600.0, 12_100.0, 3500.0);
const ATLANTIC: Corners = corners(100.0, 1200.0, 3100.0, 2900.0);
const WORLD: Corners = corners(0.0, 0.0, 12_000.0, 6000.0);

pub fn of(power: Power) -> Vec<Corners> {
    let own: &[_] = match power {
        Power::Ussr => &[RUSSIA, SIBERIA],
        Power::Japan => &[EAST_ASIA, INDIES, PACIFIC],
        Power::Usa => &[ATLANTIC, PACIFIC],
        Power::China => &[EAST_ASIA],
        Power::Uk => &[EUROPE, MEDITERRANEAN, INDIES],
        Power::Italy => &[MEDITERRANEAN, EUROPE],
        Power::Anzac => &[AUSTRALIA, INDIES],
        _ => &[EUROPE, MEDITERRANEAN],
    };
    [own, &[WORLD]].concat()
}

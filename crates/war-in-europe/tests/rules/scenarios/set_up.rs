//! Counts what a scenario opens with, in the rulebook's own terms.

use std::sync::LazyLock;

use hexfront_war_in_europe::campaign::production::Product;
use itertools::Itertools;

use super::*;

pub static MAP: LazyLock<Map> = LazyLock::new(|| Map::new(Fixture::real_map().map).unwrap());

#[derive(Clone)]
pub struct SetUp(pub Scenario);

impl SetUp {
    pub fn of(id: &str) -> Self {
        Self(data::embedded(id).parse("scenario").unwrap())
    }

    /// A nation's units on the map or in a box at the start, in any order. A fortified 1-4 counts as a 1-4.
    #[track_caller]
    pub fn has(&self, nation: Nation, list: &str) -> &Self {
        let is_there = |unit: &&Unit| matches!(unit.at, Whereabouts::Hex(_) | Whereabouts::Box { turn: 1, .. });
        let names = self.0.position.units.iter().filter(is_there).filter(|it| it.nation() == nation).map(name);
        assert_eq!(counted(names), in_order(list), "{nation}");
        self
    }

    #[track_caller]
    pub fn stacks(&self, at: &str, faces: &str) -> &Self {
        let stack = self.0.position.units.iter().filter(|unit| unit.hex() == Some(hex(at)));
        assert_eq!(stack.map(|unit| unit.face().to_string()).sorted().join(" "), faces, "{at}");
        self
    }

    /// Air points on all fronts and rail capacity, for each side in the order of play.
    #[track_caller]
    pub fn air_and_rail(&self, expected: &[(u16, u16)]) -> &Self {
        let air = |side| Front::ALL.into_iter().map(|front| air::strength(&self.0.position, side, front)).sum();
        let found = self.0.players.iter().map(|&side| (air(side), self.0.rail_capacity[side]));
        assert_eq!(found.collect_vec(), expected);
        self
    }

    /// The same with only the units that stand in these countries.
    pub fn within(&self, countries: &[Country]) -> Self {
        self.only(|hex| countries.iter().any(|&country| MAP.is_in(hex, country)))
    }

    pub fn only(&self, is_wanted: impl Fn(Hex) -> bool) -> Self {
        let mut part = self.clone();
        part.0.position.units.retain(|unit| unit.hex().is_some_and(&is_wanted));
        part
    }

    #[track_caller]
    pub fn in_siberia(&self, list: &str) -> &Self {
        let units = self.0.position.units.iter().filter(|unit| unit.at == Whereabouts::Siberia);
        assert_eq!(counted(units.map(name)), in_order(list));
        self
    }

    /// All of a nation's points, such as `20 air east, 4 u-boat`.
    #[track_caller]
    pub fn points(&self, nation: Nation, list: &str) -> &Self {
        let expected = list.split_terminator(", ").map(|pile| {
            let (points, kind) = pile.split_once(' ').unwrap();
            (format!("{nation} {kind}"), points.parse::<u16>().unwrap())
        });
        let found = self.0.position.stocks.iter().filter(|(stock, _)| stock.nation == nation);
        let found = found.map(|(stock, &points)| (stock.to_string(), points));
        assert_eq!(found.sorted().collect_vec(), expected.sorted().collect_vec());
        self
    }

    /// All that a side has in production, cycle by cycle from the first that is named.
    #[track_caller]
    pub fn spiral(&self, side: Side, first: &str, cycles: &[&str]) -> &Self {
        let first: Date = first.parse().unwrap();
        let mut found = vec![Vec::new(); cycles.len()];
        for work in self.0.position.campaign.production.spiral.iter().filter(|it| it.product.side() == Some(side)) {
            let product = match work.product {
                Product::Points(_, asset) => asset.to_string(),
                unit => name(&Unit::new(UnitId(0), unit.counter().unwrap(), Whereabouts::Gone)),
            };
            let place = usize::from(work.due.weeks_since(first).unwrap() / 4);
            found[place].extend(vec![product; work.count.into()]);
        }
        assert_eq!(found.into_iter().map(counted).collect_vec(), cycles.iter().map(|it| in_order(it)).collect_vec());
        self
    }
}

fn name(unit: &Unit) -> String {
    match unit.arm() {
        Arm::Supply | Arm::Repair | Arm::Flak | Arm::ArmsCentre | Arm::TrainingCentre => unit.arm().to_string(),
        _ if unit.is(Mark::Reduced) => format!("{}kg", unit.counter.front),
        _ => unit.counter.front.to_string(),
    }
}

fn counted(names: impl IntoIterator<Item = String>) -> String {
    names.into_iter().sorted().dedup_with_count().map(|(count, name)| format!("{count}x{name}")).sorted().join(" ")
}

fn in_order(list: &str) -> String {
    list.split_whitespace().sorted().join(" ")
}

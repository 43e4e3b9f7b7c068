//! What the computer makes of the map before it moves.

use std::cell::OnceCell;

use engine::computer::{Character, Level};
use itertools::Itertools;

use crate::{
    Country, Hex, HexSet, Nation, Script, Side, Situation, Unit,
    campaign::peace,
    combat::strength::{self, Approach, WHOLE},
    places::{BUCHAREST, MINSK, RIGA, WARSAW},
    staff::Field,
    supply::{self, Quality},
    victory,
    zones::is_solid,
};

pub struct Survey<'a> {
    pub now: &'a Situation<'a>,
    pub side: Side,
    pub character: Character,
    pub is_offensive: bool,
    /// How far from the enemy it forms its line. A much weaker army keeps out of his infantry's reach.
    pub stand_off: u16,
    /// What it wants to take, and what it must hold.
    pub goals: Vec<Hex>,
    pub keeps: Vec<Hex>,
    /// Movement points to the nearest goal, with more for each enemy in the way.
    pub toward: Field,
    /// Hexes to the nearest enemy.
    pub contact: Field,
    /// Movement points to the nearest hex in supply.
    pub hunger: Field,
    home: OnceCell<Field>,
    safety: OnceCell<Field>,
    /// The enemy attack strength that could come against each hex.
    threat: Vec<u16>,
}

impl<'a> Survey<'a> {
    pub fn new(now: &'a Situation<'a>, character: Character) -> Self {
        let side = now.player;
        let enemies = now
            .units
            .iter()
            .filter(|unit| is_enemy(now, unit))
            .filter_map(|unit| Some((unit, unit.hex()?)))
            .collect_vec();
        let (keeps, mut goals): (Vec<_>, Vec<_>) = objectives(now)
            .into_iter()
            .partition(|&hex| now.holds(side, hex) || now.holder(hex).is_some_and(|it| !now.are_hostile(side, it)));
        let keeps = keeps.into_iter().filter(|&hex| now.holds(side, hex)).collect();
        if goals.is_empty() {
            goals = enemies.iter().map(|&(_, hex)| hex).collect();
        }
        let mut threat = vec![0_u16; Hex::INDICES];
        for &(unit, at) in &enemies {
            let (attack, radius) = (u16::from(unit.face().attack), if unit.arm().is_mechanized() { 5 } else { 3 });
            at.within(radius).for_each(|hex| threat[hex.index()] = threat[hex.index()].saturating_add(attack));
        }
        let ours: u32 = now.army(side).map(|(unit, _)| u32::from(unit.face().attack)).sum();
        let theirs: u32 = enemies.iter().map(|(unit, _)| u32::from(unit.face().defence)).sum();
        let hostile = &now.lines(side).hostile;
        let (supplied, is_offensive) = (supplied(now, side), has_the_initiative(now) || 2 * ours > 3 * theirs);
        let is_outgunned = enemies.iter().map(|(unit, _)| u32::from(unit.face().attack)).sum::<u32>() > 2 * ours;
        let dread = |hex| match hostile.contains(hex) {
            true => Some((2 + defence(now, hex) / WHOLE / 2) as u16),
            false => (!is_off_limits(now, hex)).then_some(0),
        };
        Self {
            is_offensive,
            stand_off: if is_outgunned && !is_offensive && now.script().is_eastern() { 4 } else { 2 },
            safety: OnceCell::new(),
            toward: Field::overland(now, goals.iter().copied(), cached(hostile, dread)),
            contact: Field::steps(now, enemies.iter().map(|&(_, hex)| hex)),
            hunger: Field::overland(now, supplied.iter(), |hex| Some(4 * u16::from(hostile.contains(hex)))),
            home: OnceCell::new(),
            now,
            side,
            character,
            goals,
            keeps,
            threat,
        }
    }

    pub fn threat(&self, hex: Hex) -> i32 {
        self.threat[hex.index()].into()
    }

    /// Hexes to the nearest place that it must hold.
    pub fn home(&self) -> &Field {
        self.home.get_or_init(|| Field::steps(self.now, self.keeps.iter().copied()))
    }

    /// Whether the enemy could attack a hex without leaving his supply.
    pub fn is_exposed(&self, hex: Hex) -> bool {
        let fed = || self.now.enemies(self.side).flat_map(|enemy| supplied(self.now, enemy).iter().collect_vec());
        self.safety.get_or_init(|| Field::steps(self.now, fed())).at(hex) <= 3
    }

    /// Whether a unit there could march to the fighting.
    pub fn is_in_theatre(&self, hex: Hex) -> bool {
        self.contact.reaches(hex) || self.toward.reaches(hex)
    }

    pub fn is_strong(&self) -> bool {
        self.character.level == Level::Strong
    }

    /// A small number that lasts the turn, so that games differ. The easy level has larger whims.
    pub fn whim(&self, hex: Hex) -> i32 {
        let mixed =
            (hex.index() as u32 ^ self.character.whim ^ u32::from(self.now.turn) << 16).wrapping_mul(0x9E37_79B1);
        (mixed >> if self.is_strong() { 30 } else { 27 }) as i32
    }
}

fn supplied(now: &Situation, side: Side) -> HexSet {
    let mut supplied = HexSet::default();
    for nation in supply::suppliers(now, side) {
        let network = now.network(nation, Quality::Any);
        let ashore = now.beachheads.keys().flat_map(|hex| hex.within(1));
        supplied.extend(network.reached.iter().chain(ashore).filter(|&hex| network.supplies(now, nation, hex)));
    }
    supplied
}

/// A field asks about each hex many times, and an enemy's strength is dear to find.
fn cached(hexes: &HexSet, price: impl Fn(Hex) -> Option<u16>) -> impl Fn(Hex) -> Option<u16> {
    let known: std::collections::BTreeMap<_, _> = hexes.iter().map(|hex| (hex, price(hex))).collect();
    move |hex| if hexes.contains(hex) { known[&hex] } else { price(hex) }
}

fn is_enemy(now: &Situation, unit: &Unit) -> bool {
    let is_hostile = match now.owner(unit) {
        Some(owner) => peace::is_foe(now, now.player, owner, unit),
        None => unit.hex().is_some_and(|hex| !is_off_limits(now, hex)),
    };
    is_hostile && unit.is_combat_unit() && is_solid(now, unit)
}

/// The neutrals that it leaves alone. It invades only those that its scenario is about.
pub fn is_off_limits(now: &Situation, hex: Hex) -> bool {
    let is_fair_game = match (now.player, now.script()) {
        (Side::Axis, Script::Poland | Script::France1940) => !now.map.is_in(hex, Country::Italy),
        (Side::Allies, Script::NorthAfrica) => true,
        (Side::Axis, Script::NorthAfrica) => now.knows(crate::Fact::VichyOverawed),
        _ => false,
    };
    !is_fair_game && now.holder(hex).is_none() && now.map.land.contains(hex)
}

pub fn defence(now: &Situation, hex: Hex) -> u32 {
    let from = now.map.forts.iter().find(|fort| fort.hex == hex).and_then(|fort| fort.front.first().copied());
    let approach = Approach { from: from.as_slice(), by_air: false };
    strength::defence(now, hex, &approach, |unit| supply::is_supplied(now, unit)).total
}

fn has_the_initiative(now: &Situation) -> bool {
    let is_the_axis =
        matches!(now.script(), Script::Poland | Script::France1940 | Script::Barbarossa | Script::Stalingrad);
    is_the_axis == (now.player == Side::Axis)
}

fn objectives(now: &Situation) -> Vec<Hex> {
    let mut objectives = victory::objectives(now);
    // The road to Moscow.
    objectives.extend(
        now.map.find("Smolensk").filter(|&hex| {
            now.player == Side::Axis && now.script() == Script::Barbarossa && !now.holds(Side::Axis, hex)
        }),
    );
    if now.script() == Script::ArmyGroupCenter {
        objectives.extend(
            [MINSK, RIGA, WARSAW, BUCHAREST, crate::places::HELSINKI]
                .into_iter()
                .filter(|_| now.side_of(Nation::Soviet).is_some()),
        );
    }
    objectives.into_iter().filter(|&hex| now.scenario.area.contains(hex)).unique().collect()
}

//! Reads an order of battle. A line is `UNITS: HOW WHERE`, such as `German 2x6-5 10-8: in C5525`.

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use war_in_europe::{
    Arm, Hex, HexSet, Mark, Position, Side, Unit, UnitId, WarInEurope, Whereabouts, nations::limits, scenario::Party,
};

use crate::{
    atlas::Atlas,
    counters::Counters,
    layers::Layers,
    posting::{Aim, Ground},
    recipe::{self, Force},
};

pub struct Contingent {
    pub side: Side,
    pub party: Party,
    pub line: HexSet,
    /// The place of its recipe among the layers.
    pub layer: usize,
}

pub struct Muster<'a> {
    rules: &'a WarInEurope,
    atlas: Atlas<'a>,
    counters: &'a Counters,
    position: Position,
}

impl<'a> Muster<'a> {
    pub fn of(
        layers: &'a Layers,
        rules: &'a WarInEurope,
        counters: &'a Counters,
    ) -> Result<(Position, Vec<Contingent>)> {
        let (mut position, mut contingents) = (rules.scenario.position.clone(), Vec::new());
        for (layer, recipe) in layers.iter().enumerate() {
            let first = position.units.len();
            let mut muster = Muster { rules, atlas: recipe.atlas(&rules.map), counters, position };
            for force in &recipe.forces {
                contingents.extend(muster.raise(force, layer).with_context(|| force.name.clone())?);
            }
            // A special rule holds only under its own script.
            let pinned =
                muster.atlas.zone(if recipe.script == Some(rules.scenario.script) { &recipe.pinned } else { "" })?;
            position = muster.position;
            for unit in position.units[first..].iter_mut().filter(|it| it.hex().is_some_and(|hex| pinned.contains(hex)))
            {
                unit.marks.set(Mark::Pinned, true);
            }
        }
        Ok((position, contingents))
    }

    fn raise(&mut self, force: &Force, layer: usize) -> Result<Option<Contingent>> {
        let mut hexes = self.atlas.zone(&format!("{} & land", force.hexes.as_deref().unwrap_or("land")))?;
        hexes.keep_only(&self.rules.scenario.area);
        let first = self.position.units.len();
        for line in &force.units {
            self.read(line, &hexes).with_context(|| line.clone())?;
        }
        let units = &self.position.units[first..];
        let (Some(_), Some(unit)) = (&force.hexes, units.first()) else { return Ok(None) };
        let (side, now) = (force.by.unwrap_or(self.side_of(unit)), self.rules.situation(&self.position));
        let is_legal = |&hex: &Hex| units.iter().all(|unit| limits::may_enter(&now, unit, side, hex).is_ok());
        let hexes: HexSet = hexes.iter().filter(is_legal).collect();
        let is_within = units.iter().filter_map(Unit::hex).all(|hex| hexes.contains(hex));
        ensure!(is_within, "a unit stands outside the area that is open to the whole force");
        let (name, singly, units) = (force.name.clone(), force.singly, units.iter().map(|it| it.id).collect());
        let line = self.atlas.zone(&force.line)?;
        Ok(Some(Contingent { side, party: Party { name, hexes, units, singly }, line, layer }))
    }

    /// A neutral is placed as the Axis's units are.
    fn side_of(&self, unit: &Unit) -> Side {
        self.position.owner(unit).unwrap_or(Side::Axis)
    }

    fn read(&mut self, line: &str, hexes: &HexSet) -> Result<()> {
        let (units, order) = line.split_once(": ").context("the colon is missing")?;
        let (units, (how, text)) = (self.counters.units(units)?, order.split_once(' ').context("where?")?);
        let aim = match how {
            "near" => Aim::Near(self.atlas.hex(text)?),
            "along" => Aim::Along(self.atlas.zone(text)?),
            "hiding" => Aim::Hiding(self.atlas.zone(text)?),
            "covering" => Aim::Covering(self.atlas.zone(text)?),
            "feeding" => Aim::Feeding(self.atlas.zone(text)?),
            _ => {
                for at in self.stations(how, text)? {
                    units.iter().for_each(|&unit| self.add(unit, at));
                }
                return Ok(());
            }
        };
        let side = self.side_of(units.first().context("no unit is named")?);
        let mut ground = Ground::survey(&self.rules.situation(&self.position), side, &units, hexes);
        for unit in units {
            let now = self.rules.situation(&self.position);
            let open = hexes.iter().filter(|&hex| limits::may_enter(&now, &unit, side, hex).is_ok());
            let hex = ground.choose(&now, &unit, open, &aim).with_context(|| format!("no room for the {unit}"))?;
            self.add(unit, Whereabouts::Hex(hex));
        }
        Ok(())
    }

    /// The places that each receive the whole of a line's units.
    fn stations(&self, how: &str, text: &str) -> Result<Vec<Whereabouts>> {
        let (turns, by) = text.split_once(" by ").map_or((text, None), |(turns, by)| (turns, Some(by)));
        let each_turn = |at: &dyn Fn(u16) -> Whereabouts| Ok(recipe::turns(turns)?.into_iter().map(at).collect());
        match how {
            "in" => {
                // A printed list may name a hex twice.
                let listed: Result<Vec<Hex>, _> = text.split_whitespace().map(str::parse).collect();
                let hexes = listed.or_else(|_| self.atlas.zone(text).map(|zone| zone.iter().collect_vec()))?;
                Ok(hexes.into_iter().map(Whereabouts::Hex).collect())
            }
            "due" => {
                let find = |name| (0..).zip(&self.rules.scenario.entries).find(|(_, entry)| entry.name == name);
                let entry = by.map(|name| find(name).map(|(place, _)| place).context("no such entry")).transpose()?;
                each_turn(&|turn| Whereabouts::Due { turn, entry })
            }
            "beyond" => Ok(vec![Whereabouts::Siberia]),
            "afloat" => each_turn(&|turn| Whereabouts::AtSea { turn }),
            "airborne" => {
                let front = by.context("by which front?")?.parse()?;
                each_turn(&|turn| Whereabouts::Box { front, turn })
            }
            _ => {
                bail!("units are in, near, along, hiding, covering, feeding, due, afloat, airborne or beyond the Urals")
            }
        }
    }

    /// A unit that the rulebook puts beyond its start line, as in a pocket, holds its own hex (3.27).
    fn add(&mut self, unit: Unit, at: Whereabouts) {
        let position = &mut self.position;
        position.units.push(Unit { id: UnitId(position.units.len() as u16), at, ..unit });
        let holds_ground = unit.is_combat_unit();
        if let (Whereabouts::Hex(hex), Some(side), true) = (at, position.owner(&unit), holds_ground)
            && let Some(holder) = position.holder(hex).filter(|&holder| holder != side)
        {
            if unit.arm() != Arm::Partisan {
                println!("  the {unit} in {hex} is beyond its start line");
            }
            position.control[holder].remove(hex);
            position.rails[holder].remove(hex);
            position.control[side].insert(hex);
        }
    }
}

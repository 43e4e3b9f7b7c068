//! The map as one side's general sees it: whose land is whose, where the foe stands, and how hard he can strike.

use std::cell::{Cell, OnceCell};

use engine::computer::{Character, Level};
use geography::{Hex, PerHex};
use itertools::Itertools;

use super::{
    aims::Aims,
    area::{Area, Roads},
    islands,
    pull::Pull,
    strongholds,
    trooper::{Punch, Trooper, density},
    worth,
};
use crate::{
    Aircraft, Arm, Landmass, Nation, Nations, Phase, Place, Situation, Sortie, Terrain, UnitId, Weather,
    air::{factors, routes::REACTION_RANGE},
    combat::engagement::Cover,
    sea::{Navigator, Waters},
    supply::Supply,
};

/// How much a nation at peace is feared, next to an enemy.
const FEAR: f32 = 0.35;

pub struct Survey<'a> {
    pub now: &'a Situation<'a>,
    pub nation: Nation,
    pub aims: Aims,
    pub is_strong: bool,
    /// Whether an enemy may still have an impulse before supply is checked (3.81).
    pub foe_may_move: bool,
    pub roads: Roads,
    pub worth: PerHex<f32>,
    pub posts: Vec<(Hex, f32)>,
    pub strongholds: Vec<Hex>,
    troopers: Vec<Trooper>,
    pub friends: Vec<(Hex, Trooper)>,
    /// The units of enemies and of rivals, the hardest hitting first.
    pub foes: Vec<(Hex, Trooper)>,

    pub land: Area,
    pub own: Area,
    /// The land that enemies hold.
    pub hostile: Area,
    /// Where an army could march if it respected no neutral but one that stands in its way.
    pub open: Area,
    /// The land that an army of this side, or its supply, may cross now or once the planned wars are declared.
    pub ways: Area,
    /// 16.34: the land of hosts who have told this nation to leave.
    pub forbidden: Area,
    pub rough: Area,
    pub fortresses: Area,
    /// 22.43: where ARM has a zone of control.
    pub thawed: Area,
    pub enemy_troops: Area,
    pub enemy_armour: Area,
    /// Where the foes' ARM and CAV stand, and their other units that can attack.
    pub fast: Area,
    pub slow: Area,
    /// Within a turn of the foes' ARM, and of any enemy at all.
    pub armoured_reach: Area,
    pub alarmed: Area,
    /// 19.1: Paris and the hexes beside it, for an enemy of France.
    pub gates: Area,
    /// Own sources of supply, and the enemy's.
    pub sources: [Area; 2],

    threats: Vec<Cell<Option<[f32; 3]>>>,
    cautions: Vec<Cell<Option<f32>>>,
    pull: OnceCell<Pull>,
    quays: OnceCell<islands::Quays>,
    sieges: OnceCell<Vec<Hex>>,
}

impl<'a> Survey<'a> {
    pub fn new(now: &'a Situation<'a>, nation: Nation, Character { level, whim }: Character) -> Self {
        let (aims, roads, mut worth) = (Aims::of(now, nation, whim), Roads::of(now.map), worth::of_hexes(now));

        strongholds::appraise(now, aims, &mut worth);
        let sites = now.map.sites().iter().filter(|it| it.terrain.is_passable() && !now.map.is_depot(it.id));
        let land: Area = sites.map(|site| site.id).filter(|&hex| now.in_play(hex)).collect();
        let land_where = |holds: &dyn Fn(Hex) -> bool| land.hexes().filter(|&hex| holds(hex)).collect::<Area>();

        let troopers = now.units.iter().map(Trooper::of).collect_vec();
        let (mut foes, mut neutrals, mut markers) = (Vec::new(), Area::NONE, Area::NONE);
        for (unit, &trooper) in now.units.iter().zip(&troopers) {
            match unit.place {
                Place::Map(hex) if aims.foes().contains(unit.nation) && land.contains(hex) => foes.push((hex, trooper)),
                Place::Map(hex) | Place::Waiting(hex) if !aims.friends.contains(unit.nation) => neutrals.set(hex, true),
                Place::Fortress(hex) => markers.set(hex, true),
                _ => {}
            }
        }
        let friends = now.fielded().filter(|(_, unit, _)| aims.friends.contains(unit.nation));
        let friends = friends.map(|(_, unit, hex)| (hex, Trooper::of(unit))).collect();
        foes.sort_by(|one, other| other.1.might().total_cmp(&one.1.might()));
        let foes_where = |holds: &dyn Fn(Trooper) -> bool| {
            foes.iter().filter(|&&(_, trooper)| holds(trooper)).map(|&(hex, _)| hex).collect::<Area>()
        };
        let is_enemy = |it: Trooper| aims.enemies.contains(it.nation);
        let (enemy_troops, fast) = (foes_where(&is_enemy), foes_where(&|it| it.face.movement > 4));
        let (open, passable) = (land - neutrals, aims.friends | aims.enemies | aims.victims | now.hosts(nation));
        Self {
            now,
            nation,
            aims,
            is_strong: level == Level::Strong,
            foe_may_move: !matches!(now.phase, Phase::Operations | Phase::MinorImpulses)
                || now.cup.iter().any(|&(by, _)| aims.enemies.contains(by)),
            posts: worth::of_posts(now, nation, aims, &worth),
            own: land_where(&|hex| now.is_held_by(aims.friends, hex)),
            hostile: land_where(&|hex| now.is_held_by(aims.enemies, hex)),
            ways: land_where(&|hex| now.controller(hex).is_none_or(|holder| passable.contains(holder))),
            forbidden: land_where(&|hex| now.is_held_by(now.ties(nation).leaving, hex)),
            rough: land_where(&|hex| now.map.site(hex).terrain.is_rough()),
            fortresses: markers | land_where(&|hex| now.map.site(hex).fortress && !now.ruins.contains(&hex)),
            thawed: land_where(&|hex| now.weather_in(hex) < Weather::Severe),
            enemy_armour: foes_where(&|it| is_enemy(it) && it.is(Arm::Armour)),
            slow: foes_where(&Trooper::can_attack),
            armoured_reach: roads.within(fast, open, 8),
            alarmed: roads.within(enemy_troops, open, 6),
            gates: match now.map.capital(Nation::France).filter(|_| aims.enemies.contains(Nation::France)) {
                Some(paris) if now.stands(Nation::France) => roads.within(Area::from_iter([paris]), land, 1),
                _ => Area::NONE,
            },
            sources: [aims.friends, aims.enemies].map(|side| sources(now, side)),
            threats: vec![Cell::new(None); now.map.sites().len()],
            cautions: vec![Cell::new(None); now.map.sites().len()],
            friends,
            pull: OnceCell::new(),
            quays: OnceCell::new(),
            sieges: OnceCell::new(),
            strongholds: strongholds::of(now, aims.friends),
            land,
            open,
            enemy_troops,
            fast,
            roads,
            worth,
            troopers,
            foes,
        }
    }

    pub fn trooper(&self, unit: UnitId) -> Trooper {
        self.troopers.get(usize::from(unit.0)).copied().unwrap_or_else(|| Trooper::of(self.now.unit(unit)))
    }

    pub fn pull(&self) -> &Pull {
        self.pull.get_or_init(|| Pull::of(self))
    }

    /// The ports from which the next landings in the Pacific are to start.
    pub fn quays(&self) -> &[Hex] {
        &self.quays.get_or_init(|| islands::quays(self)).all
    }

    /// Those of them that face a stronghold.
    pub fn first_quays(&self) -> &[Hex] {
        &self.quays.get_or_init(|| islands::quays(self)).first
    }

    pub fn sieges(&self) -> &[Hex] {
        self.sieges.get_or_init(|| strongholds::besieged(self))
    }

    pub fn enemies_in(&self, hex: Hex) -> impl Iterator<Item = Trooper> + Clone {
        let here = self.foes.iter().filter(move |&&(at, it)| at == hex && self.aims.enemies.contains(it.nation));
        here.map(|&(_, trooper)| trooper)
    }

    /// How far off the nearest unit of an enemy or a victim is.
    pub fn distance_to_battle(&self, hex: Hex) -> u32 {
        let targets = self.foes.iter().filter(|(_, it)| (self.aims.enemies | self.aims.victims).contains(it.nation));
        targets.map(|(at, _)| at.distance(hex)).min().unwrap_or(u32::MAX)
    }

    pub fn has_chits(&self) -> bool {
        self.now.cup.iter().any(|&(owner, _)| owner == self.nation)
    }

    /// 11.8: whether a flight would be outnumbered by interceptors on its way.
    pub fn is_perilous(&self, sortie: &Sortie) -> bool {
        let own = factors(sortie.squadrons()) as f32;
        sortie.path.iter().skip(1).any(|&hex| self.fighters(self.aims.enemies, hex, REACTION_RANGE.into()) > own)
    }

    /// The share of a danger in this hex that counts.
    pub fn alarm(&self, hex: Hex) -> f32 {
        if self.alarmed.contains(hex) { 1.0 } else { FEAR }
    }

    /// How much more a danger there counts because the foes are the stronger.
    pub fn caution(&self, hex: Hex) -> f32 {
        let Some(known) = self.now.map.grid.index(hex).and_then(|index| self.cautions.get(index)) else { return 1.0 };
        let caution = known.get().unwrap_or_else(|| {
            let odds = density(&self.foes, hex, 7) / density(&self.friends, hex, 7).max(1.0);
            (1.0 + 2.2 * (odds - 0.6)).clamp(1.0, 3.0)
        });
        known.set(Some(caution));
        caution
    }

    /// 9.8
    pub fn cover(&self, hex: Hex, river: bool) -> Cover {
        let site = self.now.map.site(hex);
        Cover {
            mountain: site.terrain == Terrain::Mountain,
            fortress: self.fortresses.contains(hex),
            swamp: site.terrain == Terrain::Swamp,
            objective: site.objective
                && matches!(site.landmass, Some(Landmass::Europe | Landmass::Britain | Landmass::Japan)),
            river,
        }
    }

    pub fn is_crossing(&self, from: Hex, to: Hex) -> bool {
        self.now.map.side(from, to).is_some_and(|side| side.is_crossing())
    }

    /// The TAC of these nations that are based so near to a hex.
    pub fn fighters(&self, nations: Nations, hex: Hex, range: u32) -> f32 {
        let tac = self.now.air.iter().filter(|it| it.aircraft() == Aircraft::Tac && nations.contains(it.nation()));
        factors(tac.filter(|it| it.post.base().is_some_and(|base| base.distance(hex) <= range))) as f32
    }

    /// The hits that the foes could score on a hex from one hex beside it, from two, and from three.
    pub fn threat(&self, hex: Hex) -> [f32; 3] {
        let Some(known) = self.now.map.grid.index(hex).and_then(|index| self.threats.get(index)) else {
            return [0.0; 3];
        };
        let threat = known.get().unwrap_or_else(|| {
            let is_near = |&&(at, it): &&(Hex, Trooper)| it.can_attack() && at.distance(hex) <= it.face.movement.into();
            let mut near = self.foes.iter().filter(is_near);
            // Aircraft have other battles to fly to.
            let mut punch = Punch { air: 0.6 * self.fighters(self.aims.foes(), hex, 4), ..Punch::default() };
            [(); 3].map(|()| {
                near.by_ref().take(2).for_each(|&(_, trooper)| punch.add(trooper));
                punch.hits()
            })
        });
        known.set(Some(threat));
        threat
    }
}

/// 12.2, 12.4. Any port on water that the other side does not command is taken to be fed.
fn sources(now: &Situation, side: Nations) -> Area {
    let mut sources = Area::NONE;
    for nation in side.iter().filter(|&it| now.stands(it) && now.leader(it).is_none_or(|leader| leader == it)) {
        sources = sources | Supply::of(now, nation).sources().iter().copied().collect();
        if now.scenario.whole_war && nation.is_major() {
            let navigator = Navigator::new(now, nation);
            let usable = navigator.zones(|waters| waters != Waters::Hostile);
            sources = sources | navigator.ports().filter(|&port| now.map.seas.zones(port).meets(usable)).collect();
        }
    }
    sources
}

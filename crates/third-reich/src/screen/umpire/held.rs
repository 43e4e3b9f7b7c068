//! A piece in the umpire's hand, and where it can be put.

use engine::screen::Counter;
use geography::Hex;

use super::{Slate, check_land, edit_all, far_east};
use crate::{
    Aircraft, Arm, Berth, Flotilla, Nation, Place, Post, Ship, Situation, Squadron, Unit, UnitId,
    screen::counters,
    sea::ports,
    umpire::{
        Edit,
        orders::{shift_air, shift_ships},
    },
};

pub const MAX_FACTORS: u8 = 50;

/// Factors may be a part of those at their post. A marker with no hex is new.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Held {
    Unit(UnitId),
    Air(Squadron),
    Ships(Flotilla),
    Airbase(Nation, Option<Hex>),
    Beachhead(Nation, Option<Hex>),
    NewUnit(Unit),
    NewAir(Squadron),
    NewShips(Flotilla),
}

impl Held {
    pub fn counter(&self, now: &Situation) -> Counter {
        match *self {
            Self::Unit(id) if matches!(now.unit(id).place, Place::Fortress(_)) => {
                counters::fortress(now.unit(id).nation)
            }
            Self::Unit(id) => counters::unit(now.unit(id)),
            Self::NewUnit(ref unit) => counters::unit(unit),
            Self::Air(squadron) | Self::NewAir(squadron) => counters::squadron(squadron),
            Self::Ships(flotilla) | Self::NewShips(flotilla) => counters::flotilla(flotilla),
            Self::Airbase(nation, _) => counters::airbase(nation),
            Self::Beachhead(nation, _) => counters::beachhead(nation),
        }
    }

    /// Whether it is all or part of the other.
    pub fn is_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Air(part), Self::Air(all)) => Squadron { factors: all.factors, ..*part } == *all,
            (Self::Ships(part), Self::Ships(all)) => Flotilla { factors: all.factors, ..*part } == *all,
            _ => self == other,
        }
    }

    pub fn factors(&mut self) -> Option<&mut u8> {
        match self {
            Self::Air(squadron) | Self::NewAir(squadron) => Some(&mut squadron.factors),
            Self::Ships(flotilla) | Self::NewShips(flotilla) => Some(&mut flotilla.factors),
            _ => None,
        }
    }

    /// Returns whether it could go there.
    pub fn put(&self, now: &Situation, hex: Hex, slate: &mut Slate) -> bool {
        self.moves(now, hex).map(|edits| edit_all(slate, edits)).map_err(|reason| slate.refuse(reason)).is_ok()
    }

    fn moves(&self, now: &Situation, hex: Hex) -> Result<Vec<Edit>, String> {
        let sea_box = now.charts.sea.box_at(hex).filter(|_| now.scenario.whole_war);
        let is_new = matches!(self, Self::NewAir(_) | Self::NewShips(_));
        match (self, sea_box) {
            (&(Self::Air(squadron) | Self::NewAir(squadron)), Some(to)) if squadron.aircraft() == Aircraft::Tac => {
                return Ok(vec![shift_air(now, squadron, is_new, Post::Box(to))]);
            }
            (&(Self::Ships(flotilla) | Self::NewShips(flotilla)), Some(to)) => {
                return Ok(vec![shift_ships(now, flotilla, is_new, Berth::Box(to))]);
            }
            _ => check_land(now, hex)?,
        }
        Ok(match *self {
            Self::Unit(unit) => {
                let is_fortress = matches!(now.unit(unit).place, Place::Fortress(_));
                let place = if is_fortress { Place::Fortress(hex) } else { Place::Map(hex) };
                occupy(now, now.unit(unit).nation, hex, Edit::Placed { unit, place })?
            }
            Self::NewUnit(ref unit) => {
                occupy(now, unit.nation, hex, Edit::Raised(Unit { place: Place::Map(hex), ..unit.clone() }))?
            }
            Self::Air(squadron) | Self::NewAir(squadron) => {
                let to = if matches!(squadron.post, Post::Spent(_)) { Post::Spent(hex) } else { Post::Ready(hex) };
                vec![shift_air(now, squadron, is_new, to)]
            }
            Self::Ships(flotilla) | Self::NewShips(flotilla) => {
                ports::kind(now, hex).ok_or_else(|| format!("{} has no port.", now.map.name(hex)))?;
                let to = if matches!(flotilla.berth, Berth::Spent(_)) { Berth::Spent(hex) } else { Berth::Ready(hex) };
                vec![shift_ships(now, flotilla, is_new, to)]
            }
            Self::Airbase(nation, from) => relocate(nation, from, hex, |at, nation| Edit::Airbase { at, nation }),
            Self::Beachhead(nation, from) => relocate(nation, from, hex, |at, nation| Edit::Beachhead { at, nation }),
        })
    }

    /// Offers to turn it over or to spend it.
    pub fn turn_over(&self, now: &Situation, slate: &mut Slate) {
        let edit = match *self {
            Self::Unit(id) => {
                turn_unit_over(now.unit(id), id, slate);
                return far_east::breakdown(now, id, slate);
            }
            Self::Air(squadron @ Squadron { post: Post::Ready(hex) | Post::Spent(hex), .. }) => {
                let spent = slate.switch("Spent", !squadron.post.is_ready());
                spent.map(|spent| {
                    shift_air(now, squadron, false, if spent { Post::Spent(hex) } else { Post::Ready(hex) })
                })
            }
            Self::Ships(flotilla @ Flotilla { berth: Berth::Ready(hex) | Berth::Spent(hex), .. }) => {
                let berth = |spent| if spent { Berth::Spent(hex) } else { Berth::Ready(hex) };
                slate
                    .switch("Spent", flotilla.berth == berth(true))
                    .map(|it| shift_ships(now, flotilla, false, berth(it)))
            }
            _ => None,
        };
        edit_all(slate, edit);
        if let Self::Ships(train @ Flotilla { ship: Ship::Train, .. }) = *self
            && let Some(port) = train.berth.hex()
            && let Some(docks) = slate.switch("Docked", train.berth == Berth::Docked(port))
        {
            slate.edit(shift_ships(now, train, false, if docks { Berth::Docked(port) } else { Berth::Ready(port) }));
        }
    }

    /// Offers the places off the map.
    pub fn put_away(&self, now: &Situation, slate: &mut Slate) {
        let (to_pool, for_good) = match *self {
            Self::Unit(unit) => {
                let to = |place| (now.unit(unit).place != place).then_some(Edit::Placed { unit, place });
                (to(Place::Pool), to(Place::Lost))
            }
            Self::Air(squadron) => {
                let to = |post| (squadron.post != post).then(|| shift_air(now, squadron, false, post));
                (to(Post::Pool), to(Post::Dormant))
            }
            Self::Ships(flotilla) => {
                let to = |berth| (flotilla.berth != berth).then(|| shift_ships(now, flotilla, false, berth));
                (to(Berth::Pool), to(Berth::Lost))
            }
            Self::NewUnit(ref unit) => (Some(Edit::Raised(unit.clone())), None),
            Self::NewAir(squadron) => (Some(shift_air(now, squadron, true, Post::Pool)), None),
            Self::NewShips(flotilla) => (Some(shift_ships(now, flotilla, true, Berth::Pool)), None),
            Self::Airbase(_, from) => (None, from.map(|at| Edit::Airbase { at, nation: None })),
            Self::Beachhead(_, from) => (None, from.map(|at| Edit::Beachhead { at, nation: None })),
        };
        let removal =
            if matches!(self, Self::Airbase(..) | Self::Beachhead(..)) { "Remove" } else { "Out of the game" };
        for (label, edit) in [("To the force pool", to_pool), (removal, for_good)] {
            let chosen = edit.filter(|_| slate.button(label));
            edit_all(slate, chosen);
        }
    }
}

fn turn_unit_over(counter: &Unit, unit: UnitId, slate: &mut Slate) {
    let (Place::Map(hex) | Place::Fortress(hex)) = counter.place else { return };
    let is_fortress = counter.hex().is_none();
    if counter.arm() == Arm::Garrison && slate.switch("Fortress side", is_fortress).is_some() {
        slate.edit(Edit::Placed { unit, place: if is_fortress { Place::Map(hex) } else { Place::Fortress(hex) } });
    }
    if is_fortress {
        return;
    }
    if let Some(reduced) = counter.back.and_then(|_| slate.switch("Reduced", counter.reduced)) {
        slate.edit(Edit::Flipped { unit, reduced });
    }
    if let Some(spent) = slate.switch("Spent", counter.spent) {
        slate.edit(Edit::Spent { unit, spent });
    }
}

/// A ground unit takes an enemy's empty hex.
fn occupy(now: &Situation, nation: Nation, hex: Hex, arrival: Edit) -> Result<Vec<Edit>, String> {
    let enemies = now.enemies(nation);
    if now.troops(hex).meets(enemies) {
        return Err(format!("Enemy units stand in {}. Move them first.", now.map.name(hex)));
    }
    let taken = now.is_held_by(enemies, hex).then(|| Edit::Control { nation, hexes: vec![hex] });
    Ok([arrival].into_iter().chain(taken).collect())
}

fn relocate(nation: Nation, from: Option<Hex>, to: Hex, edit: fn(Hex, Option<Nation>) -> Edit) -> Vec<Edit> {
    from.map(|from| edit(from, None)).into_iter().chain([edit(to, Some(nation))]).collect()
}

/// Lays out pieces to pick from, each with a caption, and what can be done with the one in hand.
pub fn offer(now: &Situation, pieces: Vec<(Held, String)>, hand: &mut Option<Held>, slate: &mut Slate) {
    let mut most = None;
    for (mut piece, caption) in pieces {
        let is_held = hand.as_ref().is_some_and(|held| held.is_of(&piece));
        most = if is_held { Some(piece.factors().copied()) } else { most };
        if slate.piece(piece.counter(now), caption, is_held) {
            *hand = (!is_held).then_some(piece);
            return;
        }
    }
    // An edit, or taking one back, may have moved it away.
    let Some((held, most)) = hand.as_mut().zip(most) else { return *hand = None };
    slate.row("");
    if let Some((factors, most)) = held.factors().zip(most) {
        *factors = most.min(*factors);
        if most > 1 {
            *factors = slate.number("Factors", *factors, 1..=most).unwrap_or(*factors);
        }
    }
    held.turn_over(now, slate);
    held.put_away(now, slate);
}

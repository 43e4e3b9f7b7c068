//! Supply paths that may cross only so much enemy land (12.35), or so much jungle (12.8).

use geography::{Hex, PerHex};

use super::{Entry, Game, Variant};
use crate::{Arm, Situation, Terrain, politics::limits::Passport};

pub const ENEMY_LAND: Entry = Entry {
    id: "enemy-land-blocks-supply",
    name: "Enemy land blocks supply",
    rule: "12.35",
    explanation: "A supply path may cross at most two empty enemy hexes that lie outside your zones of control.",
    ..Entry::USUAL
};

pub const JUNGLE: Entry = Entry {
    id: "jungle-supply",
    name: "Supply through jungle",
    rule: "12.8",
    explanation: "A supply path may enter at most three jungle hexes. The count starts again at a supplied HQ.",
    games: Game::PACIFIC_MAP,
    ..Entry::USUAL
};

const MOST_ENEMY_HEXES: u8 = 2;
const MOST_JUNGLE: u8 = 3;

/// What a stretch of a supply path over land has crossed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Toll {
    land: u8,
    jungle: u8,
}

impl Toll {
    /// The same with one more hex, if that is within the limits.
    fn with(self, now: &Situation, passport: &Passport, hex: Hex) -> Option<Self> {
        let is_hostile = now.plays(Variant::EnemyLandBlocksSupply)
            && now.is_held_by(passport.enemies, hex)
            && now.troops(hex).is_empty()
            && !now.is_in_zone_of(passport.friends, hex);
        let is_jungle = now.plays(Variant::JungleSupply) && now.map.site(hex).terrain == Terrain::Jungle;
        let (land, jungle) = (self.land + u8::from(is_hostile), self.jungle + u8::from(is_jungle));
        (land <= MOST_ENEMY_HEXES && jungle <= MOST_JUNGLE).then_some(Self { land, jungle })
    }

    /// 12.8: an HQ is a source for the jungle beyond it.
    fn relayed(self, now: &Situation, passport: &Passport, hex: Hex) -> Self {
        let has_hq =
            || now.troops(hex).meets(passport.friends) && now.units_in(hex).any(|(_, unit)| unit.arm() == Arm::Hq);
        if self.jungle > 0 && has_hq() { Self { jungle: 0, ..self } } else { self }
    }

    /// For a path that is traced from the unit: after it enters this hex, if it may.
    pub fn entering(self, now: &Situation, passport: &Passport, hex: Hex) -> Option<Self> {
        Some(self.with(now, passport, hex)?.relayed(now, passport, hex))
    }
}

/// For each hex, a bit for every count of enemy hexes and of jungle with which supply reaches it.
pub struct Tolls(PerHex<u16>);

impl Tolls {
    /// None unless one of these rules is played.
    pub fn new(now: &Situation) -> Option<Self> {
        apply(now).then(|| Self(PerHex::new(now.map.grid)))
    }

    /// Whether supply is there with nothing counted against it, as at a source or where it is landed.
    pub fn is_free(&self, hex: Hex) -> bool {
        self.0.get(hex) & 1 != 0
    }

    /// Carries supply over land from these hexes, and returns every hex that it reaches.
    pub fn spread(
        &mut self,
        now: &Situation,
        passport: &Passport,
        sources: Vec<Hex>,
        is_open: impl Fn(Hex) -> bool,
    ) -> Vec<Hex> {
        let mut frontier: std::collections::VecDeque<_> =
            sources.into_iter().map(|hex| (hex, Toll::default())).collect();
        let mut reached = Vec::new();
        while let Some((hex, toll)) = frontier.pop_front() {
            if !self.improves(hex, toll) {
                continue;
            }
            reached.push(hex);
            if let Some(toll) = toll.relayed(now, passport, hex).with(now, passport, hex).filter(|_| is_open(hex)) {
                frontier.extend(now.map.by_land(hex).map(|next| (next, toll)));
            }
        }
        reached
    }

    /// Notes a way into a hex, unless one as good is known. It stands for every worse one too.
    fn improves(&mut self, hex: Hex, Toll { land, jungle }: Toll) -> bool {
        let row = (0b1111_u16 << jungle) & 0b1111;
        let known = self.0.get(hex);
        let all = (land..=MOST_ENEMY_HEXES).fold(known, |all, land| all | row << (4 * land));
        self.0.set(hex, all);
        all != known
    }
}

pub fn apply(now: &Situation) -> bool {
    now.plays(Variant::EnemyLandBlocksSupply) || now.plays(Variant::JungleSupply)
}

//! The strategic air war (24, 25, 37.5).

mod bases;
mod combat;
mod damage;
mod flak;
mod random;
mod screen;
mod strikes;

use hexfront_war_in_europe::campaign::{
    bombing::{
        Base, Basing, Damage, Hit, Letter, Letter::*, Losses, Orders, Patrol, Route, State, Status, Strike, Targeting,
        Watch, Wing,
    },
    cycle::Stage,
};

use crate::support::*;

const BASE: &str = "D1410";
const FACTORY: &str = "D0610";
/// Resource centres. In 7/43 the escorts reach the first two, and not the third.
const MINE: &str = "D1010";
const OILFIELD: &str = "D0810";
const FAR_MINE: &str = "D3510";
const FLAK: &str = "German 0-1-0 flak unit";

/// In 7/43, with a base of so many bombers and escorts. A 5 hits a factory, and a 6 a resource centre.
fn war(bombers: u16, escorts: u16) -> Fixture {
    let mines = [(MINE, 1), (OILFIELD, 5), (FAR_MINE, 1)].into_iter();
    let fixture = Fixture::west().campaign(Form::West).date("1/7/43");
    mines.fold(fixture, |it, (at, count)| it.place(at, |place| place.resources = count)).base(BASE, bombers, escorts)
}

impl Fixture {
    fn bombing(self, change: impl FnOnce(&mut State)) -> Self {
        self.with(|position| change(&mut position.campaign.bombing))
    }

    fn base(self, at: &str, bombers: u16, escorts: u16) -> Self {
        let base = Base { hex: hex(at), bombers, escorts, status: Status::Open };
        self.hold(Allies, at).bombing(|state| state.bases.push(base))
    }

    fn interceptors(self, front: Front, points: u16) -> Self {
        self.bombing(|state| _ = state.interceptors.insert(front, points))
    }

    fn bomb_hit(self, at: &str, centre: u8, damage: Damage) -> Self {
        self.bombing(|state| state.hits.push(Hit { hex: hex(at), centre, damage }))
    }

    fn bombing_stage(self, side: Side, stage: Stage) -> Game {
        self.phase(side, Phase::Cycle(stage))
    }

    /// Announces these targets from the base.
    fn raid(self, targets: &str) -> Game {
        let mut game = self.bombing_stage(Allies, Stage::Targets);
        game.act(routes(targets));
        game
    }
}

impl Game {
    fn bombing(&self) -> State {
        self.now().campaign.bombing.clone()
    }

    fn may_lay(&self, orders: Orders) -> &'static str {
        self.play.check(&orders.into()).map_or_else(|refusal| refusal.rule, |()| ALLOWED)
    }

    /// Of the first raid: bombers, escorts and interceptors.
    fn raid_losses(&self) -> [u16; 3] {
        let Losses { bombers, escorts, interceptors } = self.bombing().raids[0].lost;
        [bombers, escorts, interceptors]
    }

    fn bomb_hits(&self) -> Vec<(u8, Damage)> {
        self.bombing().hits.iter().map(|hit| (hit.centre, hit.damage)).collect()
    }
}

fn routes(targets: &str) -> Action {
    let routes = hexes(targets).into_iter().map(|target| Route { base: hex(BASE), target }).collect();
    Targeting { routes, arrivals: Vec::new() }.into()
}

fn strikes(all: &[(Letter, u16, u16)]) -> Orders {
    let strikes = all.iter().map(|&(letter, bombers, escorts)| Strike { letter, bombers, escorts }).collect();
    Orders::Strikes { strikes, directs: false }
}

fn watch(letter: Letter, within: u16, beyond: u16) -> Watch {
    Watch { front: Front::West, base: hex(BASE), letter, patrol: Patrol { within, beyond } }
}

fn interception(watches: &[Watch]) -> Orders {
    Orders::Interception { watches: watches.into(), directs: false }
}

//! What the app draws, and the words that go with it. No rule is decided here.

mod board;
mod campaign;
pub mod counters;
mod desk;
mod front;
mod inspect;
mod ledger;
mod lesson;
mod log;
mod prompts;
mod sheets;
mod sight;
mod terms;
mod umpire;
mod view;

use std::sync::LazyLock;

use engine::{
    Refusal,
    screen::{
        Board, LogLine, Offer, Presenter, Sheet, SpaceId, View,
        words::{capitalised, count as counted},
    },
};

use self::desk::{Desk, Draft};
use crate::{Decision, Event, Hex, Position, Secret, WarInEurope};

/// The board's spaces, which are in the hexes' own order.
static HEXES: LazyLock<Vec<Hex>> = LazyLock::new(|| Hex::all().collect());

/// A hex that is off the map yields a space on its edge.
pub fn space(hex: Hex) -> SpaceId {
    SpaceId(HEXES.partition_point(|&other| other < hex).min(HEXES.len() - 1))
}

pub fn hex(space: SpaceId) -> Option<Hex> {
    HEXES.get(space.0).copied()
}

pub fn spaces(hexes: impl IntoIterator<Item = Hex>) -> Vec<SpaceId> {
    hexes.into_iter().map(space).collect()
}

impl Presenter for WarInEurope {
    type Draft = Draft;

    fn board(&self) -> Board {
        board::board(self)
    }

    fn view(&self, position: &Position) -> View {
        view::view(&self.situation(position))
    }

    fn offer(&self, position: &Position, decision: &Decision, draft: &Draft) -> Offer<Self> {
        let now = self.situation(position);
        let offer = Offer::new(&self.seat_of(position.controller(decision.side)).name, decision.side.livery());
        let mut desk = Desk { now: &now, decision, draft, offer };
        prompts::lay_out(&mut desk);
        desk.offer.prompt.explain_the_rest();
        desk.offer
    }

    fn stroked(&self, position: &Position, _: &Decision, draft: &Draft, spaces: &[SpaceId]) -> Option<Draft> {
        let hexes: Vec<_> = spaces.iter().copied().filter_map(hex).collect();
        prompts::stroked(&self.situation(position), draft, &hexes)
    }

    fn why_not(&self, position: &Position, decision: &Decision, draft: &Draft, space: SpaceId) -> Option<Refusal> {
        prompts::why_not(&self.situation(position), decision, draft, hex(space)?).err()
    }

    fn inspect(&self, position: &Position, space: SpaceId) -> Option<Sheet> {
        Some(inspect::hex(&self.situation(position), hex(space)?))
    }

    fn sheets(&self, position: &Position) -> Vec<Sheet> {
        sheets::all(&self.situation(position))
    }

    fn describe(&self, position: &Position, event: &Event) -> Option<LogLine> {
        log::describe(&self.situation(position), event)
    }

    fn name_secret(&self, position: &Position, secret: &Secret) -> Option<String> {
        let particulars = match secret {
            Secret::Air(commitment) => log::particulars(commitment),
            Secret::Bombing(orders) => campaign::bombing::particulars(&self.situation(position), orders),
        };
        Some(particulars.join("; ")).filter(|words| !words.is_empty())
    }
}

//! What the app draws, and the words that go with it. No rule is decided here.

mod board;
mod charts;
mod counters;
mod desk;
mod inspect;
mod ledger;
mod lesson;
mod log;
mod markers;
mod pacific;
mod politics;
mod prompts;
mod sailing;
mod sea;
mod sheets;
mod sight;
mod umpire;
mod variants;
mod view;
mod words;

use engine::{
    Refusal,
    screen::{Board, LogLine, Offer, Presenter, Sheet, SpaceId, View},
};
use geography::Hex;

use self::desk::{Desk, Draft};
use crate::{Decision, Event, Map, Position, ThirdReich};

impl Presenter for ThirdReich {
    type Draft = Draft;

    fn board(&self) -> Board {
        board::board(self)
    }

    fn view(&self, position: &Position) -> View {
        view::view(&self.situation(position))
    }

    fn offer(&self, position: &Position, decision: &Decision, draft: &Draft) -> Offer<Self> {
        let now = self.situation(position);
        let mut desk = Desk::new(&now, decision.nation, draft);
        prompts::lay_out(&mut desk, &decision.question);
        prompts::add_guidance(&mut desk, &decision.question);
        desk.offer
    }

    fn why_not(&self, position: &Position, decision: &Decision, draft: &Draft, space: SpaceId) -> Option<Refusal> {
        let now = self.situation(position);
        let mut desk = Desk::new(&now, decision.nation, draft);
        prompts::lay_out(&mut desk, &decision.question);
        prompts::why_not(&desk, &decision.question, self.map.hex_at(space)?).err()
    }

    fn inspect(&self, position: &Position, space: SpaceId) -> Option<Sheet> {
        Some(inspect::hex(&self.situation(position), self.map.hex_at(space)?))
    }

    fn sheets(&self, position: &Position) -> Vec<Sheet> {
        sheets::all(&self.situation(position))
    }

    fn describe(&self, position: &Position, event: &Event) -> Option<LogLine> {
        log::describe(&self.situation(position), event)
    }

    fn name_secret(&self, position: &Position, &chit: &Self::Secret) -> Option<String> {
        Some(words::chit(&self.situation(position), chit))
    }
}

impl Map {
    fn space(&self, hex: Hex) -> SpaceId {
        SpaceId(self.grid.index(hex).unwrap_or(0))
    }

    fn hex_at(&self, space: SpaceId) -> Option<Hex> {
        self.sites().get(space.0).map(|site| site.id)
    }
}

use hexfront_engine::{
    Answer, Refusal, Rules,
    screen::{Board, Livery, LogLine, Next, Offer, Point, Presenter, Role, Sheet, SpaceId, View, Weight},
    selfplay::SelfPlay,
};
use rand::{Rng, seq::IndexedRandom};

use super::{Action, Decision, Event, Flaw, Position, Toy};

const LIVERY: Livery = Livery { name: "Toyland", tag: "TOY", fill: "white", ink: "black" };

fn legal_actions(position: &Position, decision: Decision) -> Vec<Action> {
    use Action::*;
    match decision {
        Decision::Orders => {
            vec![March(1), March(3), Attack, Raid, if position.hidden.is_empty() { Hide } else { Reveal }, End]
        }
        Decision::Volley { .. } => vec![Fire],
        Decision::Pursuit => vec![Pursue, Halt],
    }
}

impl<const REVISION: u32> Toy<REVISION> {
    /// The chit that is hidden is always a 7.
    pub fn answer(action: Action) -> Answer<Self> {
        Answer { action, face_down: if action == Action::Hide { vec![7] } else { Vec::new() } }
    }
}

impl<const REVISION: u32> Presenter for Toy<REVISION> {
    /// Whether the second page of choices is open.
    type Draft = bool;

    fn board(&self) -> Board {
        let focus = [Point::default(); 2];
        Board {
            girth: None,
            title: "Toy".into(),
            maps: Vec::new(),
            outline: Vec::new(),
            spaces: Vec::new(),
            focus,
            specimens: Vec::new(),
        }
    }

    fn view(&self, position: &Position) -> View {
        View { headline: vec![format!("{position:?}")], ..View::default() }
    }

    fn offer(&self, position: &Position, decision: &Decision, &second_page: &bool) -> Offer<Self> {
        let mut offer = Offer::new(&self.decider(position, decision).name, LIVERY);
        if second_page && self.has(Flaw::EmptyOffer) {
            return offer;
        }
        let mut actions = legal_actions(position, *decision);
        if second_page && self.has(Flaw::RefusedOffer) {
            actions.push(Action::March(9));
        }
        for action in actions {
            offer.option(format!("{action:?}"), Role::Plain, Next::Answer(Self::answer(action)));
        }
        offer.option("More", Role::Toggle(second_page), Next::Draft(!second_page));
        offer
    }

    fn why_not(&self, _: &Position, _: &Decision, _: &bool, _: SpaceId) -> Option<Refusal> {
        None
    }

    fn inspect(&self, _: &Position, _: SpaceId) -> Option<Sheet> {
        None
    }

    fn sheets(&self, _: &Position) -> Vec<Sheet> {
        Vec::new()
    }

    fn describe(&self, position: &Position, event: &Event) -> Option<LogLine> {
        Some(match event {
            Event::Marched { miles } => LogLine::new(Weight::Detail, format!("From {} to {miles}", position.miles)),
            Event::Hit { faces, .. } => LogLine::new(Weight::News, "A volley").dice("Dice", faces, None),
            _ => LogLine::new(Weight::News, format!("{event:?}")),
        })
    }
}

impl<const REVISION: u32> SelfPlay for Toy<REVISION> {
    fn random_answer(
        &self,
        position: &Position,
        decision: &Decision,
        _temper: u32,
        rng: &mut impl Rng,
    ) -> Answer<Self> {
        Self::answer(*legal_actions(position, *decision).choose(rng).unwrap())
    }

    fn audit(&self, before: &Position, _: &[Event], after: &Position) -> Result<(), String> {
        if after.miles < before.miles { Err("miles were lost".into()) } else { Ok(()) }
    }

    fn feat(event: &Event) -> Option<&'static str> {
        matches!(event, Event::TurnBegan { .. }).then_some("turn")
    }
}

//! The prompts, tapped through as a player would.

mod battles;
mod deputy;
mod errands;
mod lesson;
mod movement;
mod tracks;
mod view;
mod wandering;

use std::rc::Rc;

use engine::{
    Play, Rules, Source,
    screen::{Choice, Mark as Marking, Next, Offer, Presenter, Prompt, Role},
};

use crate::support::*;

type Draft = <WarInEurope as Presenter>::Draft;

/// A player at the screen.
pub struct Hand {
    pub game: Game,
    draft: Draft,
    taps: usize,
}

impl From<Game> for Hand {
    fn from(game: Game) -> Self {
        Self { game, draft: Draft::default(), taps: 0 }
    }
}

impl Hand {
    /// A shipped scenario, whose dice roll themselves.
    fn at(scenario: &str, seed: u64) -> Self {
        let rules = Rc::new(Fixture::scenario(scenario).rules());
        let (play, events) = Play::start(rules.clone(), rules.opening(&[].into()), Source::Seeded(seed));
        Game { play, events }.into()
    }

    fn offer(&self) -> Offer<WarInEurope> {
        let play = &self.game.play;
        play.rules().offer(play.position(), play.decision().unwrap(), &self.draft)
    }

    pub fn prompt(&self) -> Prompt {
        self.offer().prompt
    }

    #[track_caller]
    fn follow(&mut self, next: Next<WarInEurope>) -> &mut Self {
        self.taps += 1;
        match next {
            Next::Draft(draft) => self.draft = draft,
            Next::Answer(answer) => (self.draft, _) = (Draft::default(), self.game.answer(answer)),
        }
        self
    }

    #[track_caller]
    fn choose(&mut self, what: &str, find: impl FnOnce(&Prompt) -> Option<Choice>) -> &mut Self {
        let offer = self.offer();
        let Some(choice) = find(&offer.prompt) else {
            let Prompt { text, options, warning, .. } = &offer.prompt;
            panic!("{what} is not offered at \"{text}\": {warning:?} {options:?}")
        };
        self.follow(offer.follow(choice).unwrap())
    }

    /// By the start of its label.
    #[track_caller]
    pub fn press(&mut self, label: &str) -> &mut Self {
        self.choose(label, |prompt| prompt.options.iter().find(|it| it.label.starts_with(label))?.choice)
    }

    #[track_caller]
    pub fn confirm(&mut self) -> &mut Self {
        self.choose("Confirm", |prompt| prompt.options.iter().find(|it| it.role == Role::Confirm)?.choice)
    }

    #[track_caller]
    pub fn tap(&mut self, at: &str) -> &mut Self {
        self.choose(at, |prompt| prompt.spaces.iter().find(|it| it.space == screen::space(hex(at)))?.choice)
    }

    #[track_caller]
    fn piece(&mut self, place: usize) -> &mut Self {
        self.choose("The counter", |prompt| prompt.pieces.get(place)?.choice)
    }

    #[track_caller]
    pub fn more(&mut self, label: &str) -> &mut Self {
        self.choose(label, |prompt| prompt.quantities.iter().find(|it| it.label.contains(label))?.more)
    }

    /// Returns whether the stroke meant anything.
    fn draw(&mut self, hexes: impl IntoIterator<Item = Hex>) -> bool {
        assert!(self.prompt().stroke.is_some());
        let play = &self.game.play;
        let draft =
            play.rules().stroked(play.position(), play.decision().unwrap(), &self.draft, &screen::spaces(hexes));
        draft.map(|draft| self.follow(Next::Draft(draft))).is_some()
    }

    #[track_caller]
    pub fn stroke(&mut self, over: &str) -> &mut Self {
        assert!(self.draw(hexes(over)));
        self
    }

    fn mark(&self, at: &str) -> Option<(Marking, String)> {
        self.prompt().spaces.into_iter().find(|it| it.space == screen::space(hex(at))).map(|it| (it.mark, it.label))
    }

    /// The rule that is given for a tap on a hex that is not marked.
    fn why_not(&self, at: Hex) -> Option<&'static str> {
        let play = &self.game.play;
        let refusal = play.rules().why_not(play.position(), play.decision().unwrap(), &self.draft, screen::space(at));
        refusal.map(|refusal| refusal.rule)
    }

    fn cautions(&self) -> Vec<&'static str> {
        self.prompt().cautions.iter().map(|caution| caution.rule).collect()
    }

    /// A unit's hex, by the unit's number.
    fn place(&self, number: u16) -> String {
        let unit = self.game.unit(number);
        unit.hex().map_or(format!("{:?}", unit.at), |hex| hex.to_string())
    }
}

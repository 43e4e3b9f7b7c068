//! Help, reasons and cautions.

mod cautions;
mod everywhere;
mod reasons;

use engine::screen::{Choice, Next, Presenter, Prompt, SpaceId};

use crate::support::*;

type Draft = <ThirdReich as Presenter>::Draft;

/// A game, and the order that is being tapped together.
struct Screen {
    game: Game,
    draft: Draft,
}

impl Screen {
    fn of(game: Game) -> Self {
        Self { game, draft: Draft::default() }
    }

    fn offer(&self) -> engine::screen::Offer<ThirdReich> {
        let play = &self.game.play;
        play.rules().offer(play.position(), play.decision().unwrap(), &self.draft)
    }

    fn prompt(&self) -> Prompt {
        self.offer().prompt
    }

    fn space(&self, number: &str) -> SpaceId {
        SpaceId(self.game.now().map.grid.index(hex(number)).unwrap())
    }

    #[track_caller]
    fn tap(&mut self, find: impl FnOnce(&Prompt) -> Option<Choice>) -> &mut Self {
        let offer = self.offer();
        let choice = find(&offer.prompt).unwrap();
        match offer.follow(choice).unwrap() {
            Next::Draft(draft) => self.draft = draft,
            Next::Answer(answer) => (_, self.draft) = (self.game.answer(answer), Draft::default()),
        }
        self
    }

    #[track_caller]
    fn hex(&mut self, number: &str) -> &mut Self {
        let space = self.space(number);
        self.tap(|prompt| prompt.spaces.iter().find(|marked| marked.space == space)?.choice)
    }

    /// The reason and its rule, or nothing.
    fn why_not(&self, number: &str) -> String {
        let play = &self.game.play;
        let refusal = play.rules().why_not(play.position(), play.decision().unwrap(), &self.draft, self.space(number));
        refusal.map(|refusal| refusal.to_string()).unwrap_or_default()
    }
}

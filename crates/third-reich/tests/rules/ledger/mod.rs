//! Battle boards, odds, plots and dice statistics.

mod board;
mod calculator;
mod chances;
mod statistics;
mod taps;

use engine::screen::{BattleSide, Choice, Next, Presenter, Prompt, Sheet};

use crate::support::*;

/// A game that is played through its prompts.
struct Screen {
    game: Game,
    draft: <ThirdReich as Presenter>::Draft,
}

impl Screen {
    /// Germany's turn to declare attacks.
    fn attacking(fixture: Fixture) -> Self {
        let mut game = fixture.impulse(Germany);
        game.skip_to("Attack");
        Self { game, draft: Default::default() }
    }

    fn prompt(&self) -> Prompt {
        let play = &self.game.play;
        play.rules().offer(play.position(), play.decision().unwrap(), &self.draft).prompt
    }

    fn card(&self) -> Sheet {
        self.prompt().card.unwrap()
    }

    #[track_caller]
    fn tap(&mut self, find: impl Fn(&Prompt) -> Option<Choice>) -> &mut Self {
        let play = &self.game.play;
        let offer = play.rules().offer(play.position(), play.decision().unwrap(), &self.draft);
        let choice = find(&offer.prompt).expect("that is not on offer");
        match offer.follow(choice).unwrap() {
            Next::Draft(draft) => self.draft = draft,
            Next::Answer(answer) => (_, self.draft) = (self.game.answer(answer), Default::default()),
        }
        self
    }

    #[track_caller]
    fn hex(&mut self, number: &str) -> &mut Self {
        let index = self.game.now().map.grid.index(hex(number));
        self.tap(|prompt| prompt.spaces.iter().find(|it| Some(it.space.0) == index)?.choice)
    }

    #[track_caller]
    fn button(&mut self, label: &str) -> &mut Self {
        self.tap(|prompt| prompt.options.iter().find(|it| it.label == label)?.choice)
    }
}

/// Such as `Swamp: +1 each (9.8) = 1 on 5+`.
fn sources(side: &BattleSide) -> Vec<String> {
    let rows = side.sources.iter().map(|source| {
        let rule = if source.rule.is_empty() { String::new() } else { format!(" ({})", source.rule) };
        let dice: Vec<_> = source.dice.iter().map(|(needs, count)| format!(" {count} on {needs}")).collect();
        format!("{}{rule} ={}", source.name, dice.join(","))
    });
    rows.collect()
}

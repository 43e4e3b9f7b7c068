//! Help, reasons and cautions.

mod cautions;
mod everywhere;
mod pacific;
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

    #[track_caller]
    fn press(&mut self, label: &str) -> &mut Self {
        let buttons = self.buttons();
        assert!(buttons.iter().any(|it| it == label), "no \"{label}\" among {buttons:?}");
        self.tap(|prompt| prompt.options.iter().find(|option| option.label == label)?.choice)
    }

    /// Those that can be pressed.
    fn buttons(&self) -> Vec<String> {
        self.prompt().options.into_iter().filter(|it| it.choice.is_some()).map(|it| it.label).collect()
    }

    /// The rule that bars a button.
    fn bar_to(&self, label: &str) -> &'static str {
        self.prompt().options.into_iter().find(|it| it.label == label).unwrap().refusal.unwrap().rule
    }

    fn figures(&self) -> Vec<String> {
        self.prompt().figures.iter().map(|it| format!("{}: {}", it.label, it.value)).collect()
    }

    /// The rows of the card.
    fn card(&self) -> Vec<String> {
        self.prompt().card.unwrap().sections.iter().flat_map(|it| &it.rows).map(|row| row.join(" | ")).collect()
    }

    fn cautions(&self) -> Vec<&'static str> {
        self.prompt().cautions.iter().map(|it| it.rule).collect()
    }

    /// The reason and its rule, or nothing.
    fn why_not(&self, number: &str) -> String {
        let play = &self.game.play;
        let refusal = play.rules().why_not(play.position(), play.decision().unwrap(), &self.draft, self.space(number));
        refusal.map(|refusal| refusal.to_string()).unwrap_or_default()
    }
}

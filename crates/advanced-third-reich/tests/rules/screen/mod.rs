//! The prompts, used as a finger would use them.

mod battles;
mod deputy;
mod lesson;
mod orders;
mod random;

use std::{collections::BTreeSet, rc::Rc};

use engine::{
    Play, Rules, Source,
    screen::{Choice, Next, Offer, Presenter, Prompt},
};
use hexfront_advanced_third_reich::screen::space;

use crate::support::*;

type Draft = <AdvancedThirdReich as Presenter>::Draft;

/// A game, and the order that is being tapped together.
struct Finger {
    game: Game,
    draft: Draft,
    /// The last answer that a tap gave.
    given: Option<Action>,
}

impl Finger {
    fn on(game: Game) -> Self {
        Self { game, draft: Draft::default(), given: None }
    }

    fn at(fixture: Fixture) -> Self {
        Self::on(fixture.start())
    }

    fn in_scenario(id: &str, options: &[&str], seed: u64) -> Self {
        let options: BTreeSet<_> = options.iter().map(|&it| it.to_owned()).collect();
        let mut rules = AdvancedThirdReich::load(&data::embedded(id)).unwrap();
        rules.seat(&options).unwrap();
        let position = rules.opening(&options);
        let (play, events) = Play::start(Rc::new(rules), position, Source::Seeded(seed));
        Self::on(Game { play, events })
    }

    fn offer(&self) -> Offer<AdvancedThirdReich> {
        let play = &self.game.play;
        play.rules().offer(play.position(), play.decision().unwrap(), &self.draft)
    }

    fn prompt(&self) -> Prompt {
        self.offer().prompt
    }

    #[track_caller]
    fn follow(&mut self, next: Next<AdvancedThirdReich>) -> &mut Self {
        match next {
            Next::Draft(draft) => self.draft = draft,
            Next::Answer(answer) => {
                (self.draft, self.given) = (Draft::default(), Some(answer.action.clone()));
                self.game.answer(answer);
            }
        }
        self
    }

    #[track_caller]
    fn choose(&mut self, find: impl FnOnce(&Prompt) -> Option<Choice>) -> &mut Self {
        let offer = self.offer();
        let Some(choice) = find(&offer.prompt) else { panic!("that cannot be tapped in {:#?}", offer.prompt) };
        self.follow(offer.follow(choice).unwrap())
    }

    /// A hex or a box.
    #[track_caller]
    fn tap(&mut self, name: &str) -> &mut Self {
        self.choose(|prompt| prompt.spaces.iter().find(|it| it.space == spot(name))?.choice)
    }

    /// The button whose label starts so.
    #[track_caller]
    fn press(&mut self, label: &str) -> &mut Self {
        self.choose(|prompt| prompt.options.iter().find(|it| it.label.starts_with(label))?.choice)
    }

    /// The first counter in the bar that has these words in its label or its caption.
    #[track_caller]
    fn piece(&mut self, words: &str) -> &mut Self {
        self.choose(|all| {
            all.pieces.iter().find(|it| it.counter.label.contains(words) || it.caption.contains(words))?.choice
        })
    }

    #[track_caller]
    fn more(&mut self, words: &str) -> &mut Self {
        self.choose(|prompt| prompt.quantities.iter().find(|it| it.label.contains(words))?.more)
    }

    #[track_caller]
    fn all_of(&mut self, words: &str) -> &mut Self {
        self.choose(|prompt| prompt.quantities.iter().find(|it| it.label.contains(words))?.tally.as_ref()?.all)
    }

    #[track_caller]
    fn gave(&mut self, deed: impl Deed) -> &mut Self {
        assert_eq!(self.given, Some(deed.answer().action));
        self
    }

    fn label(&self, name: &str) -> Option<String> {
        self.prompt().spaces.into_iter().find(|it| it.space == spot(name)).map(|it| it.label)
    }

    #[track_caller]
    fn figure(&self, label: &str) -> String {
        self.prompt().figures.into_iter().find(|it| it.label == label).unwrap().value
    }

    fn cautions(&self) -> Vec<&'static str> {
        self.prompt().cautions.iter().map(|it| it.rule).collect()
    }

    fn why_not(&self, name: &str) -> Option<&'static str> {
        let play = &self.game.play;
        play.rules().why_not(play.position(), play.decision()?, &self.draft, spot(name)).map(|it| it.rule)
    }
}

fn spot(name: &str) -> engine::screen::SpaceId {
    space(MAP.locate(place(name)).unwrap())
}

/// Germany has an offensive everywhere, and is at war with Poland.
fn poland(phase: Phase) -> Fixture {
    Fixture::at(phase).minor(Poland, Status::Associated(Britain)).offensive(Germany)
}

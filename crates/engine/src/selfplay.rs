//! Seeded play by chance or by the computer, to find panics, dead ends and broken invariants.

use std::collections::BTreeMap;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{
    Answer, Game, Rules,
    computer::{Intent, Level, Strategist},
    save::Parts,
    screen::{Choice, Next},
};

/// A turn that takes more answers than this is going round in circles.
const MAX_ACTIONS_PER_TURN: u32 = 20_000;
const MAX_TAPS: u32 = 6;
const NOBODY_IS_ASKED: &str = "the game is not over, yet nobody is asked";

/// What a game adds so that it can play itself.
pub trait SelfPlay: Strategist {
    /// A legal answer, biased toward ones that make things happen. The `temper` comes from the seed and lasts the game, so
    /// that games can differ in kind.
    fn random_answer(
        &self,
        position: &Self::Position,
        decision: &Self::Decision,
        temper: u32,
        rng: &mut impl Rng,
    ) -> Answer<Self>;
    /// [`Self::random_answer`] from the same draws, for a game that can leave the judging of it to play.
    fn random_attempt(
        &self,
        position: &Self::Position,
        decision: &Self::Decision,
        temper: u32,
        rng: &mut impl Rng,
    ) -> Attempt<Self> {
        Attempt::Legal(self.random_answer(position, decision, temper, rng))
    }

    /// Checks what must hold between any two answers, given the position before and the events since.
    fn audit(&self, before: &Self::Position, events: &[Self::Event], after: &Self::Position) -> Result<(), String>;
    /// It is asked after every answer, so a game may have a quicker way to it.
    fn turns_played(&self, position: &Self::Position) -> u32 {
        self.standing(position).turns_played
    }

    /// A name under which to count an event, to show what random games really contain.
    fn feat(event: &Self::Event) -> Option<&'static str>;
}

/// A random player's answer.
pub enum Attempt<R: Rules> {
    /// A refusal is a fault.
    Legal(Answer<R>),
    /// If it is refused, the default answer is given.
    Wish(Answer<R>),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Plan {
    /// Stop once this many turns are over.
    pub turns: Option<u32>,
    /// Also try the screen's choices, undo and saves as play goes on. Many times slower.
    pub thorough: bool,
}

/// The level of the computer that plays each side. Without one, a side plays at random.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sides {
    pub axis: Option<Level>,
    pub allies: Option<Level>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("after action {action}: {fault}")]
pub struct Fault {
    pub action: u32,
    pub fault: String,
}

/// How often each feat occurred.
pub type Tally = BTreeMap<&'static str, u32>;

/// Plays at random. After a fault the game is left where it was found, to be saved and opened.
pub fn play_out<R: SelfPlay>(game: &mut Game<R>, plan: Plan) -> Result<Tally, Fault> {
    play_match(game, plan, Sides::default())
}

pub fn play_match<R: SelfPlay>(game: &mut Game<R>, plan: Plan, sides: Sides) -> Result<Tally, Fault> {
    let mut rng = ChaCha8Rng::seed_from_u64(!game.setup.seed);
    let mut intent = None;
    let mut tally = Tally::new();
    let (mut turn, mut turn_began) = (None, game.play.actions);
    let mut before = game.play.position.clone();
    loop {
        for feat in game.last_events().iter().filter_map(R::feat) {
            *tally.entry(feat).or_default() += 1;
        }
        let action = game.play.actions;
        let fault = |fault: String| Fault { action, fault };
        let (rules, position) = (game.play.rules(), game.play.position());
        let played = rules.turns_played(position);
        let is_over = game.play.decision().is_none() && rules.standing(position).verdict.is_some();
        if is_over || plan.turns.is_some_and(|turns| played >= turns) {
            if plan.thorough {
                game.verify().map_err(|error| fault(format!("its own history does not verify: {error}")))?;
            }
            return Ok(tally);
        }
        if turn.replace(played) != Some(played) {
            turn_began = action;
        }
        if action - turn_began >= MAX_ACTIONS_PER_TURN {
            return Err(fault("the turn never ends".into()));
        }
        let side = game.play.decision().map(|decision| rules.side(rules.decider(position, decision)));
        match if side == Some("axis") { sides.axis } else { sides.allies } {
            Some(level) => computer_step(game, level, &mut intent),
            None => random_step(game, &before, plan, &mut rng),
        }
        .and_then(|()| game.play.rules.audit(&before, game.last_events(), &game.play.position))
        .map_err(fault)?;
        if plan.thorough && rng.random_ratio(1, 40) {
            reopen(game, &before).map_err(fault)?;
        }
        game.last_events().iter().for_each(|event| R::apply(&mut before, event));
    }
}

fn computer_step<R: SelfPlay>(game: &mut Game<R>, level: Level, intent: &mut Option<Intent<R>>) -> Result<(), String> {
    if intent.as_mut().and_then(|intent| game.follow(intent)).is_some() {
        return Ok(());
    }
    let fresh = intent.insert(game.think(level).ok_or(NOBODY_IS_ASKED)?);
    game.follow(fresh).map(drop).ok_or_else(|| "the default answer was refused".into())
}

fn random_step<R: SelfPlay>(
    game: &mut Game<R>,
    before: &R::Position,
    plan: Plan,
    rng: &mut ChaCha8Rng,
) -> Result<(), String> {
    let (rules, temper) = (game.play.rules(), game.setup.seed as u32);
    let decision = game.play.decision().ok_or(NOBODY_IS_ASKED)?;
    let tapped = if plan.thorough { tap_around(game, decision, rng)? } else { None };
    let tapped = tapped.filter(|_| rng.random_ratio(1, 4)).map(Attempt::Legal);
    let answer = match tapped.unwrap_or_else(|| rules.random_attempt(before, decision, temper, rng)) {
        Attempt::Legal(answer) => answer,
        Attempt::Wish(wish) => match game.answer(wish) {
            Ok(()) => return Ok(()),
            Err(_) => game.play.rules.default_answer(before, game.play.decision().ok_or(NOBODY_IS_ASKED)?),
        },
    };
    let action = answer.action.clone();
    game.answer(answer).map_err(|refusal| format!("{action:?} was refused: {refusal}"))
}

/// Taps through the screen's choices, checking that the rules accept every answer on offer.
fn tap_around<R: SelfPlay>(
    game: &Game<R>,
    decision: &R::Decision,
    rng: &mut ChaCha8Rng,
) -> Result<Option<Answer<R>>, String> {
    let (rules, position) = (game.play.rules(), game.play.position());
    let accepts = |answer: &Answer<R>| {
        let verdict = game.play.check(answer);
        verdict.map_err(|refusal| format!("{:?} is offered for {decision:?}, but refused: {refusal}", answer.action))
    };
    accepts(&rules.default_answer(position, decision))?;
    let mut draft = R::Draft::default();
    for _ in 0..MAX_TAPS {
        let offer = rules.offer(position, decision, &draft);
        for next in offer.nexts() {
            if let Next::Answer(answer) = next {
                accepts(answer)?;
            }
        }
        let choices = u32::try_from(offer.nexts().len()).unwrap_or(u32::MAX);
        if choices == 0 {
            return Err(format!("{decision:?} offers nothing to choose"));
        }
        match offer.follow(Choice(rng.random_range(0..choices) as usize)) {
            Some(Next::Draft(next)) => draft = next,
            Some(Next::Answer(answer)) => return Ok(Some(answer)),
            None => break,
        }
    }
    Ok(None)
}

/// Checks that a save opens to the same table, and that undo there returns to the position before.
fn reopen<R: SelfPlay>(game: &Game<R>, before: &R::Position) -> Result<(), String> {
    let opened = Parts::from_file(game.export().as_bytes()).and_then(Game::<R>::open);
    let mut copy = opened.map_err(|error| format!("its own save does not open: {error}"))?;
    let table = |game: &Game<R>| {
        let (rules, position) = (game.play.rules(), game.play.position());
        let prompt = game.play.decision().map(|decision| rules.offer(position, decision, &R::Draft::default()).prompt);
        (position.clone(), prompt, rules.view(position), rules.sheets(position), game.report(), game.can_undo())
    };
    if table(&copy) != table(game) {
        return Err("its save opens to a different table".into());
    }
    if copy.can_undo() {
        copy.undo().map_err(|error| format!("undo fails: {error}"))?;
        if copy.play.position != *before {
            return Err("undo leads to a different position".into());
        }
    }
    Ok(())
}

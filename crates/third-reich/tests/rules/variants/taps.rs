//! Plays the optional rules through their prompts, as a player would.

use engine::screen::{Next, Presenter};

pub(super) use super::{offer, press, prompted};
use crate::support::*;

pub fn has_button(game: &Game, label: &str) -> bool {
    game.play.decision().is_some() && super::buttons(game).iter().any(|button| button.starts_with(label))
}

#[track_caller]
pub fn tap<'a>(game: &'a mut Game, number: &str) -> &'a mut Game {
    let (offer, space) = (offer(game), game.now().map.grid.index(hex(number)).unwrap());
    let choice = offer.prompt.spaces.iter().find(|it| it.space.0 == space).and_then(|it| it.choice);
    let Some(Next::Answer(answer)) = choice.and_then(|it| offer.follow(it)) else { panic!("{number} gives no order") };
    game.answer(answer)
}

pub fn dice(game: &Game) -> usize {
    game.play.chance().map_or(0, |chance| chance.count as usize)
}

/// Throws the batch that is waiting, every die alike.
#[track_caller]
pub fn throw(game: &mut Game, face: u8) -> &mut Game {
    let faces = vec![face; dice(game)];
    game.roll(&faces)
}

/// Whether the log has such words for an event of an optional rule.
pub fn is_logged(game: &Game, words: &str) -> bool {
    super::logged(game).iter().any(|line| line.contains(words))
}

pub fn base(game: &Game, nation: Nation) -> i32 {
    game.now().power(nation).economy.unwrap().base
}

/// A figure on one of the sheets, by the first cell of its row.
pub fn sheet_row(game: &Game, title: &str, first: &str) -> Option<String> {
    let sheet = game.play.rules().sheets(game.play.position()).into_iter().find(|sheet| sheet.title == title)?;
    sheet.sections.iter().flat_map(|section| &section.rows).find(|row| row[0] == first)?.last().cloned()
}

use engine::{
    Refusal, Seat, Verdict,
    save::{Checking, Piecemeal, SaveError, Verified},
    screen::{Board, Choice, LogLine, Prompt, Sheet, SpaceId, Throw, View},
};

use crate::{Counselling, Mailing, Recalling, Reckoning, Sealing, Seeing, Teaching, Umpiring};

/// Any game in play, as the app sees it.
pub trait Table: Counselling + Mailing + Recalling + Reckoning + Sealing + Seeing + Teaching + Umpiring {
    fn summary(&self) -> Summary;
    fn seats(&self) -> Vec<Seat>;
    fn board(&self) -> Board;
    fn view(&self) -> View;

    /// The decision at hand, with the order assembled so far. Absent while dice, a distant seat, the computer or the answer to a
    /// proposal are awaited, and once the game is over.
    fn prompt(&self) -> Option<Prompt>;
    /// Makes one of the prompt's choices. Returns whether that completed an action, which changes the view and
    /// the save; otherwise only the prompt has changed.
    fn choose(&mut self, choice: Choice) -> Result<bool, Refusal>;
    /// Draws the prompt's stroke over these spaces. Returns whether that came to anything, which changes only the prompt.
    fn stroke(&mut self, spaces: &[SpaceId]) -> bool;
    /// Why a space that the prompt does not offer cannot be chosen, where there is something to say.
    fn why_not(&self, space: SpaceId) -> Option<Refusal>;
    /// Whether the prompt is secret and belongs to another seat than the one that answered last.
    fn needs_curtain(&self) -> bool;
    /// The real dice that play is waiting for.
    fn awaited_throw(&self) -> Option<Throw>;
    /// Gives their faces, or with `None` has them rolled.
    fn throw(&mut self, faces: Option<&[u8]>) -> Result<(), Refusal>;

    fn inspect(&self, space: SpaceId) -> Option<Sheet>;
    fn sheets(&self) -> Vec<Sheet>;
    /// What the latest action has brought beyond the order itself: dice, losses, a chit drawn, a new turn.
    fn report(&self) -> Vec<LogLine>;

    /// The part of the save that changes with every action.
    fn head(&self) -> String;
    /// Writes one more piece of the head, and returns all of it after the last.
    fn head_by_pieces(&self, written: &mut Piecemeal) -> Option<String>;
    /// The rest of the save. While a table is open, blocks are only ever added.
    fn blocks(&self) -> &[String];
    /// The blocks without which the game cannot be opened.
    fn vital_blocks(&self) -> [usize; 2];
    /// Whether the blocks are all there and unchanged.
    fn is_whole(&self) -> bool;
    /// Takes lost blocks back from any copy that has them. Returns whether the game is now whole.
    fn mend(&mut self, donor: &[String]) -> bool;
    /// The whole save, as one file.
    fn export(&self) -> String;
    /// Plays the whole history through the rules again.
    fn check(&self) -> Result<Checking<'_, Verified>, SaveError>;

    fn verify(&self) -> Result<Verified, SaveError> {
        self.check()?.finish()
    }
    /// A fingerprint of the position.
    fn digest(&self) -> String;
}

/// A game's line in a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The same in every copy of this game.
    pub id: u64,
    pub game: &'static str,
    pub scenario: String,
    pub turn: String,
    pub actions: u32,
    /// The seat that must decide.
    pub waiting_for: Option<Seat>,
    /// That seat is played by mail.
    pub is_away: bool,
    /// That seat is the computer's.
    pub is_the_computers: bool,
    /// What it must decide is whether to accept a proposal.
    pub has_proposal: bool,
    pub verdict: Option<Verdict>,
    /// A corrected rule has made the game take up an unfinished procedure again.
    pub taken_up_again: bool,
    pub real_dice: bool,
    /// A copy to try things out on, which is never saved.
    pub sandbox: bool,
}

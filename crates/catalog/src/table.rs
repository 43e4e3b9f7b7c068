use engine::{
    Refusal, Verdict,
    save::{SaveError, Verified},
    screen::{Board, Choice, LogLine, Prompt, Sheet, SpaceId, View},
};

/// Any game in play, as the app sees it.
pub trait Table {
    fn summary(&self) -> Summary;
    fn board(&self) -> Board;
    fn view(&self) -> View;

    /// The decision at hand, with the order assembled so far. Absent once the game is over.
    fn prompt(&self) -> Option<Prompt>;
    /// Makes one of the prompt's choices. Returns whether that completed an action, which changes the view and
    /// the save; otherwise only the prompt has changed.
    fn choose(&mut self, choice: Choice) -> Result<bool, Refusal>;
    /// Why a space that the prompt does not offer cannot be chosen, where there is something to say.
    fn why_not(&self, space: SpaceId) -> Option<Refusal>;
    /// Whether the prompt is secret and belongs to another seat than the one that answered last.
    fn needs_curtain(&self) -> bool;
    fn can_undo(&self) -> bool;
    fn undo(&mut self) -> Result<(), SaveError>;

    fn inspect(&self, space: SpaceId) -> Option<Sheet>;
    fn sheets(&self) -> Vec<Sheet>;
    /// What the latest action has brought beyond the order itself: dice, losses, a chit drawn, a new turn.
    fn report(&self) -> Vec<LogLine>;
    /// Only the last page changes. It may begin in the middle of an impulse.
    fn log_pages(&self) -> usize;
    fn log(&self, page: usize) -> Result<Vec<LogLine>, SaveError>;

    /// The part of the save that changes with every action.
    fn head(&self) -> String;
    /// The rest of the save. While a table is open, blocks are only ever added.
    fn blocks(&self) -> &[String];
    /// The whole save, as one file.
    fn export(&self) -> String;
    /// Plays the whole history through the rules again.
    fn verify(&self) -> Result<Verified, SaveError>;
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
    /// The name of the seat that must decide.
    pub waiting_for: Option<String>,
    pub verdict: Option<Verdict>,
    /// A corrected rule has made the game take up an unfinished procedure again.
    pub taken_up_again: bool,
}

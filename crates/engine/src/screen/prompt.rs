use super::{Arrow, Counter, Livery, Sheet, SpaceId};
use crate::Refusal;

/// Names one of the choices in a prompt. It is good only until the next choice is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice(pub(crate) usize);

/// Who must decide what, and everything that they may tap next.
#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    /// The name of the seat.
    pub seat: String,
    /// The nation that the seat decides for.
    pub nation: Livery,
    pub title: String,
    /// What to do now, in a sentence or two.
    pub text: String,
    pub rule: &'static str,
    /// The other seats must not watch this choice.
    pub secret: bool,
    /// What stands in the way of finishing.
    pub warning: Option<Refusal>,
    pub spaces: Vec<SpaceChoice>,
    /// What the order in the making would add to the map.
    pub arrows: Vec<Arrow>,
    pub pieces: Vec<PieceChoice>,
    pub quantities: Vec<Quantity>,
    pub options: Vec<OptionChoice>,
    /// Odds, costs and the like.
    pub figures: Vec<Figure>,
    /// What the decision turns on, laid open beside the map for as long as it is asked.
    pub card: Option<Sheet>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpaceChoice {
    pub space: SpaceId,
    pub mark: Mark,
    /// A few characters to print in the space, such as a cost. Often empty.
    pub label: String,
    /// Absent if the space is only pointed out.
    pub choice: Option<Choice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Holds pieces that may act.
    Source,
    /// Holds the pieces that are selected.
    Selected,
    /// The selection may go here.
    Destination,
    /// May be attacked.
    Target,
    /// Is being attacked.
    Engaged,
}

/// A counter shown in the bar.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PieceChoice {
    pub counter: Counter,
    /// A word or two under it, such as its hex or its cost.
    pub caption: String,
    pub chosen: bool,
    pub choice: Option<Choice>,
}

/// A number that is stepped up and down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quantity {
    /// The piece that is being divided, if any.
    pub counter: Option<Counter>,
    pub label: String,
    pub value: u32,
    pub less: Option<Choice>,
    pub more: Option<Choice>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OptionChoice {
    pub label: String,
    pub role: Role,
    /// Absent if the option is shown but cannot be taken now.
    pub choice: Option<Choice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Gives the order that has been assembled.
    Confirm,
    /// Ends the step.
    Finish,
    /// Drops the order that is being assembled.
    Cancel,
    Plain,
    /// Switches something on or off; holds whether it is on.
    Toggle(bool),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub label: String,
    pub value: String,
}

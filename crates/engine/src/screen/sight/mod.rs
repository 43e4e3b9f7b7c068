//! What the map can show of a position beyond its pieces.

mod motion;

pub use motion::*;

use super::{Livery, Presenter, SpaceId, View};

pub trait Sight: Presenter {
    /// The names of the overlays, a word or two each.
    const LENSES: &'static [&'static str];

    /// `lens` is a place in [`Self::LENSES`].
    fn overlay(&self, position: &Self::Position, lens: usize, viewpoint: Viewpoint) -> Overlay;
    /// The countries, seas and the like that can be looked up by name.
    fn gazetteer(&self) -> Vec<NamedArea>;
    /// The view, with a headline that may name what is being asked where the position alone does not tell.
    fn view_during(&self, position: &Self::Position, _decision: Option<&Self::Decision>) -> View {
        self.view(position)
    }
}

/// What the player is looking at. Pieces in the space count for more than the nation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewpoint {
    /// The name on a livery.
    pub nation: Option<&'static str>,
    pub space: Option<SpaceId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overlay {
    /// The lowest comes first.
    pub shades: Vec<Shade>,
    /// A way across the map, with its meaning.
    pub line: Option<(String, Vec<SpaceId>)>,
    /// The nation that it is drawn for, unless it is the same for all.
    pub nation: Option<Livery>,
    /// Those that it could be drawn for.
    pub nations: Vec<Livery>,
    /// A sentence for the legend.
    pub note: String,
}

/// Spaces that have something in common, and a line of the legend.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shade {
    pub meaning: String,
    pub colour: &'static str,
    pub pattern: Pattern,
    pub spaces: Vec<SpaceId>,
}

/// What tells shades apart besides their colour. Each also has an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pattern {
    Rising,
    Falling,
    Dots,
    Level,
    Upright,
    Crossed,
    /// A heavy edge around a plain tint.
    Solid,
    /// A dashed edge around nothing.
    Dashed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedArea {
    pub name: String,
    /// Such as `Country`.
    pub kind: &'static str,
    pub spaces: Vec<SpaceId>,
}

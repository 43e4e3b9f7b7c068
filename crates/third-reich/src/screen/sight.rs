//! What the map can show of a position beyond its pieces.

use engine::screen::Sight;

use crate::ThirdReich;

impl Sight for ThirdReich {}

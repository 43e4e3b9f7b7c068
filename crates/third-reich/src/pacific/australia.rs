//! Invaders in the Australian boxes (13.81).

use geography::Hex;

use crate::{Nations, Situation};

/// Whether a side has a beachhead in such a box, through which it can bring in more.
pub fn is_foothold(now: &Situation, friends: Nations, hex: Hex) -> bool {
    now.map.is_australian_box(hex) && now.beachheads.get(&hex).is_some_and(|&owner| friends.contains(owner))
}

/// Whether it has troops in one, which keep its markers there.
pub fn is_invaded_by(now: &Situation, friends: Nations, hex: Hex) -> bool {
    now.map.is_australian_box(hex) && now.troops(hex).meets(friends)
}

//! Declarations of war, and who is drawn in (5).

//! The umpire's edits, and corrections to the data.

//! Odds, plots and dice statistics.

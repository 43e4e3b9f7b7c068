//! German and Soviet production (26 to 32).

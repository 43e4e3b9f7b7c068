//! The rules of single nations (37.0, 42.0 to 48.0), and of the war in the east.

pub mod association;
pub mod east;
pub mod france_1940;
pub mod limits;
pub mod neutrals;
pub mod surrender;
pub mod vichy;

//! Income, growth, building and repair.

mod building;
mod income;
mod repair;

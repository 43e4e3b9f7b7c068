//! The engine's promises, tried on a toy game through the public interface.
#![cfg(test)]

mod bad_files;
mod history;
mod play;
mod revisions;
mod saves;
mod selfplay;
mod support;
mod toy;
mod undo;
mod verify;

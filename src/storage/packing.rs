//! A long campaign's head takes more than a frame to compress, so that is done a slice at a time.

use std::time::Duration;

use engine::save::{Compression, compress};
use leptos::prelude::set_timeout;

/// In bytes. A head of one slice is packed at once.
const SLICE: usize = 128 << 10;

/// A save's head, and the same as [`engine::save::expand`] reads it.
pub struct Head {
    pub(super) text: String,
    pub(super) packed: String,
}

impl Head {
    pub fn at_once(text: String) -> Self {
        Self { packed: compress(&text), text }
    }

    pub fn between_frames(text: String, then: impl FnOnce(Self) + 'static) {
        match text.len() {
            ..=SLICE => then(Self::at_once(text)),
            _ => pack_from(0, text, Compression::default(), Box::new(then)),
        }
    }
}

fn pack_from(slice: usize, text: String, mut compression: Compression, then: Box<dyn FnOnce(Head)>) {
    let step = move || match text.as_bytes().chunks(SLICE).nth(slice) {
        Some(bytes) => {
            compression.add(bytes);
            pack_from(slice + 1, text, compression, then);
        }
        None => then(Head { text, packed: compression.finish() }),
    };
    set_timeout(step, Duration::ZERO);
}

//! A long campaign's head takes more than a frame to compress, so that is done a slice at a time.

use std::time::Duration;

use base64::{Engine, prelude::BASE64_STANDARD};
use leptos::prelude::set_timeout;
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params};

/// In bytes. A head of one slice is packed at once.
const SLICE: usize = 192 << 10;

/// A save's head, and the same as [`engine::save::expand`] reads it.
pub struct Head {
    pub(super) text: String,
    pub(super) packed: String,
}

struct Packing {
    text: String,
    done: usize,
    compressor: Box<CompressorOxide>,
    deflated: Vec<u8>,
}

impl Head {
    pub fn at_once(text: String) -> Self {
        Self { packed: engine::save::compress(&text), text }
    }

    pub fn between_frames(text: String, then: impl FnOnce(Self) + 'static) {
        const LEVEL: i32 = 2;
        const WINDOW_BITS: i32 = 15;
        if text.len() <= SLICE {
            return then(Self::at_once(text));
        }
        let compressor = Box::new(CompressorOxide::new(create_comp_flags_from_zip_params(LEVEL, WINDOW_BITS, 0)));
        Packing { text, done: 0, compressor, deflated: Vec::new() }.go_on(Box::new(then));
    }
}

impl Packing {
    fn go_on(mut self, then: Box<dyn FnOnce(Head)>) {
        let step = move || {
            if self.done == self.text.len() {
                return then(Head { text: self.text, packed: BASE64_STANDARD.encode(self.deflated) });
            }
            let end = self.text.len().min(self.done + SLICE);
            let flush = if end == self.text.len() { TDEFLFlush::Finish } else { TDEFLFlush::None };
            // It takes all of its input, as long as its output is accepted.
            compress_to_output(&mut self.compressor, &self.text.as_bytes()[self.done..end], flush, |bytes| {
                self.deflated.extend_from_slice(bytes);
                true
            });
            self.done = end;
            self.go_on(then);
        };
        set_timeout(step, Duration::ZERO);
    }
}

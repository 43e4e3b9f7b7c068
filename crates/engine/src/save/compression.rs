use base64::{Engine, prelude::BASE64_STANDARD};
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params};

use super::block::LEVEL;

const WINDOW_BITS: i32 = 15;

/// [`super::compress`], for a text that takes too long to do at a stretch.
pub struct Compression {
    compressor: Box<CompressorOxide>,
    deflated: Vec<u8>,
}

impl Default for Compression {
    fn default() -> Self {
        let flags = create_comp_flags_from_zip_params(LEVEL.into(), WINDOW_BITS, 0);
        Self { compressor: Box::new(CompressorOxide::new(flags)), deflated: Vec::new() }
    }
}

impl Compression {
    pub fn add(&mut self, slice: &[u8]) {
        self.deflate(slice, TDEFLFlush::None);
    }

    pub fn finish(mut self) -> String {
        self.deflate(&[], TDEFLFlush::Finish);
        BASE64_STANDARD.encode(self.deflated)
    }

    fn deflate(&mut self, slice: &[u8], flush: TDEFLFlush) {
        // It takes all of its input, as long as its output is accepted.
        compress_to_output(&mut self.compressor, slice, flush, |bytes| {
            self.deflated.extend_from_slice(bytes);
            true
        });
    }
}

//! What moves the influence markers (16.2).

//! Rights in a minor's land (16.3).

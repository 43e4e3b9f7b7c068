pub fn hex(now: &crate::Situation, hex: crate::Hex) -> engine::screen::Sheet {
    engine::screen::Sheet { title: now.map.name(hex), sections: Vec::new() }
}

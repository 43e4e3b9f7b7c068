pub fn all(_: &crate::Situation) -> Vec<engine::screen::Sheet> {
    Vec::new()
}

pub fn describe(_: &crate::Situation, _: &crate::Event) -> Option<engine::screen::LogLine> {
    None
}

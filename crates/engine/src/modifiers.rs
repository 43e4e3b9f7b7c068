/// What is added to a roll or a figure, each with its reason.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Modifiers(pub Vec<(i32, &'static str)>);

impl Modifiers {
    #[must_use]
    pub fn when(mut self, holds: bool, value: i32, reason: &'static str) -> Self {
        self.0.extend((holds && value != 0).then_some((value, reason)));
        self
    }

    pub fn total(&self) -> i32 {
        self.0.iter().map(|(value, _)| value).sum()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Draft;

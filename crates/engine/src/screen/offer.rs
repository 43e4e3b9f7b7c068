use super::{
    Choice, Counter, Figure, Livery, Mark, OptionChoice, PieceChoice, Presenter, Prompt, Quantity, Role, SpaceChoice,
    SpaceId,
};
use crate::Answer;

/// Where a choice leads.
pub enum Next<R: Presenter> {
    Draft(R::Draft),
    Answer(Answer<R>),
}

/// A prompt, with what each of its choices leads to.
pub struct Offer<R: Presenter> {
    pub prompt: Prompt,
    nexts: Vec<Next<R>>,
}

impl<R: Presenter> Offer<R> {
    pub fn new(seat: &str, nation: Livery) -> Self {
        let prompt = Prompt {
            seat: seat.to_owned(),
            nation,
            title: String::new(),
            text: String::new(),
            rule: "",
            secret: false,
            warning: None,
            spaces: Vec::new(),
            arrows: Vec::new(),
            pieces: Vec::new(),
            quantities: Vec::new(),
            options: Vec::new(),
            figures: Vec::new(),
            card: None,
        };
        Self { prompt, nexts: Vec::new() }
    }

    pub fn ask(&mut self, title: impl Into<String>, rule: &'static str, text: impl Into<String>) {
        (self.prompt.title, self.prompt.rule, self.prompt.text) = (title.into(), rule, text.into());
    }

    /// Marks a space, unless it is marked already: the first meaning given to a space is the one that it keeps.
    pub fn space(&mut self, space: SpaceId, mark: Mark, label: impl Into<String>, next: impl Into<Option<Next<R>>>) {
        if self.prompt.spaces.iter().all(|marked| marked.space != space) {
            let choice = self.choice(next);
            self.prompt.spaces.push(SpaceChoice { space, mark, label: label.into(), choice });
        }
    }

    pub fn piece(&mut self, counter: Counter, caption: String, chosen: bool, next: impl Into<Option<Next<R>>>) {
        let choice = self.choice(next);
        self.prompt.pieces.push(PieceChoice { counter, caption, chosen, choice });
    }

    pub fn quantity(&mut self, label: String, value: u32, less: Option<Next<R>>, more: Option<Next<R>>) {
        let (less, more) = (self.choice(less), self.choice(more));
        self.prompt.quantities.push(Quantity { counter: None, label, value, less, more });
    }

    /// A quantity that says how much of one piece is taken.
    pub fn share(&mut self, of: Counter, label: String, value: u32, less: Option<Next<R>>, more: Option<Next<R>>) {
        let (less, more) = (self.choice(less), self.choice(more));
        self.prompt.quantities.push(Quantity { counter: Some(of), label, value, less, more });
    }

    pub fn option(&mut self, label: impl Into<String>, role: Role, next: impl Into<Option<Next<R>>>) {
        let choice = self.choice(next);
        self.prompt.options.push(OptionChoice { label: label.into(), role, choice });
    }

    pub fn figure(&mut self, label: impl Into<String>, value: impl ToString) {
        self.prompt.figures.push(Figure { label: label.into(), value: value.to_string() });
    }

    /// Where every choice leads.
    pub fn nexts(&self) -> &[Next<R>] {
        &self.nexts
    }

    pub fn follow(self, choice: Choice) -> Option<Next<R>> {
        self.nexts.into_iter().nth(choice.0)
    }

    fn choice(&mut self, next: impl Into<Option<Next<R>>>) -> Option<Choice> {
        self.nexts.push(next.into()?);
        Some(Choice(self.nexts.len() - 1))
    }
}

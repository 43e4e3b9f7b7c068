use std::rc::Rc;

use crate::{
    Answer, Chance, Outcome, Refusal, Rules, Slot, Source, Step,
    history::{Checkpoint, Entry, Held},
};

/// Rules that take more steps than this between two prompts are going round in circles.
const MAX_STEPS: u32 = 50_000;

/// A position and its agenda: the machine that runs the rules. It keeps no history; [`crate::Game`] does.
pub struct Play<R: Rules> {
    pub(crate) rules: Rc<R>,
    pub(crate) position: R::Position,
    pub(crate) secrets: Vec<Held<R::Secret>>,
    pub(crate) actions: u32,
    pub(crate) batches: u32,
    pub(crate) source: Source,
    /// The next step is last.
    agenda: Vec<Step<R>>,
    /// The agenda holds only what the position itself calls for.
    quiet: bool,
}

impl<R: Rules> Play<R> {
    /// Starts from any quiet position and runs to the first prompt. Returns the events on the way too.
    pub fn start(rules: Rc<R>, position: R::Position, source: Source) -> (Self, Vec<R::Event>) {
        let start = Checkpoint { chunks: 0, chain: String::new(), actions: 0, batches: 0, slots: 0, position };
        let mut play = Self::at(rules, &start, Vec::new(), source);
        let entry = play.run_on(Entry::unprompted());
        (play, entry.events)
    }

    pub(crate) fn at(
        rules: Rc<R>,
        checkpoint: &Checkpoint<R::Position>,
        secrets: Vec<Held<R::Secret>>,
        source: Source,
    ) -> Self {
        let Checkpoint { actions, batches, ref position, .. } = *checkpoint;
        let position = position.clone();
        let mut play = Self { rules, position, secrets, actions, batches, source, agenda: Vec::new(), quiet: true };
        play.consult_position();
        play
    }

    pub fn rules(&self) -> &R {
        &self.rules
    }

    pub fn position(&self) -> &R::Position {
        &self.position
    }

    /// How many answers have been given since the game began.
    pub fn actions(&self) -> u32 {
        self.actions
    }

    /// What a player is being asked, unless the game is over or waits for dice.
    pub fn decision(&self) -> Option<&R::Decision> {
        match self.agenda.last() {
            Some(Step::Ask(decision)) => Some(decision),
            _ => None,
        }
    }

    /// The batch that a scripted game waits for.
    pub fn chance(&self) -> Option<Chance> {
        match self.agenda.last() {
            Some(Step::Roll(chance, _)) => Some(*chance),
            _ => None,
        }
    }

    /// Whether an answer would be accepted.
    pub fn check(&self, answer: &Answer<R>) -> Result<(), Refusal> {
        self.judge(answer).map(drop)
    }

    /// Plays an answer and runs to the next prompt.
    pub fn answer(&mut self, answer: Answer<R>) -> Result<Vec<R::Event>, Refusal> {
        self.record(answer).map(|entry| entry.events)
    }

    /// Gives a waiting batch its faces. Returns nothing, and changes nothing, if they do not fit it.
    pub fn supply(&mut self, faces: &[u8]) -> Option<Vec<R::Event>> {
        self.chance().filter(|chance| chance.admits(faces))?;
        let Some(Step::Roll(_, roll)) = self.agenda.pop() else { return None };
        let mut entry = Entry::unprompted();
        let outcome = self.throw(roll, faces.to_vec(), &mut entry);
        self.follow(outcome, &mut entry);
        Some(self.run_on(entry).events)
    }

    pub(crate) fn slots(&self) -> Slot {
        Slot::try_from(self.secrets.len()).unwrap_or(Slot::MAX)
    }

    /// The id of the seat that is being asked.
    pub(crate) fn decider(&self) -> Option<&str> {
        Some(&self.rules.decider(&self.position, self.decision()?).id)
    }

    /// Whether the rules have steps to run before anyone is asked.
    pub(crate) fn can_run_on(&self) -> bool {
        !self.agenda.is_empty() && self.decision().is_none()
    }

    pub(crate) fn record(&mut self, answer: Answer<R>) -> Result<Entry<R>, Refusal> {
        let (seat, outcome) = self.judge(&answer)?;
        let before = self.slots();
        self.secrets.extend(answer.face_down.into_iter().map(|secret| Held { seat: seat.clone(), secret }));
        let mut entry = Entry {
            seat: Some(seat),
            action: Some(answer.action),
            face_down: self.slots() - before,
            ..Entry::unprompted()
        };
        self.actions = self.actions.saturating_add(1);
        self.agenda.pop();
        self.follow(outcome, &mut entry);
        Ok(self.run_on(entry))
    }

    pub(crate) fn run_on(&mut self, mut entry: Entry<R>) -> Entry<R> {
        let mut steps = 0..MAX_STEPS;
        while !self.waits()
            && let Some(step) = self.agenda.pop()
        {
            match steps.next().and_then(|_| self.take(step, &mut entry)) {
                Some(outcome) => self.follow(outcome, &mut entry),
                None => self.stall(),
            }
        }
        entry.unfinished = !self.quiet;
        entry
    }

    fn waits(&self) -> bool {
        let waits_for_dice = self.source == Source::Scripted && self.chance().is_some_and(|chance| chance.count > 0);
        waits_for_dice || self.decision().is_some()
    }

    /// Returns nothing if the step cannot be taken.
    fn take(&mut self, step: Step<R>, entry: &mut Entry<R>) -> Option<Outcome<R>> {
        match step {
            Step::Run(routine) => Some(self.rules.run(&self.position, routine)),
            Step::Open(slot) => self.open(slot, entry),
            Step::Roll(chance, roll) if chance.count == 0 => Some(self.rules.rolled(&self.position, roll, &[])),
            Step::Roll(chance, roll) if chance.can_be_rolled() => {
                let faces = self.source.roll(self.batches, chance)?;
                Some(self.throw(roll, faces, entry))
            }
            Step::Roll(..) | Step::Ask(_) => None,
        }
    }

    /// Stops with nobody asked, rather than panic or hang. The procedure stays unfinished, so the game can be saved,
    /// and corrected rules take it up again.
    fn stall(&mut self) {
        self.agenda.clear();
        self.quiet = false;
    }

    /// Drops the agenda and asks the position what comes next.
    pub(crate) fn consult_position(&mut self) {
        self.agenda.clear();
        self.agenda.extend(self.rules.next(&self.position));
        self.quiet = true;
    }

    fn judge(&self, answer: &Answer<R>) -> Result<(String, Outcome<R>), Refusal> {
        let decision = self.decision().ok_or_else(|| Refusal::new("of play", "Nobody has a decision to make"))?;
        let outcome = self.rules.decide(&self.position, decision, answer, self.slots())?;
        Ok((self.rules.decider(&self.position, decision).id.clone(), outcome))
    }

    fn throw(&mut self, roll: R::Roll, faces: Vec<u8>, entry: &mut Entry<R>) -> Outcome<R> {
        let outcome = self.rules.rolled(&self.position, roll, &faces);
        self.batches = self.batches.wrapping_add(1);
        entry.dice.push(faces);
        outcome
    }

    fn open(&self, slot: Slot, entry: &mut Entry<R>) -> Option<Outcome<R>> {
        let held = self.secrets.get(slot as usize)?;
        entry.opened.push(slot);
        Some(self.rules.opened(&self.position, slot, &held.secret))
    }

    fn follow(&mut self, outcome: Outcome<R>, entry: &mut Entry<R>) {
        for event in &outcome.events {
            R::apply(&mut self.position, event);
        }
        entry.events.extend(outcome.events);
        self.agenda.extend(outcome.steps.into_iter().rev());
        self.quiet = false;
        if self.agenda.is_empty() {
            self.consult_position();
        }
    }
}

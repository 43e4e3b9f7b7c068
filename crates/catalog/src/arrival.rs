//! Another copy of a game that this device knows: how the two stand, and what its player should be warned of.

use engine::{
    Game,
    mail::Kinship,
    save::{Checking, Parts, SaveError, Verified},
};

use crate::{
    Mailing, Table,
    sitting::{Hosted, Sitting},
};

/// A checked file of a game that this device knows.
pub struct Arrival {
    pub table: Box<dyn Table>,
    pub kinship: Kinship,
    /// The turn in which it parts from the known copy, or ends.
    pub turn: String,
    /// What its player should know before trusting it.
    pub cautions: Vec<String>,
}

impl<R: Hosted> Sitting<R> {
    pub fn begin_to_receive(&self, file: Parts) -> Result<Checking<'_, Arrival>, SaveError> {
        self.game.check_arrival(Game::<R>::open(file)?, |file, verified| self.take_in(file, verified))
    }

    fn take_in(&self, mut file: Game<R>, verified: Verified) -> Result<Arrival, SaveError> {
        let (mut kinship, known) = (self.game.kinship(&file)?, self.game.play().actions());
        if kinship == Kinship::Continues && self.is_by_mail() {
            kinship = self.game.unagreed(&file, &self.here)?.map_or(kinship, Kinship::Altered);
        }
        let mut cautions = Vec::new();
        let parting = match &kinship {
            Kinship::Fork(difference) | Kinship::Altered(difference) => difference.action.saturating_sub(1),
            Kinship::Continues | Kinship::Duplicate | Kinship::Older(_) => file.play().actions(),
        };
        if kinship == Kinship::Continues {
            let is_by_mail = self.is_by_mail();
            if let Some(first) = file.answered_by_hand(&self.here, known)?.first().filter(|_| is_by_mail) {
                cautions.push(format!("From action {first} on, someone has decided for your seat on another device."));
            }
            if file.succeed(&self.game) {
                cautions.push("A player's standing orders had been changed in the file. They are restored.".into());
            }
            for seat in self.rules().seats().iter().filter(|it| is_by_mail && self.here.contains(&it.id)) {
                cautions.extend(file.computer_at(&seat.id).map(|_| {
                    format!("Your seat, {}, has been given to the computer. Seats and mail takes it back.", seat.name)
                }));
            }
            // The sender's revision of the rules may have asked this seat what this revision asks another.
            if file.letters().last().is_some_and(|letter| self.here.contains(&letter.to)) {
                file.follow_orders(&self.here);
            }
            if verified.entries_not_rechecked > 0 {
                cautions.push(
                    "Some actions were made under another revision of the rules, and are not rechecked. \
                    Whoever has the older Hexfront should update it."
                        .into(),
                );
            }
        }
        let turn = file.with_position(parting, |rules, position| rules.standing(position).turn)?;
        let mut sitting = Self::at(file);
        // A game that has never been sent has no distant seat, whoever the computer plays in this copy.
        if self.is_by_mail() || !sitting.letters().is_empty() {
            sitting.sit(self.here());
        }
        Ok(Arrival { table: Box::new(sitting), kinship, turn, cautions })
    }
}

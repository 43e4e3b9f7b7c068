//! The guided start: Germany's turn in Fall 1939.

use engine::screen::{Advice, Choice, Cue, Lesson, Next, Offer, Pupil, Role, Subject, Syllabus};

use super::{
    counters,
    desk::{Draft, Ware},
    space,
};
use crate::{AdvancedThirdReich, Arm, Counter, Hex, Nation, Phase, Question, Side, Situation, combat::exploitation};

const OPENING: &str = "Before the first move";
const OPTIONS: &str = "Options";
const MOVING: &str = "Moving";
const RESERVE: &str = "A reserve of armour";
const ATTACKING: &str = "Attacking";
const ODDS: &str = "Reading the odds";
const BREAKTHROUGH: &str = "Breakthrough";
const ATTRITION: &str = "Attrition";
const EXPLOITATION: &str = "Exploitation";
const WARSAW: &str = "On to Warsaw";
const BUILDING: &str = "Building";
const RESULTS: &str = "Results";

/// Where the spearhead and the reserve start, and where each goes.
const SPEARHEAD: [Hex; 2] = [Hex::named("M32"), Hex::named("M33")];
const SECOND_WAVE: [Hex; 2] = [Hex::named("L32"), Hex::named("L33")];
/// The Polish hex that covers Warsaw from the west.
const GATE: Hex = Hex::named("M34");
const CAPITAL: Hex = Hex::named("M35");

const fn infantry(nation: Nation, strength: u8) -> Counter {
    Counter { nation, arm: Arm::Infantry, strength, movement: 3 }
}

const RECRUIT: Counter = infantry(Nation::Germany, 3);

impl Lesson for AdvancedThirdReich {
    fn syllabus() -> Syllabus {
        let armour = Counter { arm: Arm::Armour, strength: 4, movement: 6, ..RECRUIT };
        Syllabus {
            scenario: "1939",
            promise: "Break through to Warsaw in Fall 1939, then build for the war in the west. A coach shows every tap.",
            cover: [armour, RECRUIT, infantry(Nation::Poland, 2)].map(counters::printed),
            topics: &[
                OPTIONS,
                MOVING,
                RESERVE,
                ATTACKING,
                ODDS,
                BREAKTHROUGH,
                ATTRITION,
                EXPLOITATION,
                WARSAW,
                BUILDING,
            ],
        }
    }

    fn advise(&self, pupil: &Pupil<Self>) -> Advice {
        let now = &self.situation(pupil.position);
        let is_ours = now.is_first_turn() && now.side == Side::Axis && now.phase <= Phase::Redeployment;
        let lesson = pupil.asked.filter(|_| is_ours).and_then(|(decision, offer)| {
            let coach = Coach { now, pupil, offer };
            let advice =
                if decision.question == Question::Phase { coach.orders() } else { coach.reply(&decision.question) };
            advice.or_else(|| {
                coach.carry_on("Carrying on", "This is not part of the lesson. Take the marked choice to go on.")
            })
        });
        lesson.unwrap_or_else(|| Advice {
            topic: "Your turn is over",
            text: "The Allies move next. Play on: turn west, declare war on the Low Countries, and break through to Paris.".into(),
            cue: Cue::Leave,
            subject: None,
        })
    }
}

struct Coach<'a> {
    now: &'a Situation<'a>,
    pupil: &'a Pupil<'a, AdvancedThirdReich>,
    offer: &'a Offer<AdvancedThirdReich>,
}

fn advice(topic: &'static str, text: &str, cue: Cue) -> Advice {
    Advice { topic, text: text.into(), cue, subject: None }
}

impl Coach<'_> {
    fn press(&self, roles: &[Role], topic: &'static str, text: &str) -> Option<Advice> {
        let with_role =
            |&role: &Role| self.offer.prompt.options.iter().find_map(|it| it.choice.filter(|_| it.role == role));
        roles.iter().find_map(with_role).map(|choice| advice(topic, text, Cue::Choose(choice)))
    }

    fn carry_on(&self, topic: &'static str, text: &str) -> Option<Advice> {
        self.press(&[Role::Cancel, Role::Finish, Role::Confirm], topic, text)
    }

    fn tap(&self, hex: Hex, topic: &'static str, text: &str) -> Option<Advice> {
        let marked = self.offer.prompt.spaces.iter().find(|it| it.space == space(hex))?;
        Some(advice(topic, text, Cue::Choose(marked.choice?)))
    }

    /// Something to read, once.
    fn tell(&self, topic: &'static str, subject: Subject, text: &str) -> Option<Advice> {
        let is_news = !self.pupil.progress.has_covered(topic);
        is_news.then(|| Advice { subject: Some(subject), ..advice(topic, text, Cue::Read) })
    }

    fn orders(&self) -> Option<Advice> {
        let phase = if self.now.mustering.is_empty() { self.now.phase } else { Phase::SetUp };
        let attrition = || {
            let text = "Meanwhile your units facing France rolled for attrition. It costs nothing, and the more factors touch the enemy, the more the enemy loses.";
            self.tell(ATTRITION, Subject::Report, text).filter(|_| phase > Phase::Attrition)
        };
        attrition().or_else(|| match phase {
            Phase::SetUp => self.carry_on(OPENING, "You play Germany, and for now answer for the others too. Every army stands ready, so keep each set-up."),
            Phase::Pledges => self.carry_on(OPENING, "Each power courts the neutrals with secret points. Take the shares proposed."),
            Phase::Diplomacy => self.carry_on(OPENING, "Naming a country would turn those points up. Leave that for a better day."),
            Phase::Declarations => self.carry_on(OPENING, "Germany is already at war with Poland, Britain and France. That is enough for now."),
            Phase::Options => self.carry_on(OPTIONS, "Each front needs an option. An offensive usually costs 15 BRPs, but this one in the east is free. Keep attrition in the west."),
            Phase::Movement => self.movement(),
            Phase::Combat => self
                .attack(GATE, ATTACKING, "One weak unit bars the road to Warsaw. Tap it to plan the attack.")
                .or_else(|| self.carry_on(BREAKTHROUGH, "End combat, and keep the aircraft for Warsaw.")),
            Phase::Exploitation => self.exploitation(),
            Phase::ExploitationCombat => self
                .attack(CAPITAL, WARSAW, "Exploiting armour attacks at once. Tap Warsaw: Poland falls with it.")
                .or_else(|| self.carry_on(RESULTS, "That is all the fighting for this turn. End combat.")),
            Phase::Construction => self.building(),
            _ => self.carry_on("Redeployment", "A few units could now cross the map by rail. Leave them, and end the turn."),
        })
    }

    fn is_holding(&self, hex: Hex) -> bool {
        matches!(self.pupil.draft, Draft::Hand(hand) if hand.from == hex.into() && hand.force.is_none())
    }

    fn march(&self, [from, to]: [Hex; 2], topic: &'static str, [lift, drop]: [&str; 2]) -> Option<Advice> {
        match self.pupil.draft {
            _ if self.now.stack(to).next().is_some() || self.now.stack(from).next().is_none() => None,
            Draft::Blank => self.tap(from, topic, lift).filter(|_| !self.pupil.progress.has_covered(topic)),
            _ if self.is_holding(from) => self.tap(to, topic, drop),
            _ => self.press(&[Role::Cancel], "Carrying on", "Put that down for now."),
        }
    }

    fn movement(&self) -> Option<Advice> {
        let first = [
            "A counter shows its strength, then its movement. Tap this stack of armour and infantry.",
            "Each marked hex shows its cost. Move to Poznan, next to the Polish line.",
        ];
        let second = [
            "Armour that stands beside an attack, and stays out of it, can exploit a victory. Tap this stack.",
            "Move it up beside the first.",
        ];
        self.march(SPEARHEAD, MOVING, first)
            .or_else(|| self.march(SECOND_WAVE, RESERVE, second))
            .or_else(|| self.carry_on(RESERVE, "That is enough for one breakthrough. End movement."))
    }

    fn attack(&self, target: Hex, topic: &'static str, text: &str) -> Option<Advice> {
        match self.pupil.draft {
            Draft::Blank => self.tap(target, topic, text),
            Draft::Attack(attack) if attack.target == target => {
                let odds = "Defenders count double. The board shows each side's factors, and the chance of every result. At 3:1 the worst is an exchange.";
                let go = if target == GATE {
                    "The proposed attack will do. Roll the die."
                } else {
                    "Aircraft make up the odds, up to three times your ground factors. Attack."
                };
                // An attack that the pupil has spoilt is planned afresh.
                self.tell(ODDS, Subject::Figures, odds)
                    .or_else(|| self.press(&[Role::Confirm], topic, go))
                    .or_else(|| self.press(&[Role::Cancel], topic, "Cancel, and plan it afresh."))
            }
            _ => None,
        }
    }

    fn exploitation(&self) -> Option<Advice> {
        let ready =
            self.now.fielded().find(|(unit, _)| exploitation::openings(self.now, unit).any(|it| it.hex == GATE));
        let onward = ready.filter(|_| self.now.stack(GATE).count() < 2).and_then(|(_, at)| match self.pupil.draft {
            Draft::Blank => {
                self.tap(at, EXPLOITATION, "The armour that you held back may now go through the gap. Tap it.")
            }
            _ if self.is_holding(at) => self.tap(
                GATE,
                EXPLOITATION,
                "It could run on two hexes, and more armour beyond that. Stop here, at the gates of Warsaw.",
            ),
            _ => None,
        });
        onward.or_else(|| self.carry_on(EXPLOITATION, "End exploitation, and the armour can attack."))
    }

    fn building(&self) -> Option<Advice> {
        if matches!(self.pupil.draft, Draft::Build(basket) if !basket.wares.is_empty()) {
            let text = "Take more if you like. The map shows where they would appear, near the enemy. Build them.";
            return self.press(&[Role::Confirm], BUILDING, text);
        }
        let is_recruiting = |next: &Next<AdvancedThirdReich>| matches!(next, Next::Draft(Draft::Build(basket)) if basket.wares == [Ware::Ground(RECRUIT)]);
        let recruit: Option<Choice> = self.offer.controls().find(|it| is_recruiting(it.1)).map(|it| it.0);
        let text = "BRPs pay for wars, offensives and new units, and must last the year. Tap the infantry: it costs 3.";
        let first = recruit.filter(|_| !self.pupil.progress.has_covered(BUILDING));
        first
            .map(|choice| advice(BUILDING, text, Cue::Choose(choice)))
            .or_else(|| self.carry_on(BUILDING, "In a real game Germany would build much more. End construction."))
    }

    fn reply(&self, question: &Question) -> Option<Advice> {
        let (role, topic, text) = match question {
            Question::Cover(..) => (
                Role::Finish,
                "Air support",
                "The defender may add aircraft now. Answer for Poland, and keep them on the ground.",
            ),
            Question::Advance(battle) if battle.attack.target == GATE => (
                Role::Confirm,
                BREAKTHROUGH,
                "You won with armour, so advancing makes a breakthrough. Send in one unit, and leave room for the reserve.",
            ),
            Question::Advance(_) => (Role::Confirm, RESULTS, "The hex is clear. Advance, and it is yours."),
            Question::Casualties(..) => (
                Role::Confirm,
                ATTRITION,
                "In the west your units rolled for attrition, which is free. Answer for France, and give up the unit proposed.",
            ),
            Question::Losses(_) => (
                Role::Confirm,
                RESULTS,
                "An exchange costs the winner as many factors as the loser had. Take the cheapest losses.",
            ),
            _ => return None,
        };
        self.press(&[role], topic, text)
    }
}

//! Help for sea boxes, fleets and landings.

use engine::screen::Help;

use crate::{Phase, sailing, sea};

pub const ASSAULT: Help = Help {
    purpose: "Troops that land on a defended coast must attack it. They take every hit themselves, and sail \
        away a step weaker if the hex is not cleared.",
    advice: "Add all the air support that you can: the attack cannot be called off.",
    rules: &["10.25", "10.27"],
};

pub fn in_boxes(question: &sea::Question, phase: Phase) -> Help {
    use sea::Question;
    match question {
        Question::Place if phase == Phase::Raiding => Help {
            purpose: "Ships and TAC in a raiding box attack the enemy's trade in that zone. Each hit destroys \
                a BRP, after the enemy's escorts have fired.",
            advice: "SUBs raid best, and reach up to three zones beyond their own. Look on the card for a \
                zone with much trade and few escorts. With no enemy trade in reach, place nothing.",
            rules: &["6.4", "6.41", "6.61"],
        },
        Question::Place => Help {
            purpose: "Ships and TAC in a control box contest that sea zone. Your supply and redeployment \
                cannot cross a zone that only the enemy controls. You pay 1 BRP a factor, and never more \
                than 5 a turn.",
            advice: "Guard the zones that carry your trade or feed an army overseas. Keep in port the ships \
                that must escort or land troops this turn. A land power often places nothing.",
            rules: &["6.4", "6.42", "6.53"],
        },
        Question::Order(_) => Help {
            purpose: "Several sea zones have a battle or a raid to settle, and you choose their order.",
            advice: "It seldom matters. Take them as they come, unless one result would change what you do in \
                another zone.",
            rules: &["6.51", "6.61"],
        },
        Question::Withdraw { .. } => Help {
            purpose: "A battle for a sea zone lasts up to three rounds. Between them you may send any of your \
                forces back to base.",
            advice: "Stay if you need the zone: sharing control keeps it open to your supply, unless you are \
                outnumbered four to one.",
            rules: &["6.31", "6.53", "6.54"],
        },
        Question::Plunder(..) => Help {
            purpose: "Each hit by your raiders destroys one BRP of an enemy that trades through the zone, up \
                to a limit for each.",
            advice: "Hit the enemy that is nearest to an empty stockpile.",
            rules: &["6.61", "6.62"],
        },
        Question::Consent(_) => Help {
            purpose: "An ally's order would use your units, SRs or BRPs, so it needs your leave.",
            advice: "Agree unless you have a use for them yourself this turn.",
            rules: &["4.12", "7.7", "14.9"],
        },
        Question::Return => Help {
            purpose: "The turn is over, and everything in the sea boxes goes back to a base.",
            advice: "Their own ports will usually do. Choose another to be in reach of a different zone next \
                turn, or away from enemy aircraft.",
            rules: &["6.9"],
        },
    }
}

pub fn under_way(question: &sailing::Question, is_landing: bool) -> Help {
    use sailing::Question;
    match question {
        Question::Hits(_) => Help {
            purpose: "The hits of a naval battle or a strike must be shared among the forces that they can \
                reach. A suggestion is laid out.",
            advice: "Of the enemy's, sink carriers and ships with passengers first. Of your own, give up \
                those that carry nobody.",
            rules: &["6.31", "10.13"],
        },
        Question::Sail if is_landing => Help {
            purpose: "LC carry troops to a coast that has no friendly port. One LC lands a unit on a beach; \
                elsewhere it takes two. A defended hex must be assaulted, and that needs an INF or a MAR.",
            advice: "An empty beach is best. Against defenders bring SURF, whose guns add dice, and keep TAC \
                in range. A landing leaves a beachhead, which serves as a port.",
            rules: &["10.21", "10.24", "10.25", "10.28"],
        },
        Question::Sail => Help {
            purpose: "Active ships may sail to another friendly port, with or without passengers. The enemy \
                may attack them in each zone where it has forces in the control box.",
            advice: "Look at the card for who lies on the route. Keep in port the LC, troops and escorts that \
                are to make a landing in the next step.",
            rules: &["6.7", "6.72", "6.8", "10.1"],
        },
        Question::Onward(_) => Help {
            purpose: "A fleet at sea or in a port of call goes on with the range that it has left, and must \
                end the impulse in a friendly port.",
            advice: "The suggested port is the safest. Choose another to be better placed for next turn.",
            rules: &["6.72", "6.74a"],
        },
        Question::Encounter(_) => Help {
            purpose: "An enemy fleet is crossing a zone where you have forces. You may fight it for one round.",
            advice: "Attack when you can expect more hits than you risk, or when it carries troops.",
            rules: &["6.81"],
        },
        Question::Refuge(_) => Help {
            purpose: "Ships whose port is lost must make for the nearest friendly one with room, and may be \
                attacked on the way.",
            advice: "Take the way with the fewest enemy factors.",
            rules: &["6.71"],
        },
        Question::Sally(_) => Help {
            purpose: "Your ships in the port may fight the landing force once, with a bonus, before its troops \
                go ashore.",
            advice: "It is usually worth it: troops go down with their LC, and ships that stay are driven out \
                if the port falls.",
            rules: &["10.23", "6.83"],
        },
        Question::Cover(_) => Help {
            purpose: "The enemy's ships are attacking your landing force, and your active TAC in range may \
                join the battle.",
            advice: "Send enough to protect the LC, and keep the rest to support the assault.",
            rules: &["10.23"],
        },
        Question::Land(_) => Help {
            purpose: "More troops are aboard than may go ashore at once. The strongest that fit are already picked.",
            advice: "An assault needs an INF or a MAR among them. On a beach, ARM can follow once the hex is cleared, \
                and exploit from it.",
            rules: &["10.22", "10.24", "10.25"],
        },
        Question::Beachhead(_) => Help {
            purpose: "The landing earns a beachhead, which serves as a port, but all of your markers are in use.",
            advice: "Move one that no troops depend on for their supply.",
            rules: &["10.28"],
        },
        Question::FrenchFleet => Help {
            purpose: "France has surrendered, and Britain has one chance to attack its fleet in port.",
            advice: "Carriers and aircraft risk least. Ships that close in face the shore batteries too.",
            rules: &["19.21"],
        },
    }
}

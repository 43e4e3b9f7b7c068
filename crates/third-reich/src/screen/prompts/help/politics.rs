//! Help for war, diplomacy and political markers.

use engine::screen::Help;

use crate::{markers, politics};

pub fn of_nations(question: &politics::Question) -> Help {
    use politics::Question;
    match question {
        Question::Diplomacy => Help {
            purpose: "A bribe may raise your influence in a minor by one box, or lower a rival's. At 8 the \
                minor lets your forces in, and at 10 it is your ally. You may spend 4 BRPs a turn on \
                each.",
            advice: "Pay in full for the one or two minors that you need, or to hold a rival below 8. \
                Spending nothing is fine when BRPs are short.",
            rules: &["16.11", "16.12", "16.13", "16.3"],
        },
        Question::Declare => Help {
            purpose: "You may enter or attack a nation only once you are at war with it. A declaration costs \
                BRPs, brings in the victim's allies, and can lose you influence elsewhere.",
            advice: "Declare only when your troops stand ready and you have chits in the cup. Tapping a \
                capital shows the consequences, and commits you to nothing.",
            rules: &["5.4", "5.42", "16.22"],
        },
        Question::Mobilise => Help {
            purpose: "This minor has just gone to war, and its forces have been set out for you. You may \
                rearrange them.",
            advice: "Guard the capital above all: a minor surrenders if the enemy holds it at the end of a turn.",
            rules: &["5.51", "26.2"],
        },
        Question::Courtship => Help {
            purpose: "Vichy leans far enough your way to be asked to join the war.",
            advice: "A refusal moves it away from you, so wait if another bribe would better the chance.",
            rules: &["19.63"],
        },
        Question::Switch(_) => Help {
            purpose: "This beaten minor may be asked to fight on as your ally, in place of surrendering.",
            advice: "A surrender brings BRPs. An ally brings whichever of its units do not desert.",
            rules: &["26.4"],
        },
        Question::Croatia => Help {
            purpose: "The conqueror of Yugoslavia may divide it, and found Croatia as an ally.",
            advice: "Divide it for an extra unit and provinces to give away. Keep it whole for the income.",
            rules: &["17.2"],
        },
        Question::Terms => Help {
            purpose: "France asks for an armistice. You choose the terms, and a die decides whether it accepts.",
            advice: "Peace with Honor is likelier to end the fighting, and makes Vichy. Complete Surrender \
                wins more, but the colonies fight on.",
            rules: &["19.2", "19.21", "19.22"],
        },
        Question::Spoils(_) => Help {
            purpose: "You have seized French ships, and may share them with an ally.",
            advice: "Give them to whoever will buy the Naval chits in that sea.",
            rules: &["19.21"],
        },
        Question::Occupation { .. } => Help {
            purpose: "France's surrender gives you a few free redeployments into the country.",
            advice: "Cover the ports and beaches that the enemy could land on.",
            rules: &["19.21"],
        },
        Question::Resettle => Help {
            purpose: "Vichy's small army and its fleet are placed in the land that the armistice leaves it.",
            advice: "The suggested places meet the terms, so you may simply end the step.",
            rules: &["19.22"],
        },
        Question::Demobilise => Help {
            purpose: "Free France has more strength in the field than it may keep.",
            advice: "Disband the unit that is furthest from any fighting.",
            rules: &["19.74"],
        },
        Question::Enlist => Help {
            purpose: "Volunteers who have joined Free France can be exchanged for counters in its force pool.",
            advice: "Take a counter now if you need it, or save the points for a stronger one.",
            rules: &["19.71"],
        },
        Question::Exodus(_) => Help {
            purpose: "The Netherlands has fallen, and some of its ships and aircraft fight on for an ally.",
            advice: "The nearest base will usually do. Choose another to keep them clear of enemy aircraft.",
            rules: &["26.9"],
        },
        Question::Divide(_) | Question::Division(_) => Help {
            purpose: "Several majors have conquered this minor together. None draws its BRPs until they agree on \
                how to share them.",
            advice: "Shares in proportion to the cities held are fair, and any agreement pays better than none.",
            rules: &["26.22"],
        },
        Question::Salo { .. } => Help {
            purpose: "Italy is surrendering. Germany may roll to found a Fascist state in what the enemy has not taken.",
            advice: "It is nearly always worth trying, since success keeps those hexes from the conqueror.",
            rules: &["20.3", "20.4"],
        },
        Question::ItalianFleet { .. } => Help {
            purpose: "Italy is surrendering, and Germany may seize part of its fleet.",
            advice: "Take as many factors as you may, from ports with a safe way out.",
            rules: &["20.2"],
        },
    }
}

pub fn of_markers(question: &markers::Question) -> Help {
    use markers::Question;
    match question {
        Question::Proposal(_) => Help {
            purpose: "The political marker just drawn offers you a choice. The card shows what each answer brings.",
            advice: "The offer is made only once. Weigh any price against what you need for chits this turn.",
            rules: &["3.14"],
        },
        Question::Share => Help {
            purpose: "Under the pact, Poland's fall gives the USSR a choice between two lands.",
            advice: "Masovia brings BRPs. Lithuania denies Germany an ally on your border.",
            rules: &["17.6"],
        },
        Question::Victim => Help {
            purpose: "Mussolini insists on a war, and you name his victim.",
            advice: "Choose the country with the strongest army, or the one that is hardest for Italy to reach.",
            rules: &["3.14"],
        },
        Question::Scheme => Help {
            purpose: "Churchill insists on a scheme, and you name it. Britain is fined if it does not try in time.",
            advice: "Choose what draws British troops and ships furthest from where they are needed.",
            rules: &["3.14"],
        },
        Question::ChitCount => Help {
            purpose: "Hitler takes command: this turn you say only how many chits Germany buys, and the USSR \
                picks them.",
            advice: "Expect the least useful ones. The more you ask for, the likelier that one will serve.",
            rules: &["3.14", "4.2"],
        },
        Question::Designate(_) => Help {
            purpose: "Hitler takes command, and you pick the chits that Germany must pay for.",
            advice: "Pick dear chits that activate little, such as an HQ far from the front.",
            rules: &["3.14", "4.2"],
        },
        Question::Harbour => Help {
            purpose: "French ships are coming over to you, and need a port.",
            advice: "Choose one on the sea where you are weakest, out of the range of enemy aircraft.",
            rules: &["3.14"],
        },
        Question::Iraq => Help {
            purpose: "A coup in Iraq ties down one British unit, this turn and next.",
            advice: "Send the weakest that you can spare.",
            rules: &["3.14"],
        },
        Question::GiveUp(_) => Help {
            purpose: "The marker takes some of your forces out of the game for good, and you choose which.",
            advice: "Give up pieces from the force pool first, then reduced units and those far from the front.",
            rules: &["3.14"],
        },
        Question::Siberians(_) => Help {
            purpose: "Troops from Siberia join the USSR at no cost.",
            advice: "Place them in the cities that the enemy will reach next.",
            rules: &["3.14"],
        },
        Question::Upgrade => Help {
            purpose: "France may exchange one unit a turn for a better one, free.",
            advice: "There is seldom a reason to decline. Improve the unit that will be attacked first.",
            rules: &["19.8"],
        },
        Question::Bomb => Help {
            purpose: "One SAC unit may carry an atomic bomb in this impulse.",
            advice: "Choose an objective or a strong stack, away from enemy TAC. No unit can enter the hex afterwards.",
            rules: &["3.14"],
        },
    }
}

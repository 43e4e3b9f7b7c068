//! Each step, for a player who has no rulebook.

use engine::screen::Help;

use crate::Question;

pub fn of(question: &Question) -> Help {
    let (purpose, advice, rules): (_, _, &[_]) = match question {
        Question::Research | Question::Chart => (
            "Each die costs 5 IPCs, and any 6 brings one advance from a chart of your choice. Failed dice are lost.",
            "It is a gamble, so spend only what the front can spare.",
            &["research"],
        ),
        Question::Buy(_) => (
            "You pay now, and place the units at your factories when the turn ends. What you do not spend is kept.",
            "Infantry holds ground for least. Artillery, tanks and aircraft take it. Mend your factories first.",
            &["purchase", "repair", "facilities"],
        ),
        Question::CombatMove => (
            "Order all of the turn's attacks before any die is thrown. Aircraft must keep enough moves to land.",
            "Tap a target to gather an attack, and watch the odds. Send infantry to take the hits. For a landing, \
            tap the coast: transports are found for you, and warships can come to fight or bombard.",
            &["combat move", "blitz", "aircraft", "landings", "raids"],
        ),
        Question::Noncombat => (
            "Units that have not moved or fought may move now through friendly spaces, and aircraft fly home.",
            "Reinforce what you took, guard your transports, and claim friendly neutrals. Aircraft that you leave \
            aloft are landed for you.",
            &["noncombat move", "transports", "carriers", "neutrals"],
        ),
        Question::Mobilize => (
            "New units appear at factories that you have held all turn: 3 at a minor one and 10 at a major one, less \
            its damage. Ships go in a zone beside one.",
            "Place them near the front. Whatever has no room is paid back.",
            &["mobilizing"],
        ),
        Question::Entry => (
            "The USA may go to war now, in time to collect its wartime objectives.",
            "Declare on all three.",
            &["US entry"],
        ),
        Question::Passage(_) => (
            "A power of the other side, at peace with you, asks to sail through a canal or strait that you hold.",
            "Refuse, unless it suits you.",
            &["canals"],
        ),
        Question::Kamikaze => (
            "Japan has six tokens for the whole game. Each hits one surface warship on 2 or less, before the battle.",
            "A single token also stops all bombardment from that zone.",
            &["kamikaze"],
        ),
        Question::Scramble(_) => (
            "Each working air base may send three fighters or tactical bombers to defend a zone beside it.",
            "They cannot retreat, and will miss any battle at home. Send them when they turn the odds.",
            &["scramble"],
        ),
        Question::Intercept(_) => (
            "Fighters may rise against a raid for one round of air combat. They then miss any land battle there.",
            "Intercept unless you are outnumbered.",
            &["raids"],
        ),
        Question::Divert(..) => (
            "These aircraft have lost their deck or their base, and have one move to reach another.",
            "Choose a place that will not fall next.",
            &["stranded aircraft"],
        ),
        Question::ChooseBattle => (
            "Raids are fought first, then landings, then the other battles. Within each group you choose.",
            "Start with the battle whose result would change your plans for the others.",
            &["order of combat"],
        ),
        Question::Bombard(_) => (
            "One cruiser or battleship may fire for each unit that lands. A ship that fires does nothing more.",
            "Fire, unless the ship is needed elsewhere in the noncombat move.",
            &["bombardment"],
        ),
        Question::Submerge(_) => (
            "With no enemy destroyer present, each submarine either strikes first or leaves the battle.",
            "Submerge when outmatched: a live submarine raids convoys.",
            &["submarines"],
        ),
        Question::Losses(_) => (
            "Each hit destroys a unit of your choice. Battleships and carriers take two. Casualties still fire in \
            this round.",
            "The proposal loses the cheapest first. Keep a land unit if you mean to capture.",
            &["casualties"],
        ),
        Question::Press => (
            "Fight another round, or retreat with everything to a space that some of your units came from.",
            "Set a limit to fight on without being asked until you are down to so many units.",
            &["retreat"],
        ),
        Question::BreakOff => (
            "All of your aircraft may turn back now, and so escape the guns.",
            "Press on unless your bombers are damaged and a gun is waiting.",
            &["house: earlier raids"],
        ),
        Question::Aim => (
            "Each facility fires once at every bomber that attacks it. The others then throw for damage.",
            "A damaged factory places fewer units, and a damaged base may stop working.",
            &["raids"],
        ),
        Question::FreeFrench => (
            "The first time that Paris is freed, France raises units worth 12 IPCs there.",
            "Four infantry hold it best.",
            &["objectives"],
        ),
    };
    Help { purpose, advice, rules }
}

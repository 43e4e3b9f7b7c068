//! Help for the Pacific war, and for the steps that it changes.

use engine::screen::Help;

use crate::{
    Nation::{Japan, UnitedStates},
    Question, Theatre,
    pacific::{self, Action, japan},
    politics,
    screen::desk::Desk,
};

pub fn of_question(question: &pacific::Question) -> Help {
    use pacific::Question;
    match question {
        Question::Cup => Help {
            purpose: "Each map has a cup of its own, but the two share one impulse track, and a halt ends the turn on both.",
            advice: "Draw where your side most needs to act before a halt, or where the enemy has the fewest chits.",
            rules: &["3.71", "3.72"],
        },
        Question::Recombine(_) => Help {
            purpose: "Two divisions that came from one unit have met again, and the unit may take their place.",
            advice: "Recombine to fight: the enemy adds 1 to its dice against divisions alone. Stay apart to hold two \
                     hexes or islands.",
            rules: &["13.72", "13.73"],
        },
        Question::Kamikazes(_) => Help {
            purpose: "Two Japanese TAC factors in a turn may attack as kamikazes. They hit on 3 or more, and go back to \
                      the force pool.",
            advice: "Each doubles its chance against ships, at the price of a factor. Keep them for carriers and for \
                     ships that carry troops.",
            rules: &["3.14"],
        },
        Question::Dispute => Help {
            purpose: "Japan and the USSR fight over the border for one impulse each, and are then at peace again. Each \
                      may enter or attack only the hex that it claims.",
            advice: "An empty hex is won for nothing. Ground that Japan wins brings it nearer to war with the USSR, \
                     and the heavier losses take it further away.",
            rules: &["3.14", "4.33", "24.31"],
        },
        Question::Sanctions => Help {
            purpose: "The government reins in the armed forces: one of Japan's two entry markers falls back a box.",
            advice: "Lower the marker of the war that you do not want, above all if it is near the top of its track.",
            rules: &["3.14", "24.31"],
        },
        Question::Training => Help {
            purpose: "Only American money brings the two best Nationalist armies to full strength. China cannot repair them.",
            advice: "It is cheap. Wait only if the army must move or attack in this turn.",
            rules: &["25.6"],
        },
        Question::Hawaii => Help {
            purpose: "The Emperor wants American soil. Dutch Harbor and the city that you name count as objectives, and \
                      failing to take either costs BRPs.",
            advice: "Name the city with the weakest garrison. The fine is often cheaper than the attempt.",
            rules: &["3.14", "27.2"],
        },
        Question::Homecoming => Help {
            purpose: "An ANZAC corps returns from the Middle East, and costs nothing.",
            advice: "Put it in a port, from which ships can take it to New Guinea, or in the city most at risk.",
            rules: &["3.14"],
        },
    }
}

pub fn of_proposal(proposal: &Action) -> Help {
    match proposal {
        Action::AskCongress(_) => Help {
            purpose: "Unless it is attacked, the United States goes to war on a map only by a vote of Congress. One \
                      payment covers a vote on both maps; the declaration itself is paid for as usual.",
            advice: "A lost vote lowers the marker, and the base with it, so wait for box 10 or 11. A United States \
                     that is attacked gains its full base at once, and one that declares war does not.",
            rules: &["23.41", "23.42", "23.43"],
        },
        Action::Propaganda => Help {
            purpose: "Britain may pay once a turn to move American opinion. Each box raises the American base, and \
                      some allow more aid and patrols.",
            advice: "The chance is poor until France has fallen. Try it with BRPs that would lapse after Winter.",
            rules: &["23.45", "23.43"],
        },
        Action::Aid(_) | Action::OpenCalcuttaRoute => Help {
            purpose: "The United States may send BRPs to the Nationalists, and the USSR to the Communists, once in a \
                      turn. American aid goes by Rangoon, or by Calcutta once that route is paid for.",
            advice: "China is poor, and a defender with no BRPs loses steps. A few each turn keep Japan's army busy.",
            rules: &["23.48", "25.1", "9.36"],
        },
        Action::UnlimitedWar => Help {
            purpose: "In a limited war each Japanese attack in China risks an embargo. Unlimited war lifts the limits, \
                      puts every embargo in the cup and angers the United States.",
            advice: "Wait until the embargoes are in the cup anyway, or until you mean to fight the United States.",
            rules: &["25.32", "24.2", "5.45"],
        },
        Action::DemandIndoChina => Help {
            purpose: "A beaten France cannot refuse Japan its colony, with its BRPs, ports and airfields.",
            advice: "Take it before you strike south: Saigon is the base for Malaya. The United States takes note.",
            rules: &["19.6", "23.4"],
        },
        _ => Help {
            purpose: "Britain or the United States may go to war with a neutral Denmark for Reykjavik alone, without \
                      the loss of influence that such a war would bring.",
            advice: "It gives a base on the convoy route. If Germany conquers Denmark, Britain has it for nothing.",
            rules: &["5.49", "13.82"],
        },
    }
}

/// Help that takes the place of a step's usual help.
pub fn in_place_of(desk: &Desk, question: &Question) -> Option<Help> {
    let (now, nation) = (desk.now, desk.nation);
    Some(match question {
        _ if !now.map.has(Theatre::Pacific) => return None,
        Question::Politics(politics::Question::Declare) if nation == Japan && japan::is_restrained(now) => Help {
            purpose: "Japan may attack the West, or the USSR, once its entry marker for that war is in box 5. When a \
                      marker reaches box 10, it must go to war in the next turn or be fined.",
            advice: "Buy the chits for a war in the same turn that you declare it, with carriers and landing craft in \
                     range. Attacking Britain or the Indies alone still brings the United States much nearer to war.",
            rules: &["24.3", "24.31", "5.44"],
        },
        Question::Politics(politics::Question::Declare)
            if nation == UnitedStates && Theatre::BOTH.iter().any(|&it| now.us_level(it).is_some()) =>
        {
            of_proposal(&Action::AskCongress(Vec::new()))
        }
        Question::BuyChits if now.map.is_world() => Help {
            purpose: "Each map has its own cup, filled one after the other, and a chit activates only what is on its \
                      map. The others learn how many you buy, but not which.",
            advice: "Both cups are paid from one stockpile, so keep some back while you fill Europe's. In the Pacific, \
                     Naval chits do most of the work: each allows strikes, sea transport and one landing.",
            rules: &["3.71", "4.2", "4.22", "4.31"],
        },
        Question::BuyChits => Help {
            purpose: "All sides' chits go into one cup and are drawn one by one. Each gives its owner an impulse. The \
                      others learn how many you buy, but not which.",
            advice: "A Naval chit allows carrier strikes, sea transport and one landing. A General Offensive allows any \
                     number of landings, but only once a year. The turn may halt before every chit is drawn.",
            rules: &["3.71", "3.72", "4.2", "4.31"],
        },
        Question::Redeploy if desk.draft.sea.transfer.is_none() && desk.draft.sea.landfall.is_none() => Help {
            purpose: "Strategic redeployment (SR) carries a few units far through friendly land, or between ports and \
                      the off-map boxes. A long voyage costs more SRs, and each map has a limit of its own.",
            advice: "Whatever is built in a box leaves it this way, and troops need 9 SURF or an LC in one of the two \
                     ports. Move ships last, since those that have redeployed escort nobody.",
            rules: &["7.0", "7.22", "7.25", "7.4", "7.53"],
        },
        _ => return None,
    })
}

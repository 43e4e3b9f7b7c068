//! The player's aid for fleets, landings and raids.

use engine::screen::{Section, Sheet};

const RANGES: [[&str; 2]; 3] = [["SURF, CV", "9"], ["SUB, which sail alone and unseen", "5"], ["LC", "3"]];

const DICE: [[&str; 4]; 4] = [
    ["TAC, CV", "6", "5 or 6", "The firer"],
    ["SUB", "", "6, never on a SUB", "The firer"],
    ["SURF", "", "6", "The owner"],
    ["LC, and SURF with passengers", "", "No dice", ""],
];

const LOADS: [[&str; 4]; 3] = [
    ["Full strength", "9 SURF or 1 LC", "1 LC", "2 LC"],
    ["Reduced", "5 SURF or 1 LC", "1 LC for two", "1 LC"],
    ["Up to 5 air factors", "9 SURF or 1 LC", "No", "No"],
];

const ASSAULT: &str = "Two units and an HQ go in, with an INF or a PARA. Every two SURF in the escort add a die, up to \
    twice the troops' own. The troops take every hit, on both steps. If the hex is not cleared they lose one more \
    step and sail away (10.25, 10.27).";

const CRAFT: [[&str; 3]; 2] = [["Unopposed", "1", "1 or 2"], ["Assault", "1 or 2", "1 to 3"]];

const RAIDS: [[&str; 3]; 4] = [
    ["Strike, by TAC or CV", "1 a factor", "5 or 6"],
    ["Strike, by SAC", "1 for 2 factors; for 3 beyond 8 hexes", "6"],
    ["Bombing", "1 a factor; 1 for 2 beyond 8 hexes", "5 or 6; 4 to 6 from 1942"],
    ["Bombing, if intercepted", "The same", "6; 5 or 6 from 1942"],
];

const BOMBING: &str = "Bombs destroy at most 5 BRPs a turn in a hex of a major, 3 in a minor and 2 elsewhere. From 1943 \
    British and American SAC fly 16 hexes, and American SAC fire back (11.72, 11.94, 13.5).";

pub fn sheet() -> Sheet {
    let battle = "One round: first in the air, then at sea. Ships that defend a landing hex add 1 (6.31, 6.83).";
    let sections = vec![
        Section::new("Range")
            .text("Each zone entered counts, the first too (6.72).")
            .columns(["Ships", "Zones"])
            .rows(RANGES),
        Section::new("Naval combat")
            .text(battle)
            .columns(["Dice of", "In the air", "At sea", "Losses picked by"])
            .rows(DICE),
        Section::new("What ships carry").columns(["Unit", "To a port", "To a beach", "To another coast"]).rows(LOADS),
        Section::new("Landings")
            .text(ASSAULT)
            .columns(["An LC is lost on (10.26)", "Beach", "Other coast"])
            .rows(CRAFT),
        Section::new("Raids").text(BOMBING).columns(["Mission", "Dice", "Hit on"]).rows(RAIDS),
    ];
    Sheet { title: "Fleets and raids".into(), sections }
}

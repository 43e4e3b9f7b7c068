//! The log's words for the East-West War (28.1) and Project F-Go (28.7).

use engine::screen::{LogLine, Weight};

use crate::{
    Nation,
    variants::{east_west, f_go},
};

pub fn french_resolve(face: u8) -> LogLine {
    let french = match face {
        ..=east_west::RELUCTANT_ON => "will not attack Soviet units, or leave France, Germany and Italy",
        _ if face <= east_west::DIVIDED_ON => "will fight, but only half of them outside France, Germany and Italy",
        _ => "will fight anywhere",
    };
    LogLine::new(Weight::News, format!("East and West are at war. French units {french}.")).dice(
        "France",
        &[face],
        None,
    )
}

pub fn weariness(nation: Nation, face: u8) -> LogLine {
    let mood = if face <= east_west::WEARY_ON { "tires of the war" } else { "bears up" };
    LogLine::new(Weight::News, format!("{nation} {mood}.")).dice("War weariness", &[face], None)
}

pub fn dispersal(faces: &[u8]) -> LogLine {
    let text = "The German forces that hold together go over to the United States, as West Germany.";
    let label = "Breaks up on 4, with +1 beside Soviet units and +1 out of supply";
    LogLine::new(Weight::News, text).dice(label, faces, None)
}

pub fn uranium(face: u8) -> LogLine {
    let result = if face >= f_go::URANIUM_ON { "has an atomic bomb" } else { "finds too little uranium for a bomb" };
    LogLine::new(Weight::News, format!("Japan {result}.")).dice("Uranium", &[face], Some(f_go::URANIUM_ON))
}

pub fn blast(faces: &[u8]) -> LogLine {
    let lost = faces.iter().filter(|&&face| face <= f_go::DESTROYED_ON).count();
    let text = format!("The blast destroys {lost} of the {} air and naval factors there.", faces.len());
    LogLine::new(Weight::News, text).dice("Destroyed on 4 or less", faces, None)
}

use engine::screen::Section;

use crate::{
    Arm, Form, Nation, Situation,
    campaign::partisans::{resistance, soviet},
    screen::sheets::filled,
};

pub fn sections(now: &Situation) -> Vec<Section> {
    let garrisons = resistance::GARRISONS.into_iter().filter_map(|(country, _)| {
        let (least, there) = (resistance::minimum(now, country)?, resistance::garrison(now, country));
        Some([country.to_string(), there.to_string(), least.to_string(), least.saturating_sub(there).to_string()])
    });
    let spares = [
        (now.form() != Form::East).then(|| (Nation::Resistance, resistance::spare(now).to_string())),
        (now.form() != Form::East).then(|| (Nation::Yugoslav, "None".into())),
        (now.form() != Form::West).then(|| (Nation::Soviet, soviet::spare(now).to_string())),
    ];
    let bands = spares.into_iter().flatten().map(|(nation, spare)| {
        let theirs = || now.units.iter().filter(move |unit| unit.nation() == nation && unit.hex().is_some());
        let count = |arm| theirs().filter(|unit| unit.arm() == arm).count().to_string();
        [nation.name().into(), count(Arm::Cadre), count(Arm::Guerrilla), count(Arm::Partisan), spare]
    });
    let sections = [
        Section::new("On the map").columns(["Of", "Cadres", "Units", "Divisions", "Counters left"]).rows(bands),
        Section::new("Axis garrisons")
            .text("For each whole division that a garrison lacks, the Allies may place a cadre in every turn (50.21).")
            .columns(["Country", "Divisions", "Needed", "Short by"])
            .rows(garrisons),
    ];
    filled(sections, None)
}

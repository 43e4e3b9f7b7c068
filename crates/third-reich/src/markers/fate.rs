//! Whether a marker takes effect as it is drawn.

use super::{Marker, balkans, far_east, french_fleet, schemes};
use crate::{
    Nation::{self, Britain, France, Germany, Hungary, Italy, Poland, Romania, Ussr, Vichy, Yugoslavia},
    Season, Situation, Theatre, Turn,
    politics::Fact,
};

const LAST_TURN_FOR_THE_PACT: Turn = Turn { year: 1940, season: Season::Summer };

/// What becomes of a marker that does not.
#[derive(Clone, Copy, Debug)]
pub struct Void {
    pub returns: bool,
    pub redraws: bool,
    pub why: &'static str,
}

pub(super) fn discard_if(applies: bool, why: &'static str) -> Result<(), Void> {
    if applies { Err(Void { returns: false, redraws: true, why }) } else { Ok(()) }
}

pub(super) fn return_if(applies: bool, why: &'static str) -> Result<(), Void> {
    discard_if(applies, why).map_err(|void| Void { returns: true, ..void })
}

pub(super) fn as_no_event(void: Void) -> Void {
    Void { redraws: false, ..void }
}

pub fn fate(now: &Situation, marker: Marker) -> Result<(), Void> {
    let has_drawn = |marker| now.drawn(marker).is_some();
    let has_fallen = |nation: Nation| now.power(nation).surrendered.is_some();
    let at_war = |one, other| now.wars(one).contains(other);
    let is_german_ally = |minor| now.leader(minor) == Some(Germany);
    let counts_twice = marker.returns()
        || marker.is_embargo()
        || matches!(marker, Marker::PartisansYugoslavia | Marker::ManhattanPacific);
    let counts_twice = counts_twice || crate::variants::ina::has_returned(now, marker);
    discard_if(has_drawn(marker) && !counts_twice, "it has taken effect already")?;
    if let Some(fate) = far_east::fate(now, marker) {
        return fate;
    }
    match marker {
        Marker::MolotovRibbentrop => {
            discard_if(now.turn > LAST_TURN_FOR_THE_PACT, "the time for a pact is past")?;
            discard_if(at_war(Germany, Ussr), "Germany and the USSR are at war")
        }
        Marker::WhyDieForDanzig => discard_if(true, "it counts only before the game"),
        Marker::MussoliniIsAlwaysRight => {
            discard_if(balkans::victims(now).is_empty(), "Italy has no neutral neighbour to attack")
                .map_err(as_no_event)
        }
        Marker::MassStrike => {
            discard_if(super::effects::struck(now).is_none(), "the communists have no cause to strike")
        }
        Marker::ChurchillDirects => {
            let is_on_his_map = |major: Nation| major.home_theatre() == now.on_the_table(Theatre::Europe);
            return_if(!now.enemies(Britain).majors().any(is_on_his_map), "Britain is at war with no major")?;
            return_if(schemes::tasks(now).is_empty(), "Britain has the means for none of his schemes")
        }
        Marker::FuhrerDirective => discard_if(has_drawn(Marker::HitlerKilled), "Hitler is dead"),
        Marker::YugoslavCoup => discard_if(has_fallen(Yugoslavia), "Yugoslavia has been conquered"),
        Marker::IronGuard => discard_if(has_fallen(Romania), "Romania has been conquered"),
        Marker::CrossOfLorraine => return_if(!has_fallen(France), "France has not been conquered"),
        Marker::ArmeeNavaleAxis => {
            return_if(!has_fallen(France), "France has not been conquered")?;
            discard_if(
                french_fleet::ships(now, Germany).is_none(),
                "Vichy has no fleet of 9 factors, or none of it in France",
            )?;
            discard_if(at_war(Vichy, Germany), "Vichy is at war with Germany")?;
            discard_if(!french_fleet::toulon_has_room(now), "Toulon cannot take the fleet")
        }
        Marker::ArmeeNavaleAllies => {
            discard_if(french_fleet::ships(now, Britain).is_none(), "there is no Vichy fleet of 9 factors")?;
            discard_if(now.wars(Vichy).majors().any(|major| at_war(major, Germany)), "Vichy fights Germany's enemies")?;
            discard_if(french_fleet::harbours(now).is_empty(), "neither Gibraltar nor Suez can take the fleet")
        }
        Marker::ViennaAward => {
            discard_if(is_german_ally(Hungary) && is_german_ally(Romania), "both countries are Germany's allies")?;
            discard_if(
                !balkans::can_award_transylvania(now),
                "Transylvania is not Romania's to give, or Hungary's to take",
            )
        }
        Marker::SouthStyria => {
            let partitioned = now.conqueror(Yugoslavia) == Some(Germany) && now.since(Fact::CroatiaFounded).is_some();
            discard_if(!partitioned, "Germany has not broken up Yugoslavia")
        }
        Marker::IndianNationalArmy => {
            return_if(!now.us_entered(), "the United States is not yet in the war").map_err(as_no_event)
        }
        Marker::AmericaJoins => {
            discard_if(has_drawn(Marker::PearlHarbor) || now.us_entered(), "the United States is in the war already")
        }
        Marker::IndependentUkraine => {
            discard_if(!has_drawn(Marker::HitlerKilled), "Hitler lives")?;
            discard_if(!at_war(Germany, Ussr), "Germany is not at war with the USSR")
        }
        Marker::JapanFirst => return_if(!has_drawn(Marker::PearlHarbor), "Japan has not attacked"),
        Marker::RussoJapaneseWar => {
            discard_if(now.enemies(Ussr).majors().next().is_some(), "the USSR is at war in Europe")?;
            discard_if(has_fallen(Ussr), "the USSR has surrendered")
        }
        Marker::MagyarHonor => discard_if(!is_german_ally(Hungary), "Hungary is not Germany's ally"),
        Marker::PolandGuaranteed => discard_if(now.conqueror(Poland).is_none(), "Poland has not been conquered"),
        Marker::AfvLicense => discard_if(has_fallen(Italy), "Italy has surrendered").map_err(as_no_event),
        _ => Ok(()),
    }
}

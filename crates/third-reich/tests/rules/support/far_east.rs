//! Fixtures on the Pacific map, alone or beside Europe's. Its hexes are written like `P8021`.

use hexfront_third_reich::pacific::Track;

use super::*;

impl Fixture {
    /// Great Pacific War in Fall 1941, with nothing on the map and no war. Japan has 100 BRPs, Britain 130, the
    /// USSR 160 and the United States 190. Each entry marker is in its first box.
    pub fn pacific() -> Self {
        Self::at_peace(&[Theatre::Pacific])
    }

    /// The same for the combined game, where Germany has 220 BRPs.
    pub fn world() -> Self {
        Self::at_peace(&Theatre::BOTH).brps(Germany, 220).entry(Track::UsEurope, 1)
    }

    fn at_peace(theatres: &[Theatre]) -> Self {
        let majors = [(Japan, 100), (Britain, 130), (Ussr, 160), (UnitedStates, 190)].into_iter();
        let funded = majors.fold(Self::bare(theatres).whole_war(), |fixture, (major, brps)| fixture.brps(major, brps));
        funded.entry(Track::UsPacific, 1).entry(Track::JapanWest, 1).entry(Track::JapanUssr, 1)
    }

    pub fn entry(self, track: Track, at: u8) -> Self {
        self.with(|position| position.pacific.tracks.extend([(track, at)]))
    }

    /// Japan fights Britain and the United States, which are allied. Only the marker for Europe stays on its track.
    pub fn pacific_war(self) -> Self {
        self.war(Japan, Britain)
            .ally(UnitedStates, Britain)
            .war(Japan, UnitedStates)
            .with(|position| position.pacific.tracks.retain(|&track, _| track == Track::UsEurope))
    }

    /// Japan's limited war with both Chinese factions, which have 20 and 10 BRPs and are played by their patrons.
    pub fn china_war(self) -> Self {
        let factions = [(NationalistChina, UnitedStates, 20), (CommunistChina, Ussr, 10)].into_iter();
        let at_war = factions.fold(self, |fixture, (faction, patron, base)| {
            fixture.war(Japan, faction).power(faction, |power| {
                (power.controller, power.economy) = (Some(patron), Some(Economy { base, stockpile: base }));
            })
        });
        at_war.with(|position| position.pacific.limited_war = true)
    }
}

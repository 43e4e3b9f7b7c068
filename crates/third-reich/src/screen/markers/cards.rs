//! What each marker's card says.

use engine::screen::{Section, Sheet};

use crate::{Situation, Theatre, markers::Marker};

pub fn card(now: &Situation, marker: Marker, details: impl IntoIterator<Item = Section>) -> Sheet {
    let sections = [Section::new("").text(text(now, marker))].into_iter().chain(details).collect();
    Sheet { title: marker.to_string(), sections }
}

/// Four of Europe's markers work otherwise where the Pacific is played.
pub fn text(now: &Situation, marker: Marker) -> &'static str {
    match marker {
        _ if !now.map.has(Theatre::Pacific) => as_printed(marker),
        Marker::ChurchillDirects if !now.map.is_world() => {
            "Japan picks a port, and Britain must ship a ground unit there within four turns or lose 10 BRPs."
        }
        Marker::IndianNationalArmy => {
            "From now on India pays Britain nothing in a Spring in which any of its objectives lacks a British 3-4 INF \
             that was raised elsewhere."
        }
        Marker::AmericaJoins => {
            "The United States turns to Europe. Its base falls by 50, and its Pacific entry marker by one."
        }
        Marker::JapanFirst => {
            "The American base grows by 90, and its force pool gains four 3-4 INF, a 5-6 ARM, 5 TAC, 5 SAC, 4 CV and 18 \
             SURF. The USSR gives up a 3-3 INF."
        }
        _ => as_printed(marker),
    }
}

fn as_printed(marker: Marker) -> &'static str {
    match marker {
        Marker::MolotovRibbentrop => {
            "Germany and the USSR keep the peace for four turns, and the USSR pays Germany 10 BRPs each Spring until \
            they fight. When Germany has conquered Poland, the USSR takes Eastern Poland, Estonia, Latvia, Karelia, \
            Bessarabia, and Lithuania or Masovia. Both lose influence with their neighbours."
        }
        Marker::WhyDieForDanzig => {
            "Poland gives way, and Europe starts at peace. Danzig is German, and German units may cross the corridor \
            to East Prussia."
        }
        Marker::NoEvent => "A quiet season. The marker goes back in the cup.",
        Marker::MussoliniIsAlwaysRight => {
            "Italy declares war this turn, at no cost, on neutral Greece or Yugoslavia. Britain says which. A \
             client of Germany's is spared."
        }
        Marker::MassStrike => {
            "French workers down tools. France loses 15 BRPs if Germany fights it but not the USSR. Germany loses 10 \
            if it holds Paris and fights the USSR."
        }
        Marker::AfvLicense => "If Germany agrees, Italy's 2-5 ARM counters gain a 4-5 side.",
        Marker::ChurchillDirects => {
            "Germany picks a scheme for Britain: troops shipped to a port, a landing on a beach, or an attack on a \
            neutral. Failure to try costs Britain 30 BRPs. The marker goes back in the cup."
        }
        Marker::FuhrerDirective => {
            "Germany says how many impulse chits it wants this turn, and the USSR picks them. Germany pays no more \
            than it has. The marker goes back in the cup."
        }
        Marker::YugoslavCoup => {
            "In Yugoslavia, British influence rises by 3, and German and Italian influence fall by 2."
        }
        Marker::AnzacTotalWar => "The British base grows by 5, and an ANZAC corps lands at Suez.",
        Marker::GreatPolishRally => {
            "Three turns after Germany conquers Poland, a Polish corps joins the British force pool. Another joins the \
            Soviet pool once the USSR fights Germany."
        }
        Marker::IronGuard => {
            "Fascists try a coup in Romania. On 5 or 6 Germany gains 4 influence and the rest lose 2. On 3 or 4 \
            Germany loses 1. On 1 or 2 it loses 3, and Britain and France gain 1."
        }
        Marker::CrossOfLorraine => {
            "A Free French 2-4 INF can be built: by Britain, or by the United States once it is at war."
        }
        Marker::OilStrike => "Whoever holds Libya may spend 10 BRPs on wells. Two turns later Libya is worth 20.",
        Marker::ArmeeNavaleAxis => "Vichy hands Germany 9 SURF, which stay based in Toulon and are never rebuilt.",
        Marker::ArmeeNavaleAllies => "9 SURF leave Vichy to join Britain at Gibraltar or Suez. They are never rebuilt.",
        Marker::MartialIndia => "The British base grows by 10, and an Indian corps lands at Suez.",
        Marker::ViennaAward => {
            "Transylvania passes to Hungary, and Romania's force pool loses a 1-3 INF. German influence rises by 2 in \
            Hungary and falls by 3 in Romania."
        }
        Marker::Sudtirol => {
            "Germany may annex Südtirol, as an objective, if Italy agrees or is beaten. An Italy that agrees needs one \
            objective more."
        }
        Marker::SouthStyria => {
            "Germany may annex Slovenia. It counts as an objective and as German soil, and its 3 BRPs join the base."
        }
        Marker::Ira => "A British INF, ARM or PARA must end each of four turns in Belfast, or Britain loses 15 BRPs.",
        Marker::CoupInIraq => {
            "Britain spends an SR to send a ground unit to hex 4616, where it stays this turn and next."
        }
        Marker::ArabUnrest => {
            "Next Spring, Egypt, Palestine, Trans-Jordan, Syria and Iraq each pay Britain or France nothing unless a \
            British or French ground unit stands in the capital."
        }
        Marker::IndianNationalArmy => {
            "Britain loses two 3-4 INF from its force pool and 10 from its base, and all that Martial India gave it."
        }
        Marker::PartisansYugoslavia => {
            "Once Yugoslavia's conqueror fights the USSR, it has no income from the country unless its side garrisons \
            every city. The second such marker also costs it 10 BRPs."
        }
        Marker::PearlHarbor => {
            "The United States enters the war in full. Britain sends three 3-4 INF, 5 TAC, 2 CV and 9 SURF east for \
            good, has one SR less, and can no longer repair or rebuild Indian units. The Dutch lose the Indies. The \
            USSR places two 3-3 INF free."
        }
        Marker::HitlerKilled => {
            "Germany buys only Attrition chits this turn, and builds no unit next turn, though it may repair. Its \
            surrender rolls are 2 worse, and there are no more Führer Directives."
        }
        Marker::AmericaJoins => {
            "The United States enters the war with a base of 200 and part of its forces. Pearl Harbor would bring the rest."
        }
        Marker::BeneathContempt => "Germany's crimes come to light. Its influence with every neutral falls by 3.",
        Marker::IndependentUkraine => {
            "If it holds every Ukrainian city, Germany may found Ukraine as a minor ally, worth 10 BRPs, with three \
            1-3 INF to build."
        }
        Marker::JapanFirst => {
            "The United States sends four 3-4 INF, a 5-6 ARM, 5 TAC, 5 SAC, 4 CV and 18 SURF to the Pacific, and its \
            base falls by 90 next year. The USSR places a 3-3 INF free."
        }
        Marker::RussoJapaneseWar => {
            "The USSR sends ten 3-3 INF, five 2-3 INF, four 3-5 ARM, a PARA and 5 TAC to Manchuria, and its base falls \
            by 35. It needs three objectives fewer."
        }
        Marker::GlosterJets => "British TAC hit on 5 or 6 in air battles against nations without jets.",
        Marker::MesserschmittJets => "German TAC hit on 5 or 6 in air battles against nations without jets.",
        Marker::CaproniJets => "Italian TAC hit on 5 or 6 in air battles against nations without jets.",
        Marker::BellJets => "American TAC hit on 5 or 6 in air battles against nations without jets.",
        Marker::YakovlevJets => "Soviet TAC hit on 5 or 6 in air battles against nations without jets.",
        Marker::MagyarHonor => {
            "Unless Germany rolls 5 or 6, Hungary turns neutral, its units abroad are lost and German influence falls \
            by 5. German units leave it this turn and others by the next, or go to war with it."
        }
        Marker::PolandGuaranteed => "Objectives in Poland no longer count for the USSR.",
        Marker::GermanSecretWeapons => {
            "German SAC hit on 4 or more. In one attack each turn, Germany may add 1 to every die of its own."
        }
        Marker::FundamentalDifferences => "The Allies need three objectives more to win as an alliance.",
        Marker::OilEmbargo | Marker::SteelEmbargo => {
            "Japan loses 10 BRPs now. One embargo costs it 10 each Spring, two 25, and more 45, until it fights the United \
            States or holds Balikpapan and Tarakan."
        }
        Marker::TwoOceanNavy => "The United States may build any number of ships, and landing craft.",
        Marker::Conscription => "The United States may build any number of ground units.",
        Marker::NoEffect => "A quiet season in the Pacific. The marker goes back in the cup.",
        Marker::ImperialEdict => "Japanese ground units must attack in this turn, or Japan loses 10 BRPs.",
        Marker::IjaPolitics => {
            "The army in China acts on its own. Japan takes one HQ chit this turn, free unless it declares war on a major."
        }
        Marker::RussoJapaneseDispute => {
            "After this turn's impulses, Japan and the USSR each have a free Attrition impulse to take one hex from the \
            other. Ground won moves Japan toward war with the USSR, and the heavier losses move it away."
        }
        Marker::IjaInfluence => "The army looks north. Japan moves one box toward war with the USSR.",
        Marker::IjnInfluence => "The navy looks south. Japan moves one box toward war with the West.",
        Marker::GovernmentSanctionsMilitary => {
            "Japan moves one of its entry markers back a box. On a 5 or 6 the ministers are murdered, and this marker \
            leaves the game."
        }
        Marker::TripartitePact => "The Axis powers pledge each other help. Both American entry markers rise by one.",
        Marker::NationalistTraining => {
            "For 3 BRPs each, the United States may bring the Nationalist 6th and 7th Armies to full strength. They then \
            rest for the turn."
        }
        Marker::InvadeAmerica => {
            "Dutch Harbor and a Hawaiian city of Japan's choice become objectives. Unless it takes one within three \
            turns, Japan loses 10 BRPs."
        }
        Marker::Aif => {
            "Australia calls its troops home, to serve under American command. With Europe in play, all but one must be \
            near Australia within three turns. Without it, a corps comes home free in two."
        }
        Marker::DivineWind => {
            "In every turn from now on, two Japanese TAC factors may hit on 3 or more, and are then lost."
        }
        Marker::MitsubishiJets => {
            "Japanese TAC hit on 5 or 6 in air battles against nations without jets, and can reach LSAC."
        }
        Marker::HeisenbergPrinciple => {
            "In each German Air Effort, SAC may drop an atomic bomb. It reduces every ground unit in the hex and closes \
            it for good, to aircraft too. The owner of an objective or shipyard loses 15 from its base. London costs \
            Britain 30, and all but its Attrition chits for a turn."
        }
        Marker::ProjectFGo => {
            "Japan rolls a die. On a 6, one SUB factor may make an atomic suicide attack in each Japanese Naval impulse."
        }
        Marker::ManhattanProject | Marker::ManhattanPacific => {
            "Once a turn, in an American Air Effort, SAC may drop an atomic bomb. It reduces every ground unit in the \
            hex and closes it for good. An objective's owner loses 15 from its base."
        }
    }
}

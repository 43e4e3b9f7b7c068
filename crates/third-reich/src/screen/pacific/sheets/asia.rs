//! China's provinces, the embargoes, and the lands that need a garrison.

use engine::screen::{Section, Sheet};
use itertools::Itertools;

use crate::{
    Nation::UnitedStates,
    Nations, Situation, Territory,
    markers::cup,
    pacific::{aid, china, colonies, embargo},
    politics::Fact,
    screen::words::count,
};

const REVENUE: &str = "A province pays its holder each Spring, and its capital 1 more. A major is paid only if it holds \
    the capital and is the stronger in the province (25.21).";
const GARRISONS: &str = "In the Spring, a land with too few friendly ground units pays half (14.83). Many need another \
    number once Japan fights a major.";

pub fn china(now: &Situation) -> Sheet {
    let provinces = china::provinces(now).sorted_by_key(|province| (now.holder(province), &province.name));
    let rows = provinces.map(|province| {
        let capital = province.keys.first().map_or("off the map".into(), |&hex| now.map.name(hex));
        let holder = now.holder(province).iter().join("");
        [province.name.clone(), holder, capital, province.brps.to_string(), pays(now, province)]
    });
    let provinces =
        Section::new("Provinces").text(REVENUE).columns(["Province", "Held by", "Capital", "Value", "Pays now"]);
    Sheet { title: "China".into(), sections: vec![war(now), embargoes(now), provinces.rows(rows)] }
}

/// What a province would bring in if it were Spring now. A faction may hold the capital of another's.
pub fn pays(now: &Situation, province: &Territory) -> String {
    let holder = now.holder(province);
    let claimants =
        holder.into_iter().chain(province.keys.iter().filter_map(|&capital| now.controller(capital))).dedup();
    let shares = claimants.map(|nation| (nation, china::revenue(now, nation, province)));
    let mut shares =
        shares.map(|(it, brps)| if Some(it) == holder { brps.to_string() } else { format!("{it} {brps}") });
    shares.join(", ")
}

fn war(now: &Situation) -> Section {
    let text = match now.pacific.limited_war {
        true => "The war is limited: Japan attacks Chinese units only in China (5.45).",
        false => "The war in China has no limits (25.32).",
    };
    let patrons = Nations::ALL.majors().filter_map(|major| Some((major, aid::faction(now, major)?)));
    let rows = patrons.map(|(major, faction)| {
        let income: i32 = china::income(now, faction).iter().map(|(_, brps)| brps).sum();
        let help = if major == UnitedStates { "half of what America sends" } else { "whatever the USSR sends" };
        [faction.to_string(), format!("{} a year, and {help}", count(income, "BRP"))]
    });
    let route = now.since(Fact::CalcuttaRoute).map(|turn| ["Calcutta Trade Route".into(), format!("Opened in {turn}")]);
    Section::new("The war").text(text).rows(rows.chain(route))
}

fn embargoes(now: &Situation) -> Section {
    let section = Section::new("Embargoes");
    if embargo::is_void(now) {
        return section.text("None can hurt Japan while it fights the United States, or holds Balikpapan and Tarakan.");
    }
    let [_, one, two, more] = embargo::TOLLS;
    let text = format!(
        "In a limited war, each Japanese attack on Chinese units puts one in the cup on {} or less. It costs {} BRPs as \
         it is drawn. One costs {one} each Spring, two {two}, and more {more} (24.2).",
        embargo::PROVOKED_ON,
        embargo::SHOCK
    );
    let rows = [
        ["In force".into(), embargo::drawn(now).to_string()],
        ["Cost next Spring".into(), count(embargo::toll(now), "BRP")],
        ["In the cup".into(), cup::pacific_contents(now).iter().filter(|it| it.is_embargo()).count().to_string()],
        ["Not yet provoked".into(), embargo::held_back(now).len().to_string()],
    ];
    section.text(text).rows(rows)
}

pub fn garrisons(now: &Situation) -> Sheet {
    let rows = Nations::ALL.majors().flat_map(|major| {
        colonies::garrisons(now, major).map(move |(land, has, needs)| {
            let state = if has < needs { format!("{} short", needs - has) } else { "enough".into() };
            [land.name.clone(), major.to_string(), needs.to_string(), has.to_string(), state]
        })
    });
    let revolt = " India is in revolt, and pays nothing until each of its objectives has a 3-4 INF from elsewhere.";
    let text = format!("{GARRISONS}{}", if colonies::is_india_restless(now) { revolt } else { "" });
    Sheet::of("Garrisons", Section::new("").text(text).columns(["Land", "Held by", "Needs", "Has", ""]).rows(rows))
}

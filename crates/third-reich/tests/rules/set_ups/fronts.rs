//! Who holds what, against the history of the day that each scenario opens.

use super::*;

/// Checks which of the cities lie with the friends of Germany or Japan, and which with the rest.
#[track_caller]
fn assert_front(scenario: &str, axis: &str, others: &str) {
    let rules = load(scenario);
    let now = rules.situation(&rules.scenario.position);
    let cities = |names: &'_ str, held| names.split(", ").map(|name| (name.to_owned(), held)).collect::<Vec<_>>();
    for (city, is_axis) in cities(axis, true).into_iter().chain(cities(others, false)) {
        let site = now.map.sites().iter().find(|site| site.name() == Some(&city)).unwrap();
        assert_eq!(now.is_held_by(now.friends(Germany) | now.friends(Japan), site.id), is_axis, "{city} in {scenario}");
    }
}

#[test]
fn september_1939() {
    assert_front(CAMPAIGN, "Prague, Vienna, Bratislava, Königsberg", "Danzig, Warsaw, Rome, Budapest, Metz");
}

#[test]
fn march_1940() {
    assert_front(
        "west-1940",
        "Danzig, Warsaw, Lublin, Krakow",
        "Brest-Litovsk, Lvov, Viipuri, Copenhagen, Oslo, The Hague, Brussels, Sedan, Rome",
    );
}

#[test]
fn june_1941() {
    assert_front(
        "europe-1941",
        "Narvik, Paris, Bordeaux, Lublin, Helsinki, Ploesti, Belgrade, Athens, Suda Bay, Benghazi",
        "Viipuri, Riga, Kaunas, Brest-Litovsk, Lvov, Chisinau, Tobruk, Lyons, Tunis, Damascus",
    );
}

#[test]
fn march_1942() {
    assert_front(
        "europe-1942",
        "Viipuri, Tallinn, Novgorod, Smolensk, Bryansk, Orel, Kursk, Kharkov, Stalino, Odessa, Benghazi",
        "Leningrad, Kalinin, Moscow, Tula, Voronezh, Rostov, Sevastopol, Tobruk, Malta, Marseille",
    );
}

#[test]
fn march_1943() {
    assert_front(
        "europe-1943",
        "Novgorod, Smolensk, Orel, Kharkov, Stalino, Sevastopol, Marseille, Ajaccio, Tunis, Palermo",
        "Leningrad, Kursk, Voronezh, Stalingrad, Rostov, Krasnodar, Maikop, Tripoli, Algiers, Casablanca",
    );
}

#[test]
fn june_1944() {
    assert_front(
        "europe-1944",
        "Viipuri, Tallinn, Pskov, Vitebsk, Minsk, Brest-Litovsk, Lvov, Chisinau, Rome, Cherbourg, Tirana, Rhodes",
        "Novgorod, Smolensk, Gomel, Kiev, Vinnitsa, Cernauti, Odessa, Sevastopol, Naples, Cagliari, Ajaccio, Tunis",
    );
}

#[test]
fn september_1939_in_the_pacific() {
    for scenario in ["pacific-1939", "world-1939"] {
        assert_front(
            scenario,
            "Mukden, Peking, Shanghai, Hankow, Canton, Hoihow, Saipan, Truk, Kwajalein",
            "Chungking, Changsha, Yenan, Hong Kong, Hanoi, Saigon, Bangkok, Guam, Rabaul",
        );
    }
}

#[test]
fn december_1941() {
    assert_front(
        "pacific-1941",
        "Hankow, Hanoi, Saigon, Bangkok, Palau",
        "Changsha, Hong Kong, Manila, Kota Bharu, Singapore, Rangoon, Batavia, Guam, Wake, Noumea",
    );
}

#[test]
fn march_1942_in_the_pacific() {
    assert_front(
        "world-1942",
        "Hong Kong, Singapore, Rangoon, Batavia, Balikpapan, Davao, Lingayen, Rabaul, Lae, Tarawa, Wake",
        "Manila, Mandalay, Lashio, Port Moresby, Guadalcanal, Darwin, Midway, Attu",
    );
}

#[test]
fn march_1943_in_the_pacific() {
    assert_front(
        "world-1943",
        "Manila, Mandalay, Myitkyina, Akyab, Lae, Munda, Tarawa, Attu, Kiska",
        "Imphal, Loyang, Port Moresby, Buna, Guadalcanal, Midway, Adak",
    );
}

#[test]
fn june_1944_in_the_pacific() {
    assert_front(
        "world-1944",
        "Loyang, Myitkyina, Saipan, Guam, Truk, Rabaul, Wewak, Biak, Nauru, Wake",
        "Changsha, Imphal, Hollandia, Manus, Lae, Munda, Tarawa, Kwajalein, Eniwetok, Attu",
    );
}

#[test]
fn neither_side_leaves_a_gap_in_the_eastern_front() {
    assert_no_faults(|_, now| {
        let faces = |hex: Hex, next: Hex| {
            let sides = now.controller(hex).zip(now.controller(next));
            sides.is_some_and(|(one, other)| (one == Ussr || other == Ussr) && now.enemies(one).contains(other))
        };
        let front = now.map.grid.hexes().filter(|&hex| now.map.by_land(hex).any(|next| faces(hex, next)));
        front.filter(|&hex| now.troops(hex).is_empty()).map(|hex| format!("{hex} is empty")).collect()
    });
}

#[test]
fn a_nation_that_has_surrendered_holds_no_hex() {
    assert_no_faults(|_, now| {
        let is_stray = |&hex: &Hex| now.controller(hex).is_some_and(|by| now.power(by).surrendered.is_some());
        now.map.grid.hexes().filter(is_stray).map(|hex| format!("{hex} has no holder")).collect()
    });
}

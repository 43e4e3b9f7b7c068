//! The forces, points and German production of War in the West. A U-boat that is ending its first step has five more
//! cycles to go (26.84).

use super::*;

// rule: S1.5, S1.6
#[test]
fn poland() {
    let set_up = SetUp::of("poland-campaign");
    set_up.within(&[France]).has(French, "57x3-4 7x3-10 2x3-6 2x2-6 3x2-4 1x6-6");
    set_up.within(&FRENCH_AFRICA).has(French, "10x3-4 2x1-3");
    set_up.within(&[LevantStates]).has(French, "2x3-4");
    set_up.within(&[GreatBritain]).has(Commonwealth, "6x8-10kg 1x9-8kg 1x3-8");
    set_up.within(&[Egypt, Palestine, Malta, Gibraltar]).has(Commonwealth, "3x8-10kg 1x9-8kg 2x0-1-0");
    let german = "20 air east, 3 air west, 3 air-transport west, 50 infantry-replacement west, 5 naval-transport, \
                  2 surface-fleet, 4 u-boat, 90 production";
    set_up
        .has(German, "52x6-5 47x6-5kg 7x10-8 7x8-8 2x3-8 1x3-3kg 2xrepair")
        .stacks("C3013", "2-6 3-4 3-4")
        .points(German, german)
        .points(French, "4 air west")
        .points(Commonwealth, "15 naval-transport")
        .spiral(Axis, "1/12/39", &["2xu-boat 1xsurface-fleet 4xair"]);
    assert_eq!(political_points(&set_up), 38);
    let mut ports =
        MAP.hexes_of(|it| it.port == Some(Port::Major) && FRENCH_AFRICA.iter().any(|&land| MAP.is_in(it.hex, land)));
    assert!(ports.all(|port| set_up.0.position.army(Allies).any(|(_, hex)| hex == port)));
}

// rule: S2.5, S2.6
#[test]
fn france_1940() {
    let set_up = SetUp::of("france-1940-campaign");
    set_up.within(&[Poland]).has(German, "10x6-5");
    set_up
        .within(&[Norway])
        .has(German, "10x6-5 1x6-5kg 1x3-8 1xrepair")
        .stacks("F2807", "2-10 3-4")
        .stacks("F3207", "3-4");
    set_up.within(&[GreatBritain]).has(Commonwealth, "6x8-10 16x8-10kg 2x9-8 2x3-8 1xsupply 2xrepair");
    set_up.within(&[Egypt, Palestine, Malta, Gibraltar]).has(Commonwealth, "3x8-10kg 1x9-8kg 2x0-1-0");
    let german = "35 air west, 5 air east, 5 air-transport west, 3 infantry-replacement west, \
                  1 mechanized-replacement west, 3 naval-transport, 5 wrecked-air, 4 u-boat, 3 surface-fleet, 19 production";
    let spiral = [
        "4xair 1xair-transport 2x6-5 1x8-8",
        "4xair 2x6-5 1x8-8",
        "4xair 1x8-8 1x11-8",
        "4xair 1xinfantry-replacement 1x10-8",
        "4xair",
    ];
    set_up
        .has(Italian, "42x2-4 19x1-4 2x2-10 3x3-6 1x4-6 1x4-6kg 1x1-10 2x1-6 3xsupply")
        .points(German, german)
        .points(Commonwealth, "16 air west, 15 naval-transport")
        .spiral(Axis, "1/6/40", &[spiral, ["1xu-boat"; 5]].concat());
    let Scenario { begins, position, .. } = &set_up.0;
    assert!(position.beachheads.contains_key(&hex("F2807")));
    assert_eq!(begins.after(position.deliveries[0].turn - 1).to_string(), "4/6/40");
    assert_eq!(political_points(&set_up), 40);
}

// rule: S4.5, S4.6
#[test]
fn north_africa() {
    let set_up = SetUp::of("north-africa-campaign");
    set_up.within(&[Norway]).has(German, "11x6-5 1x10-8");
    set_up.within(&[Denmark, Netherlands]).has(German, "3x6-5");
    set_up.within(&[France, Belgium]).has(German, "3x10-8 2x3-8 12x6-5").has(Vichy, "2x3-4");
    set_up.within(&BALKANS).has(German, "5x6-5").has(Italian, "10x2-4 15x1-4").has(Bulgarian, "8x2-4");
    set_up.within(&[Germany]).has(German, "1x6-5 1x7-5 18xflak");
    set_up.within(&[Italy]).has(Italian, "25x2-4 4x1-4 1x4-6 1x3-6 1x1-6");
    set_up.within(&[Gibraltar, Malta, Cyprus]).has(Commonwealth, "2x0-1-0 3x3-10");
    set_up
        .within(&[GreatBritain])
        .has(Commonwealth, "25x8-10kg 10x8-10 2x9-8kg 1x9-8 1x3-10 5x3-8 2xrepair 5xsupply")
        .has(Us, "2x8-10 1x9-8 1xsupply");
    let german = "2 air west, 10 air south, 10 air-transport south, 3 naval-transport, 10 wrecked-air, 27 u-boat, \
                  3 surface-fleet, 45 production";
    let british = "40 air west, 10 air south, 1 air-transport west, 5 amphibious, 15 naval-transport, \
                   16 infantry-replacement west, 11 mechanized-replacement west";
    let usual = "6xair 1xinfantry-replacement 1xmechanized-replacement";
    let (first, next, fourth) =
        (format!("{usual} 3xu-boat 1xflak 1x0-5-1"), format!("{usual} 1xflak"), format!("{usual} 3xu-boat"));
    set_up
        .points(German, german)
        .points(Italian, "3 air south, 2 infantry-replacement south, 2 mechanized-replacement south")
        .points(Commonwealth, british)
        .points(Us, "1 infantry-replacement west")
        .spiral(Axis, "1/8/42", &[&first, &next, &next, &fourth, "6xair", "3xu-boat", "", "", "3xu-boat"]);
    assert_eq!(political_points(&set_up), 55);
}

// rule: S7.5, S7.6
#[test]
fn italy() {
    let set_up = SetUp::of("italy-campaign");
    set_up.within(&[Norway]).has(German, "10x6-5 1x10-8 1x0-5-1");
    set_up.within(&[Denmark, Netherlands]).has(German, "3x6-5 3x0-5-1");
    // The brigade is the standard scenario's, on Corsica.
    set_up.within(&[France, Belgium]).has(German, "14x6-5 15x0-5-1 2x10-8 2x8-8 2x7-5 1x3-8");
    set_up
        .within(&BALKANS)
        .has(German, "11x6-5 1x0-5-1 2x6-3 1x8-8 1x10-8")
        .has(Italian, "18x2-4 13x1-4")
        .has(Bulgarian, "7x2-4");
    set_up.within(&[Germany]).has(German, "13x6-5 1x3-8 2x10-8 1x10-8kg 36xflak");
    set_up
        .within(&[Morocco, Algeria, Tunisia, Libya])
        .has(Commonwealth, "9x8-10 5x3-10 2x9-8 3x3-8 1x9-10 2xsupply 1xrepair")
        .has(Us, "5x8-10 2x11-8 2xsupply 1xrepair")
        .has(FreeFrench, "3x8-10");
    set_up
        .within(&[Egypt, Palestine, TransJordan, LevantStates, Cyprus, Iraq])
        .has(Commonwealth, "5x8-10 2x3-10 5x3-8 1x9-8 2x9-8kg 3xsupply");
    set_up
        .within(&[GreatBritain])
        .has(Commonwealth, "25x8-10kg 4x8-10 5x9-8kg 2x9-8 1x3-10 1x9-10 1xrepair")
        .has(Us, "3x8-10 1x9-8 1x9-10 2xsupply");
    let german = "20 air west, 15 air south, 3 air-transport west, 5 air-transport south, 3 naval-transport, \
                  20 wrecked-air, 35 u-boat, 1 surface-fleet, 50 production";
    let british = "35 air west, 10 air south, 1 air-transport west, 1 air-transport south, 13 amphibious, \
                   15 naval-transport, 6 infantry-replacement west, 1 mechanized-replacement west, \
                   2 infantry-replacement south, 1 mechanized-replacement south, 1 air-base";
    let american = "20 air west, 12 air south, 1 infantry-replacement west, 2 infantry-replacement south, \
                    1 mechanized-replacement south";
    let usual = "2xu-boat 10xair 1xfortification 3xinfantry-replacement 1xmechanized-replacement";
    let [first, second, third] = ["1x6-5 1x0-5-1", "1x6-5", ""].map(|more| format!("{usual} 2xflak {more}"));
    set_up.points(German, german).points(Commonwealth, british).points(Us, american).spiral(
        Axis,
        "1/8/43",
        &[[&first, &second, &third, usual, "2xu-boat 10xair"], ["2xu-boat"; 5]].concat(),
    );
    assert_eq!((political_points(&set_up), air_war(&set_up)), (52, (0, 1, 7, 1, Vec::new())));
}

// rule: S8.5, S8.6, S8.7
#[test]
fn france_1944() {
    let set_up = SetUp::of("france-1944-campaign");
    set_up.within(&[Norway]).has(German, "7x6-5 5x0-5-1 1x3-8");
    set_up.within(&[Denmark]).has(German, "3x6-5 1x10-8");
    set_up.within(&BALKANS).has(German, "12x6-5 3x0-5-1 6x6-3 1x3-8");
    set_up.within(&[Germany]).has(German, "2x13-8 4x6-5 59xflak");
    set_up
        .within(&[Italy])
        .has(German, "13x6-5 3x8-8 3x10-8 2x7-5")
        .has(Italian, "1x4-6")
        .has(Commonwealth, "12x8-10 3x9-8 5x3-8 1x3-10")
        .has(Us, "7x8-10 1x9-8 1x9-10 2xsupply 1xrepair")
        .has(AlliedItalian, "1x1-6");
    set_up.within(&[GreatBritain]).has(Commonwealth, "10x8-10 3x3-10 6x9-8 10x3-8 20x8-10kg 1x9-8kg 3xsupply 1xrepair");
    set_up
        .only(|hex| ![GreatBritain, Italy].iter().any(|&it| MAP.is_in(hex, it)))
        .has(Commonwealth, "3x8-10 3x3-10 2x3-8 2x9-8kg 2x0-1-0")
        .has(FreeFrench, "1x9-8");
    let german = "26 air west, 3 air south, 3 air-transport west, 3 air-transport south, 3 naval-transport, \
                  30 wrecked-air, 35 u-boat, 3 surface-fleet";
    let british = "32 air west, 27 air south, 6 air-transport west, 2 air-transport south, 14 amphibious, \
                   15 naval-transport, 13 infantry-replacement west, 12 mechanized-replacement west, \
                   1 infantry-replacement south, 2 mechanized-replacement south, 1 air-base";
    let usual = "18xair 1xfortification 5xinfantry-replacement 2xmechanized-replacement";
    let [a, b, c] = ["2xu-boat 2xflak", "1xu-boat 2xflak", "1xu-boat"].map(|more| format!("{usual} {more}"));
    let hulls = ["2xu-boat", "1xu-boat", "2xu-boat", "1xu-boat", "2xu-boat"];
    set_up.points(German, german).points(Commonwealth, british).spiral(
        Axis,
        "1/7/44",
        &[[&a, &b, &a, &c, "2xu-boat 18xair"], hulls].concat(),
    );
    let hits = [
        "Leuna 0 Resource",
        "Brux 0 Resource",
        "Dulmen 0 Resource",
        "Dulmen 0 Transport",
        "Reisholz 0 Resource",
        "Ploesti 0 Transport",
        "Ploesti 1 Resource",
    ];
    assert_eq!((political_points(&set_up), air_war(&set_up)), (35, (12, 2, 20, 12, hits.map(String::from).into())));
}

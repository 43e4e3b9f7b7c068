use super::*;

/// Whether a British division can sail from D1110 to D1113.
fn allied_coasting(fixture: Fixture) -> &'static str {
    fixture.unit(BRITISH, "D1110").sea_phase(Allies).may_sail(Transport, "D1110 D1113")
}

/// A canal leads from each coast, through D1120 and D1020 or through D1520 and D1620, to a port inland.
fn canals() -> Fixture {
    let mut cut = high_seas().hexside(Feature::Waterway, "D1120/D1020 D1020/D0920 D1520/D1620 D1620/D1720");
    cut.map.seas.entry(Sea::HighSeas).or_default().push(area("D1020 D0920 D1620 D1720"));
    let ports = cut.port(Port::Major, "D0920").port(Port::Major, "D1720").stock("German naval-transport", 1);
    ports.unit(BRITISH, "D1110").unit(INFANTRY, "D1510")
}

fn allied_transit(fixture: Fixture) -> &'static str {
    fixture.sea_phase(Allies).may_sail(Transport, "D1110 D1120 D1020 D0920")
}

fn axis_transit(fixture: Fixture) -> &'static str {
    fixture.sea_phase(Axis).may_sail(Transport, "D1510 D1520 D1620 D1720")
}

// rule: 7.4, 7.41
#[test]
fn an_estuary_is_closed_by_an_enemy_unit_or_a_neutral_but_not_by_a_zone() {
    assert_eq!(allied_transit(canals().unit(STATIC, "D1021")), ALLOWED);
    assert_eq!(allied_transit(canals().unit(STATIC, "D1020")), "7.4");
    assert_eq!(allied_transit(canals().neutral("D1020")), "7.4");
}

// rule: 7.42
#[test]
fn the_kiel_canal_is_the_axis_own() {
    let kiel = |hexes| canals().region(Region::KielCanal, hexes);
    assert_eq!([axis_transit(kiel("D1620")), allied_transit(kiel("D1020"))], [ALLOWED, "7.4"]);
    assert_eq!(axis_transit(kiel("D1620").unit(BRITISH, "D1620")), "7.4");
}

// rule: 7.48
#[test]
fn the_suez_canal_is_the_allies_own_while_they_hold_all_of_it() {
    let suez = canals().region(Region::SuezCanal, "D1020 D1021");
    assert_eq!([allied_transit(suez.clone()), allied_transit(suez.hold(Axis, "D1021"))], [ALLOWED, "7.4"]);
    assert_eq!(axis_transit(canals().region(Region::SuezCanal, "D1620")), "7.4");
}

// rule: 7.46
#[test]
fn a_strait_is_passed_only_by_whoever_holds_all_its_hexes() {
    for strait in [Region::Bosporus, Region::Dardanelles, Region::StraitsOfMessina] {
        let held = canals().region(strait, "D1020 D1021");
        assert_eq!([allied_transit(held.clone()), allied_transit(held.hold(Axis, "D1021"))], [ALLOWED, "7.4"]);
    }
}

// rule: 7.43
#[test]
fn supply_goes_by_sea_only_where_a_transport_could() {
    let outpost = high_seas().port(Port::Minor, "D1528").unit(BRITISH, "D1528");
    assert!(outpost.clone().movement(Allies).is_supplied("D1528"));
    assert!(!outpost.stock("Commonwealth naval-transport", 0).movement(Allies).is_supplied("D1528"));
}

// rule: 7.45
#[test]
fn the_loss_of_gibraltar_and_alexandria_closes_the_mediterranean() {
    use Sea::*;
    let seas = [WesternMediterranean, CentralMediterranean, EasternMediterranean, Aegean];
    let open = |lost| seas.map(|sea| allied_coasting(channel(sea).hold(Axis, lost)) == ALLOWED);
    assert_eq!(open("A1425"), [false, true, true, true]);
    assert_eq!(open("E5425"), [true, true, false, false]);
    assert_eq!(open("A1425 E5425"), [false; 4]);
}

// rule: 7.49
#[test]
fn the_adriatic_opens_after_italys_surrender_as_far_as_the_first_axis_port() {
    let ports = channel(Sea::Adriatic).hold(Allies, "D1510 D1513").port(Port::Minor, "D1103").hold(Axis, "D1103");
    assert_eq!(allied_coasting(ports.clone()), "7.4");
    let surrendered = ports.after(Event::Surrendered { nation: Nation::Italian, date: CLEAR.parse().unwrap() });
    assert_eq!(allied_coasting(surrendered.clone()), ALLOWED);
    assert_eq!(allied_coasting(surrendered.port(Port::Minor, "D1530")), "7.4");
}

// rule: 7.6, 43.86
#[test]
fn the_allies_need_oslo_for_the_kattegat_and_copenhagen_for_the_baltic() {
    let sound = baltic().place("C5505", |it| it.name = "Copenhagen".into());
    let kattegat = sound.clone().region(Region::Kattegat, "D1101..D1534");
    assert_eq!(allied_coasting(kattegat.clone()), "7.4");
    assert_eq!(allied_coasting(kattegat.hold(Allies, "F0224")), ALLOWED);
    assert_eq!(allied_coasting(sound.clone().hold(Allies, "F0224")), "7.4");
    assert_eq!(allied_coasting(sound.hold(Allies, "F0224 C5505")), ALLOWED);
}

// rule: 7.61
#[test]
fn ice_lowers_the_northern_ports_from_the_thirteenth_cycle_to_the_fourth() {
    let verdict = |class, counter, date| {
        let riga = baltic().port(class, "D1513").place("D1513", |it| it.name = "Riga".into());
        riga.date(date).unit(counter, "D1510").sea_phase(Axis).may_sail(Transport, "D1510 D1513")
    };
    let dates = ["4/12/41", "1/13/41", "4/4/42", "1/5/42"];
    assert_eq!(dates.map(|date| verdict(Port::Minor, INFANTRY, date)), [ALLOWED, "7.13", "7.13", ALLOWED]);
    assert_eq!(verdict(Port::Major, INFANTRY, "1/1/42"), ALLOWED);
    assert_eq!(verdict(Port::Major, "German 0-1-1 supply unit", "1/1/42"), "7.15");
}

use hexfront_third_reich::{markers::Marker, pacific::Track};

use super::*;

fn pages(fixture: &Fixture) -> impl Fn(&str) -> String + use<> {
    let sheets = fixture.rules().sheets(&fixture.position);
    move |title| sheets.iter().find(|sheet| sheet.title == title).map(text).unwrap_or_default()
}

// rule: 23.41, 24.31
#[test]
fn the_entry_sheet_says_what_a_box_allows_and_what_will_move_its_marker() {
    let fixture = Fixture::pacific().turn("Spring 1941").entry(Track::UsPacific, 10).entry(Track::JapanWest, 5);
    let said = [
        "adds 140 to the American base",
        "send China 10 BRPs a turn",
        "10 or less: 50%",
        "Japan may declare war on the United States",
        "may not declare war on the USSR until box 5",
        "Japan holds Indo-China | +1",
        "Germany and the USSR are at war: due in Fall 1941 | +2",
    ];
    assert_says(&pages(&fixture)("Entry tracks"), &said, &["France has fallen", "Moscow", "US entry in Europe"]);
}

// rule: 14.83, 24.2, 25.21
#[test]
fn the_pacific_game_has_pages_for_asia_and_none_for_europe() {
    let fixture = Fixture::pacific().china_war().unit(Britain, "3-4 INF", "P2201 P3114");
    let turn = fixture.position.turn;
    let page =
        pages(&fixture.pacific_cup(&[Marker::DivineWind]).with(|it| it.markers.drawn.push((Marker::OilEmbargo, turn))));
    assert_says(
        &page("China"),
        &["The war is limited", "Cost next Spring | 10 BRPs", "Nationalist China | Chungking"],
        &[],
    );
    assert_says(&page("Garrisons"), &["India | Britain | 3 | 1 | 2 short", "Burma | Britain | 1 | 1 | enough"], &[]);
    assert_says(&page("Britain"), &["India, short of a garrison (14.83) | -10"], &[]);
    assert_says(&page("Political markers"), &["In the cup", "Divine Wind | 100%"], &["European"]);
    assert_says(&page("Surrender"), &["Japan"], &["Germany", "Italy"]);
    assert_says(&page("Seas"), &["Java Sea"], &["Baltic"]);
    assert_says(&page("Pacific aid"), &["US West Coast | Hawaiian Islands | 1"], &[]);
    assert_eq!(page("Diplomacy"), "");
}

#[test]
fn the_european_game_shows_nothing_of_the_pacific() {
    let fixture = Fixture::new().whole_war();
    let all: String = fixture.rules().sheets(&fixture.position).iter().map(|it| it.title.clone() + &text(it)).collect();
    assert_says(&all, &["Baltic"], &["Java Sea", "Pacific", "Japan"]);
}

// rule: 7.53
#[test]
fn the_combined_game_keeps_each_maps_cups_and_srs_apart() {
    let fixture = Fixture::world().with(|position| {
        position.cup = vec![(Germany, 0), (Japan, 1), (Japan, 2)];
        position.pacific.today.cup = vec![1, 2];
        position.pacific.today.redeployed.insert(Britain, 3);
    });
    let fixture = fixture.power(Britain, |power| power.redeployments = 3);
    let rules = Fixture::world().cup(&[Marker::IronGuard]).pacific_cup(&[Marker::DivineWind]).rules();
    let tracks = rules.view(&fixture.position).tracks;
    assert_says(&tracks[1].note, &["the European cup: Germany 1.", "the Pacific cup: Japan 2."], &[]);
    assert_eq!(tracks[2].name, "US entry in Europe");

    let all: String = rules.sheets(&fixture.position).iter().map(text).collect();
    assert_says(
        &all,
        &["In the European cup", "In the Pacific cup", "SRs left this turn | 6:", "and 1 in the Pacific"],
        &[],
    );
}

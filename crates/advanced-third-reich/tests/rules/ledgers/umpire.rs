use engine::{
    Rules,
    screen::{Bench, Gesture, Input, Presenter, Umpire, Widget},
};
use rand::{Rng, SeedableRng, seq::IndexedRandom};

use super::begin;
use crate::support::{screen::space, *};

struct Desk(Bench<AdvancedThirdReich>);

impl Desk {
    fn new(scenario: &str) -> Self {
        Self(Bench::new(&begin(scenario, &data::embedded(scenario))).unwrap())
    }

    fn controls(&mut self) -> Vec<Input> {
        let form = self.0.form();
        form.tabs.into_iter().chain(form.rows.into_iter().flat_map(|row| row.controls)).collect()
    }

    /// A value is an option's name, a number or a text.
    #[track_caller]
    fn set(&mut self, label: &str, value: &str) -> &mut Self {
        let is_it = |it: &Input| {
            it.label == label || matches!(&it.widget, Widget::Piece { counter, .. } if counter.label.contains(label))
        };
        let Input { id, widget, .. } = self.controls().into_iter().find(is_it).unwrap();
        let gesture = match widget {
            Widget::List { options, .. } => Gesture::Set(id, options.iter().position(|it| it == value).unwrap() as i32),
            Widget::Number { .. } => Gesture::Set(id, value.parse().unwrap()),
            Widget::Text(_) => Gesture::Write(id, value.into()),
            _ => Gesture::Press(id),
        };
        self.0.act(gesture).unwrap();
        self
    }

    #[track_caller]
    fn press(&mut self, label: &str) -> &mut Self {
        self.set(label, "")
    }

    #[track_caller]
    fn tap(&mut self, at: &str) -> &mut Self {
        self.0.act(Gesture::Tap(space(hex(at)))).unwrap();
        self
    }

    fn position(&self) -> &Position {
        self.0.shown().1
    }
}

#[test]
fn a_written_counter_is_placed_and_what_the_rules_forbid_is_pointed_out() {
    let mut desk = Desk::new("campaign");
    desk.press("Bring on").set("Or write a counter, as germany 4-6 armour", "Germany 7-7 armor").tap("Lyons");
    let preview = desk.0.preview();
    assert_eq!(preview.lines[0], "A new German 7-7 armour joins the force pool.");
    assert!(desk.position().stack(hex("Lyons")).any(|unit| unit.strength() == 7));
    assert!(preview.doubts.iter().any(|doubt| doubt.starts_with("Lyons") && doubt.contains("does not hold it")));
    assert!(desk.0.act(Gesture::Tap(space(hex("A20")))).unwrap_err().contains("neither a box nor land"));
}

#[test]
fn some_factors_of_a_group_are_moved_to_a_box() {
    let mut desk = Desk::new("campaign");
    desk.press("Bring on").set("Nation", "Spain").set("From", "New counters").press("Spanish fleet").tap("Berlin");
    desk.press("Pieces")
        .tap("Berlin")
        .press("Spanish fleet")
        .set("Factors", "4")
        .tap(&MAP.boxes[&OffMap::Murmansk].to_string());
    let spanish = desk.position().forces.iter().filter(|it| it.nation == Spain).map(|it| (it.at, it.factors));
    assert_eq!(spanish.collect::<Vec<_>>(), [(place("Berlin"), 5), (place("murmansk"), 4)]);
}

#[test]
fn a_chosen_phase_waits_for_its_players_and_a_fall_is_dated() {
    let mut desk = Desk::new("1942");
    desk.press("Turn").set("Game turn", "Fall 1942").set("Phase", "Movement").set("Player turn", "Allied");
    assert_eq!(desk.position().waiting, Nations::of(&[Britain, UnitedStates, Russia]));
    desk.set("Last turn", "Summer 1945").press("Nations").set("Nation", "Italy").set("Stance", "Conquered");
    assert_eq!(desk.position().since(Fact::Fell(Italy)), Some(turn("Fall 1942")));
    assert_eq!(desk.0.shown().0.span(), "Spring 1942 to Summer 1945");
}

#[test]
fn a_corrected_hex_is_played_drawn_and_owned_up_to() {
    let mut desk = Desk::new("barbarossa");
    desk.press("Hexes").tap("Berlin").set("Terrain", "Swamp").set("West (L30)", "water");
    let (rules, position) = desk.0.shown();
    assert!(!rules.map.between(hex("L30"), hex("Berlin")).is_passable() && !rules.patches().is_empty());
    let source = rules.inspect(position, space(hex("Berlin"))).unwrap().sections.pop().unwrap().text;
    assert_eq!(source, "Corrected by the players: terrain: swamp; side toward L30.");
}

#[test]
fn a_position_with_secrets_opens_a_scenario_without_them() {
    let mut data = data::embedded("1940");
    let rules = AdvancedThirdReich::load(&data).unwrap();
    let mut position = Position { turn: turn("Fall 1940"), phase: Phase::Movement, ..rules.opening(&[].into()) };
    position.diplomacy.pledges.insert(Germany, 0);
    assert!(rules.left_out(&position).unwrap().contains("face down"));
    data.insert("scenario", rules.scenario(&position, data.text("scenario").unwrap(), "Mine").unwrap());
    let own = AdvancedThirdReich::load(&data).unwrap();
    assert_eq!((own.span(), &own.scenario.position.units), ("Fall 1940 to Winter 1940".into(), &position.units));
}

#[test]
fn whatever_an_umpire_does_has_words_and_can_be_shown() {
    let (mut desk, rng) = (Desk::new("1941"), &mut rand_chacha::ChaCha8Rng::seed_from_u64(1));
    let cities: Vec<_> = MAP.cities().map(|site| site.id).chain(MAP.boxes.values().copied()).collect();
    for tool in ["Pieces", "Bring on", "Control", "Markers", "Nations", "Turn"] {
        desk.press(tool);
        for _ in 0..if tool == "Turn" { 15 } else { 120 } {
            let controls: Vec<_> = desk.0.form().rows.into_iter().flat_map(|row| row.controls).collect();
            let gesture = match controls.choose(rng).filter(|_| rng.random_ratio(2, 3)) {
                Some(Input { id, widget: Widget::List { options, .. }, .. }) => {
                    Gesture::Set(*id, rng.random_range(0..options.len() as i32))
                }
                Some(Input { id, widget: Widget::Number { .. }, .. }) => Gesture::Set(*id, rng.random_range(0..6)),
                Some(control) => Gesture::Press(control.id),
                None => Gesture::Tap(space(*cities.choose(rng).unwrap())),
            };
            _ = desk.0.act(gesture);
        }
    }
    let (lines, amendment) = (desk.0.preview().lines, desk.0.amendment());
    assert!(lines.len() > 100 && lines.len() == amendment.edits.len() + amendment.corrections.len(), "{lines:?}");
    assert!(!desk.0.shown().0.sheets(desk.position()).is_empty());
}

#[test]
fn an_owners_file_may_write_places_in_capitals_but_may_not_put_a_prize_at_sea() {
    let vetted = |part, old: &str, new| {
        let mut data = data::embedded("1940");
        let text = data.text(part).filter(|text| text.contains(old)).unwrap().replace(old, new);
        data.insert(part, text);
        AdvancedThirdReich::load(&data).and_then(|rules| rules.vet()).map_err(|bad| bad.fault)
    };
    assert_eq!(vetted("scenario", "\"unbuilt\"", "\"Unbuilt \""), Ok(()));
    assert_eq!(vetted("charts", "H47", "A20"), Err("prizes, sources: A20 is not land".into()));
}

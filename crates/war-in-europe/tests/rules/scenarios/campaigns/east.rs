//! Soviet production at the start of War in the East.

use super::*;

fn has_the_centres_of_1942(set_up: &SetUp) {
    let mut centres = set_up.clone();
    centres.0.position.units.retain(|unit| unit.arm().is_centre());
    centres.has(RUSSIAN, "10xarms-centre 4xtraining-centre").in_siberia("8xarms-centre 5xtraining-centre");
    centres.stacks("G4123", "0-1-0 0-1-0").stacks("H5014", "0-1-0 0-1-0 0-10-0");
}

// rule: S3.5
#[test]
fn barbarossa() {
    let mut set_up = SetUp::of("barbarossa-campaign");
    set_up.points(RUSSIAN, "3 air east, 55 personnel, 115 arms").spiral(
        Soviet,
        "1/8/41",
        &["8x4-4 4x3-5 8x0-1-10", "4x4-4 4x2-5 4x0-1-10", "2xair"],
    );
    set_up.0.position.units.retain(|unit| unit.arm().is_centre());
    set_up
        .has(RUSSIAN, "25xarms-centre 10xtraining-centre")
        .stacks("G3307", "0-1-0 0-1-0 0-1-0")
        .stacks("H2001", "0-1-0 0-10-0");
    assert!(set_up.0.position.units.iter().all(|unit| MAP.personnel_centres().any(|hex| unit.hex() == Some(hex))));
}

// rule: S5.6
#[test]
fn stalingrad() {
    let spiral = ["2xair 4x0-1-10 12x1-4", "2xair 1xsupply 4x0-1-10", "2xair", "2x10-1-10 4x2-5 4x3-5", "2x10-1-10"];
    let set_up = SetUp::of("stalingrad-campaign");
    has_the_centres_of_1942(
        set_up.points(RUSSIAN, "9 air east, 33 personnel, 27 arms").spiral(Soviet, "1/8/42", &spiral),
    );
}

// rule: S6.6
#[test]
fn kursk() {
    let spiral = ["20x2-5 12x0-1-10 4x10-1-10 2xair", "2xair 4x10-1-10 4x5-5", "2xair"];
    let set_up = SetUp::of("kursk-campaign");
    has_the_centres_of_1942(
        set_up.points(RUSSIAN, "13 air east, 29 personnel, 48 arms").spiral(Soviet, "1/8/43", &spiral),
    );
}

// rule: S9.6
#[test]
fn army_group_center() {
    let spiral = ["4xair 4x0-1-10 1xsupply", "4xair 4x0-1-10", "4xair"];
    let set_up = SetUp::of("army-group-center-campaign");
    has_the_centres_of_1942(
        set_up.points(RUSSIAN, "30 air east, 26 personnel, 224 arms").spiral(Soviet, "1/7/44", &spiral),
    );
}

use itertools::Itertools;

use crate::support::variants::Variant;

#[test]
fn every_entry_is_filled_in_and_has_an_id_of_its_own() {
    let entries = || Variant::ALL.iter().map(|variant| variant.entry());
    assert!(entries().map(|entry| entry.id).all_unique());
    for entry in entries() {
        assert!(![entry.id, entry.name, entry.rule].contains(&"") && entry.explanation.ends_with('.'), "{}", entry.id);
    }
}

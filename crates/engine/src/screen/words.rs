//! Wording that every game needs.

/// Such as `1 unit` or `3 hexes`.
pub fn count(number: impl TryInto<i64>, thing: &str) -> String {
    match number.try_into().unwrap_or(i64::MAX) {
        1 => format!("1 {thing}"),
        number if thing.ends_with('x') => format!("{number} {thing}es"),
        number => format!("{number} {thing}s"),
    }
}

pub fn capitalised(words: impl ToString) -> String {
    let mut words = words.to_string();
    words.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    words
}

/// Never rounds a chance to certainty or to nothing.
pub fn percent(chance: f64) -> String {
    const NOISE: f64 = 1e-12;
    match chance * 100.0 {
        percent if (NOISE..0.5).contains(&percent) => "under 1%".into(),
        percent if (99.5..100.0 - NOISE).contains(&percent) => "over 99%".into(),
        percent => format!("{percent:.0}%"),
    }
}

/// Such as `Lodz, Posen and Warsaw`. A long list ends with a count of the rest.
pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    const MOST_LISTED: usize = 8;
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    if items.len() > MOST_LISTED + 1 {
        let rest = items.split_off(MOST_LISTED).len();
        items.push(format!("{rest} more"));
    }
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

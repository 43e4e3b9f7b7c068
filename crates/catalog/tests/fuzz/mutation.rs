//! Damage, of the kinds that get past a JSON parser and of those that do not.

use rand::{
    Rng,
    seq::{IndexedRandom, IteratorRandom},
};
use serde_json::{Value, json};

/// A path that is as likely to end in a small field as in any one item of a long list.
fn path(mut value: &Value, rng: &mut impl Rng) -> String {
    let mut path = String::new();
    loop {
        let child = match value {
            Value::Array(items) => items.iter().enumerate().map(|(index, item)| (index.to_string(), item)).choose(rng),
            Value::Object(fields) => fields.iter().map(|(key, field)| (key.clone(), field)).choose(rng),
            _ => None,
        };
        let Some((key, child)) = child.filter(|_| path.is_empty() || rng.random_ratio(9, 10)) else { return path };
        (path, value) = (format!("{path}/{}", key.replace('~', "~0").replace('/', "~1")), child);
    }
}

/// Changes one value, mostly to another of its own type, so that the result reaches the rules.
pub fn mutate(whole: &mut Value, rng: &mut impl Rng) {
    let at = path(whole, rng);
    let kind = whole.pointer(&at).map(std::mem::discriminant);
    let others: Vec<_> = (0..40).filter_map(|_| whole.pointer(&path(whole, rng))).collect();
    let like = others.into_iter().find(|other| Some(std::mem::discriminant(*other)) == kind).cloned();
    let Some(value) = whole.pointer_mut(&at) else { return };
    let edges = [0, 1, 2, 7, 99, 127, 255, 256, 65_535, 99_999, -1, -99_999, i64::from(i32::MAX), i64::from(u32::MAX)];
    match (value, rng.random_range(0..10)) {
        (value, 0) => {
            *value = [json!(null), json!([]), json!({}), json!(""), json!(1e300)].choose(rng).unwrap().clone()
        }
        (Value::Bool(flag), _) => *flag = !*flag,
        (value @ Value::Number(_), _) => *value = json!(edges.choose(rng)),
        (Value::String(hex), 1..5) if hex.len() == 4 => {
            *hex = format!("{:02}{:02}", rng.random_range(0..50), rng.random_range(0..40));
        }
        (Value::Array(items), 1..4) if !items.is_empty() => drop(items.remove(rng.random_range(0..items.len()))),
        (Value::Array(items), 4..7) => {
            items.extend(items.choose(rng).cloned().iter().cycle().take(rng.random_range(1..40)).cloned())
        }
        (Value::Array(items), 7) => items.reverse(),
        (Value::Object(fields), 1..7) => drop(fields.keys().choose(rng).cloned().and_then(|key| fields.remove(&key))),
        (value, _) => *value = like.unwrap_or_default(),
    }
}

pub fn garble(text: &str, rng: &mut impl Rng) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..rng.random_range(1..4) {
        let at = rng.random_range(0..=bytes.len());
        let end = (at + rng.random_range(0..30)).min(bytes.len());
        let junk: [&[u8]; 10] = [b"", b"\n", b"=\r\n", b"> ", b"\"", b"\\", b"{\"", b"\0", b"\xff\xfe", "é".as_bytes()];
        if rng.random_ratio(1, 8) {
            bytes.truncate(at);
        } else {
            bytes.splice(at..end, junk.choose(rng).unwrap().iter().copied());
        }
    }
    bytes
}

//! Writes data files for people to read, and says how two of them differ.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde_json::{Value, value::RawValue};

use crate::save::block::to_json;

/// Anything shorter stays on one line.
const SHORT: usize = 90;

/// JSON with a line for each item of a long list, so that a record is easy to find and to change.
pub fn readable(value: &impl Serialize) -> String {
    lay_out(&to_json(value), 0) + "\n"
}

/// A file with one of its top fields replaced, and the rest as it was written.
pub fn with_field(file: &str, name: &str, value: &impl Serialize) -> String {
    let value = lay_out(&to_json(value), 1);
    let fields = fields(file).into_iter().map(|(key, old)| field(&key, if key == name { &value } else { old }));
    enclose('{', fields, '}', 0) + "\n"
}

fn lay_out(json: &str, depth: usize) -> String {
    match json.as_bytes() {
        _ if json.len() <= SHORT => json.to_owned(),
        [b'{', ..] => {
            let fields = fields(json).into_iter().map(|(key, value)| field(&key, &lay_out(value, depth + 1)));
            enclose('{', fields, '}', depth)
        }
        [b'[', ..] => {
            let items: Vec<&RawValue> = serde_json::from_str(json).unwrap_or_default();
            enclose('[', items.into_iter().map(|item| item.get().to_owned()), ']', depth)
        }
        _ => json.to_owned(),
    }
}

/// In the order in which they are written.
fn fields(object: &str) -> Vec<(String, &str)> {
    let fields: BTreeMap<String, &RawValue> = serde_json::from_str(object).unwrap_or_default();
    let mut fields: Vec<_> = fields.into_iter().map(|(key, value)| (key, value.get())).collect();
    fields.sort_by_key(|(_, value)| value.as_ptr());
    fields
}

fn field(key: &str, value: &str) -> String {
    format!("{}: {value}", to_json(&key))
}

fn enclose(open: char, lines: impl Iterator<Item = String>, close: char, depth: usize) -> String {
    let indent = "  ".repeat(depth);
    let lines: Vec<_> = lines.map(|line| format!("{indent}  {line}")).collect();
    format!("{open}\n{}\n{indent}{close}", lines.join(",\n"))
}

/// A line for each value that differs between two files, however they are laid out.
pub fn differences(old: &str, new: &str) -> Vec<String> {
    let parse = |text| serde_json::from_str(text).unwrap_or(Value::Null);
    let mut lines = Vec::new();
    compare("", &parse(old), &parse(new), &mut lines);
    lines
}

fn compare(path: &str, old: &Value, new: &Value, lines: &mut Vec<String>) {
    let within = |step: &str| format!("{path} {step}").trim_start().to_owned();
    match (old, new) {
        _ if old == new => {}
        (Value::Object(before), Value::Object(after)) => {
            for key in before.keys().chain(after.keys()).collect::<BTreeSet<_>>() {
                compare(&within(key), &old[key], &new[key], lines);
            }
        }
        (Value::Array(before), Value::Array(after)) if before.len() == after.len() => {
            for (index, (old, new)) in before.iter().zip(after).enumerate() {
                let name = old["id"].as_str().or(old["name"].as_str());
                compare(&within(&name.map_or_else(|| format!("no. {}", index + 1), String::from)), old, new, lines);
            }
        }
        (Value::Array(before), Value::Array(after)) => {
            let mut surplus = BTreeMap::<String, i32>::new();
            for (items, sign) in [(before, -1), (after, 1)] {
                items.iter().for_each(|item| *surplus.entry(brief(item)).or_default() += sign);
            }
            for (item, count) in surplus.into_iter().filter(|&(_, count)| count != 0) {
                lines.push(format!("{path}: {item} is {}", if count > 0 { "added" } else { "removed" }));
            }
        }
        _ => lines.push(format!("{path}: {} becomes {}", brief(old), brief(new))),
    }
}

fn brief(value: &Value) -> String {
    let text = if value.is_null() { "nothing".to_owned() } else { value.to_string() };
    text.char_indices().nth(SHORT).map_or_else(|| text.clone(), |(end, _)| format!("{}…", &text[..end]))
}

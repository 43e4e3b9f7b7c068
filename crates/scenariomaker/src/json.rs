//! JSON that a person can read and edit: what fits on a line stays on one.

use anyhow::Result;
use itertools::Itertools;
use serde::Serialize;

const WIDTH: usize = 150;

pub fn readable(value: &impl Serialize) -> Result<String> {
    Ok(lay_out(&serde_json::to_string(value)?, 0) + "\n")
}

fn lay_out(text: &str, depth: usize) -> String {
    if !text.starts_with(['{', '[']) {
        return text.to_owned();
    }
    let (open, inside, close) = (&text[..1], &text[1..text.len() - 1], &text[text.len() - 1..]);
    let mut items = split(inside, ',')
        .into_iter()
        .map(|item| split(item, ':').into_iter().map(|part| lay_out(part, depth + 1)).join(": "));
    if text.len() <= WIDTH || inside.starts_with(|letter: char| letter.is_ascii_digit()) {
        return format!("{open}{}{close}", items.join(", "));
    }
    let margin = "  ".repeat(depth);
    format!("{open}\n{margin}  {}\n{margin}{close}", items.join(&format!(",\n{margin}  ")))
}

/// At each separator that is in no string and no bracket.
fn split(text: &str, separator: char) -> Vec<&str> {
    let (mut depth, mut is_quoted, mut is_escaped) = (0, false, false);
    text.split(|letter| {
        match letter {
            _ if is_escaped => is_escaped = false,
            '\\' => is_escaped = true,
            '"' => is_quoted = !is_quoted,
            '{' | '[' if !is_quoted => depth += 1,
            '}' | ']' if !is_quoted => depth -= 1,
            _ => {}
        }
        letter == separator && depth == 0 && !is_quoted
    })
    .collect()
}

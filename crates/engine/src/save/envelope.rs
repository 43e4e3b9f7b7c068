//! Finds the JSON of a save in whatever mail programs and editors have put around it, and into it.

use serde::de::IgnoredAny;
use serde_json::{Deserializer, error::Category};

use super::{BACKUP_FORMAT, FORMAT, MAX_FILE_BYTES, SaveError, text};

pub const MAX_DEPTH: usize = 64;
/// How many opening braces are tried as the start of the save. Each try may read the whole file.
const MAX_STARTS: usize = 8;

/// Returns the text as it is where no save can be found in it, so that the fault is named as the player will see it.
pub fn open(bytes: &[u8]) -> Result<String, SaveError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(SaveError::TooLarge);
    }
    if let [b'P', b'K', 3, 4, ..] | [0x1f, 0x8b, ..] = bytes {
        return Err(SaveError::Archive);
    }
    let decoded = text::decode(bytes);
    // Only notes and names can hold such letters, so a wrong guess at the code page does no harm to the game.
    let is_in_a_code_page =
        decoded.contains(char::REPLACEMENT_CHARACTER) && !bytes.contains(&0) && str::from_utf8(bytes).is_err();
    let decoded = if is_in_a_code_page { bytes.iter().copied().map(char::from).collect() } else { decoded };
    let text = text::trim(&decoded);
    let json = extract(text)?;
    if is_too_deep(&json) { Err(SaveError::TooDeep) } else { Ok(json) }
}

fn extract(text: &str) -> Result<String, SaveError> {
    let as_it_is = find(text);
    if let Ok(json) = as_it_is {
        return Ok(json.to_owned());
    }
    let unfolded = unfold(text);
    match (find(&unfolded), as_it_is) {
        (Ok(json), _) => Ok(json.to_owned()),
        (Err(Some(Category::Eof)), _) | (_, Err(Some(Category::Eof))) => Err(SaveError::CutOff),
        _ => Ok(starts(text).next().filter(|_| is_marked(text)).unwrap_or(text).to_owned()),
    }
}

fn is_marked(text: &str) -> bool {
    text.contains(FORMAT) || text.contains(BACKUP_FORMAT)
}

fn starts(text: &str) -> impl Iterator<Item = &str> {
    let tails = text.match_indices('{').map(|(at, _)| &text[at..]);
    tails.filter(|tail| tail[1..].trim_start_matches(|it: char| it.is_whitespace() || it == '>').starts_with('"'))
}

/// The first whole JSON object that names Hexfront's format, or what stopped the first that seemed to.
fn find(text: &str) -> Result<&str, Option<Category>> {
    let mut rest = text;
    for _ in 0..MAX_STARTS {
        let tail = starts(rest).next().filter(|tail| is_marked(tail)).ok_or(None)?;
        let mut values = Deserializer::from_str(tail).into_iter::<IgnoredAny>();
        // Going on inside a broken object could mistake a game of a backup for the whole file.
        values.next().transpose().map_err(|error| error.classify())?;
        let (json, after) = tail.split_at_checked(values.byte_offset()).ok_or(None)?;
        if is_marked(json) {
            return Ok(json);
        }
        rest = after;
    }
    Err(None)
}

/// Undoes what the body of an email does to long lines: wrapping, quoting, and spaces that do not break.
fn unfold(text: &str) -> String {
    // Base64 may end a line with its padding, but not most of them.
    let is_quoted_printable = text.lines().filter(|line| line.ends_with('=')).count() * 2 > text.lines().count();
    // A save that was copied as text spells its own spaces out.
    let has_no_spaces = text.contains("\\u0020");
    let lines = text.split(['\n', '\r']).map(|line| {
        let line = line.trim_start_matches(|letter: char| letter == '>' || letter.is_whitespace());
        line.strip_suffix('=').filter(|_| is_quoted_printable).unwrap_or(line)
    });
    let joined = lines.collect::<String>().replace('\u{a0}', " ");
    let joined = if has_no_spaces { joined.replace(' ', "") } else { joined };
    if is_quoted_printable { joined.replace("=20", " ").replace("=3D", "=") } else { joined }
}

fn is_too_deep(text: &str) -> bool {
    let (mut depth, mut in_string, mut escaped) = (0_usize, false, false);
    text.bytes().any(|byte| {
        match byte {
            _ if std::mem::take(&mut escaped) => {}
            b'\\' => escaped = true,
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > MAX_DEPTH
    })
}

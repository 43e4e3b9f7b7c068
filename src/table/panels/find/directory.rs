//! All that can be looked up, and how a search ranks it.

use engine::screen::{Atlas, NamedArea, SpaceId, View};
use js_sys::JsString;

pub const MOST_SHOWN: usize = 12;
/// Letters that have no accent to take off, and the spellings that stand in for an umlaut.
const PLAINER: [(&str, &str); 11] = [
    ("ß", "ss"),
    ("ł", "l"),
    ("ø", "o"),
    ("đ", "d"),
    ("ı", "i"),
    ("æ", "a"),
    ("œ", "o"),
    ("ae", "a"),
    ("oe", "o"),
    ("ue", "u"),
    ("saint ", "st "),
];

#[derive(Clone, PartialEq)]
pub struct Entry {
    pub name: String,
    pub detail: String,
    /// What a search is compared with.
    key: String,
    pub spaces: Vec<SpaceId>,
}

/// What never changes during a game.
pub struct Directory {
    areas: Vec<NamedArea>,
    /// For each space, the first of the areas that it lies in.
    lies_in: Vec<Option<usize>>,
    named: Vec<Entry>,
    /// The spaces of a grid in the order of their digits. They are too many to have an entry each.
    numbered: Vec<(u32, SpaceId)>,
}

impl Entry {
    fn new(name: &str, detail: [&str; 2], spaces: Vec<SpaceId>) -> Self {
        let detail = detail.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ");
        Self { name: name.to_owned(), detail, key: fold(name), spaces }
    }
}

impl Directory {
    pub fn new(board: &Atlas, areas: Vec<NamedArea>) -> Self {
        let mut lies_in = vec![None; board.spaces.len()];
        for (index, area) in areas.iter().enumerate().rev() {
            for space in &area.spaces {
                lies_in.get_mut(space.0).into_iter().for_each(|area| *area = Some(index));
            }
        }
        let mut directory = Self { areas, lies_in, named: Vec::new(), numbered: Vec::new() };
        let spaces = || board.spaces.iter().enumerate().map(|(index, space)| (SpaceId(index), space));
        let places = spaces()
            .filter_map(|(id, it)| Some(Entry::new(it.place.as_ref()?, [&it.id, directory.area(id)], vec![id])));
        let areas = directory.areas.iter().map(|it| Entry::new(&it.name, [it.kind, ""], it.spaces.clone()));
        let by_id = spaces().filter(|_| !board.is_vast()).filter_map(|(id, _)| directory.space(board, id));
        directory.named = places.chain(areas).chain(by_id).collect();
        if board.is_vast() {
            directory.numbered = spaces().filter_map(|(id, it)| Some((number(&it.id)?, id))).collect();
            directory.numbered.sort_unstable();
        }
        directory
    }

    /// The whole name is best, then its start, then the starts of its words in any order, then any part of it.
    pub fn search(&self, board: &Atlas, pieces: &[Entry], query: &str) -> Vec<Entry> {
        let query = &*fold(query);
        let rank = |Entry { key, .. }: &Entry| {
            let has_words = || query.split(' ').all(|wanted| key.split(' ').any(|word| word.starts_with(wanted)));
            [key == query, key.starts_with(query), has_words(), key.contains(query)].into_iter().position(|holds| holds)
        };
        let numbered = self.with_number(board, query);
        let entries = self.named.iter().chain(&numbered).chain(pieces);
        let mut found: Vec<_> = entries.filter(|_| !query.is_empty()).filter_map(|it| Some((rank(it)?, it))).collect();
        found.sort_by_key(|&(rank, _)| rank);
        found.into_iter().take(MOST_SHOWN).map(|(_, entry)| entry.clone()).collect()
    }

    /// The hexes of every sheet that have the query's number.
    fn with_number(&self, board: &Atlas, query: &str) -> Vec<Entry> {
        let Some(wanted) = number(query) else { return Vec::new() };
        let from = self.numbered.partition_point(|&(number, _)| number < wanted);
        let alike = self.numbered[from..].iter().take_while(|&&(number, _)| number == wanted);
        alike.filter_map(|&(_, id)| self.space(board, id)).collect()
    }

    fn space(&self, board: &Atlas, id: SpaceId) -> Option<Entry> {
        let space = board.spaces.get(id.0)?;
        Some(Entry::new(&space.id, [space.place.as_deref().unwrap_or_default(), self.area(id)], vec![id]))
    }

    fn area(&self, space: SpaceId) -> &str {
        self.lies_in.get(space.0).and_then(|&index| self.areas.get(index?)).map_or("", |area| &area.name)
    }
}

pub fn pieces(board: &Atlas, view: &View) -> Vec<Entry> {
    let stacks = view.stacks.iter().filter_map(|stack| Some((stack, board.spaces.get(stack.space.0)?)));
    let pieces = stacks.flat_map(|(stack, at)| {
        let whereabouts = [at.place.as_deref().unwrap_or_default(), &at.id];
        stack.pieces().map(move |piece| Entry::new(&piece.label, whereabouts, vec![stack.space]))
    });
    pieces.collect()
}

/// A hex's number without the letter of its sheet.
fn number(id: &str) -> Option<u32> {
    id.trim_start_matches(char::is_alphabetic).parse().ok()
}

/// Plain small letters and digits, with one space between words.
fn fold(text: &str) -> String {
    let text = if text.is_ascii() { text.to_owned() } else { JsString::from(text).normalize("NFD").into() };
    let bare = text.to_lowercase().replace(|letter| matches!(letter, '\u{300}'..='\u{36f}'), "");
    let words = bare.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    PLAINER.into_iter().fold(words.collect::<Vec<_>>().join(" "), |text, (odd, plain)| text.replace(odd, plain))
}

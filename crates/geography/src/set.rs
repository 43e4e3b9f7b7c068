use std::{fmt, marker::PhantomData, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A kind of hex of which each has a small number of its own.
pub trait Indexed: Copy {
    fn index(self) -> usize;
    fn from_index(index: usize) -> Self;
}

/// A bit for each hex of a map. It is stored as text, in a form that each kind of hex gives it.
#[derive(Clone, PartialEq, Eq)]
pub struct Set<H, const WORDS: usize>(Box<[u64; WORDS]>, PhantomData<H>);

impl<H: Indexed, const WORDS: usize> Set<H, WORDS> {
    #[inline]
    pub fn contains(&self, hex: H) -> bool {
        self.0[hex.index() / 64] >> (hex.index() % 64) & 1 == 1
    }

    /// Returns whether the hex is new to the set.
    #[inline]
    pub fn insert(&mut self, hex: H) -> bool {
        let is_new = !self.contains(hex);
        self.0[hex.index() / 64] |= 1 << (hex.index() % 64);
        is_new
    }

    #[inline]
    pub fn remove(&mut self, hex: H) {
        self.0[hex.index() / 64] &= !(1 << (hex.index() % 64));
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    /// In the order of their numbers.
    pub fn iter(&self) -> impl Iterator<Item = H> {
        self.0.iter().enumerate().flat_map(|(place, &word)| {
            std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)))
                .take_while(|&rest| rest != 0)
                .map(move |rest| H::from_index(place * 64 + rest.trailing_zeros() as usize))
        })
    }

    pub fn add_all(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0.iter()).for_each(|(word, other)| *word |= other);
    }

    pub fn remove_all(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0.iter()).for_each(|(word, other)| *word &= !other);
    }

    pub fn keep_only(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0.iter()).for_each(|(word, other)| *word &= other);
    }
}

impl<H: Indexed, const WORDS: usize> Default for Set<H, WORDS> {
    fn default() -> Self {
        Self(Box::new([0; WORDS]), PhantomData)
    }
}

impl<H: Indexed, const WORDS: usize> Extend<H> for Set<H, WORDS> {
    fn extend<I: IntoIterator<Item = H>>(&mut self, hexes: I) {
        for hex in hexes {
            self.insert(hex);
        }
    }
}

impl<H: Indexed, const WORDS: usize> FromIterator<H> for Set<H, WORDS> {
    fn from_iter<I: IntoIterator<Item = H>>(hexes: I) -> Self {
        let mut set = Self::default();
        set.extend(hexes);
        set
    }
}

impl<H, const WORDS: usize> fmt::Debug for Set<H, WORDS>
where
    Self: fmt::Display,
{
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<H, const WORDS: usize> Serialize for Set<H, WORDS>
where
    Self: fmt::Display,
{
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de, H, const WORDS: usize> Deserialize<'de> for Set<H, WORDS>
where
    Self: FromStr<Err: fmt::Display>,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

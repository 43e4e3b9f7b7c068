//! Small sets of nations and the like, each held in one word.

use std::{
    fmt,
    marker::PhantomData,
    ops::{BitAnd, BitOr},
};

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use strum::VariantArray;

/// An enum of at most 64 variants.
pub trait Member: Copy + VariantArray {
    /// Its place among the variants.
    fn index(self) -> u8;
}

/// Nations, of which the major powers come first.
pub trait Ranked: Member {
    fn is_major(self) -> bool;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Set<T>(u64, PhantomData<T>);

impl<T: Member> Set<T> {
    pub const NONE: Self = Self(0, PhantomData);
    pub const ALL: Self = Self(u64::MAX >> (64 - T::VARIANTS.len()), PhantomData);

    pub fn of(members: &[T]) -> Self {
        members.iter().copied().collect()
    }

    pub fn contains(self, member: T) -> bool {
        self.meets(member.into())
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }

    #[must_use]
    pub fn without(self, other: impl Into<Self>) -> Self {
        Self(self.0 & !other.into().0, PhantomData)
    }

    pub fn iter(self) -> impl Iterator<Item = T> + Clone {
        let rests = std::iter::successors(Some(self.0), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.map_while(|rest| T::VARIANTS.get(rest.trailing_zeros() as usize).copied())
    }
}

impl<T: Ranked> Set<T> {
    pub fn majors(self) -> impl Iterator<Item = T> + Clone {
        self.iter().take_while(|nation| nation.is_major())
    }
}

impl<T: Member> Default for Set<T> {
    fn default() -> Self {
        Self::NONE
    }
}

impl<T: Member> From<T> for Set<T> {
    fn from(member: T) -> Self {
        Self(1 << member.index(), PhantomData)
    }
}

impl<T: Member, More: Into<Self>> BitOr<More> for Set<T> {
    type Output = Self;

    fn bitor(self, more: More) -> Self {
        Self(self.0 | more.into().0, PhantomData)
    }
}

impl<T: Member> BitAnd for Set<T> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0, PhantomData)
    }
}

impl<T: Member> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        members.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}

impl<T: Member> From<Vec<T>> for Set<T> {
    fn from(members: Vec<T>) -> Self {
        Self::of(&members)
    }
}

impl<T: Member> From<Set<T>> for Vec<T> {
    fn from(set: Set<T>) -> Self {
        set.iter().collect()
    }
}

impl<T: Member + Serialize> Serialize for Set<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Vec::from(*self).serialize(serializer)
    }
}

impl<'de, T: Member + Deserialize<'de>> Deserialize<'de> for Set<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(Self::from_iter)
    }
}

impl<T: Member + fmt::Debug> fmt::Debug for Set<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

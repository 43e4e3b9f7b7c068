//! Every optional rule, in the rulebook's order.

use super::*;

macro_rules! table {
    ($($variant:ident => $entry:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Variant { $($variant,)* }

        impl Variant {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub fn entry(self) -> &'static Entry {
                static ENTRIES: &[Entry] = &[$($entry,)*];
                &ENTRIES[self as usize]
            }
        }
    };
}

table! {}

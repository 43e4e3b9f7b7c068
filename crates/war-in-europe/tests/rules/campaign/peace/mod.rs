//! The Soviet Union short of Total War: the Pact, the Winter War and Limited War (38 to 40, 45).

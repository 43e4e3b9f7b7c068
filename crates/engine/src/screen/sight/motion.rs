//! What has moved and what has been lost between two views, which need not be neighbours nor in order.

use std::collections::BTreeMap;

use crate::screen::{Board, Counter, Presence, SpaceId, View};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Motion {
    Moved {
        counter: Counter,
        from: SpaceId,
        to: SpaceId,
    },
    /// A piece there has grown weaker.
    Hit(SpaceId),
    /// A piece has left the map.
    Lost(Counter, SpaceId),
    /// A piece has come onto the map.
    Entered(SpaceId),
}

/// One kind of piece in one space, before and after.
#[derive(Default)]
struct Balance<'a> {
    counter: Option<&'a Counter>,
    before: u32,
    after: u32,
}

impl View {
    pub fn motions_since(&self, earlier: &Self, board: &Board) -> Vec<Motion> {
        let mut kinds = BTreeMap::<u32, BTreeMap<SpaceId, Balance>>::new();
        for (view, is_after) in [(earlier, false), (self, true)] {
            for stack in &view.stacks {
                for (counter, &Presence { kind, amount }) in stack.pieces().zip(&stack.presences) {
                    let balance = kinds.entry(kind).or_default().entry(stack.space).or_default();
                    balance.counter = Some(counter);
                    *(if is_after { &mut balance.after } else { &mut balance.before }) += amount;
                }
            }
        }
        kinds.into_values().flat_map(|spaces| settle(spaces.into_iter().collect(), board)).collect()
    }
}

/// What a space has gained has come from the nearest that has lost. What is still missing then is a loss.
fn settle(mut spaces: Vec<(SpaceId, Balance)>, board: &Board) -> Vec<Motion> {
    spaces.retain(|(_, balance)| balance.before != balance.after);
    let (mut motions, mut went_to) = (Vec::new(), BTreeMap::new());
    for gainer in 0..spaces.len() {
        let (to, Balance { counter: Some(counter), before, after }) = spaces[gainer] else { continue };
        let mut wanted = after.saturating_sub(before);
        while wanted > 0 {
            let losers = spaces.iter_mut().filter(|(_, balance)| balance.before > balance.after);
            let nearest = losers.min_by(|a, b| board.distance(a.0, to).total_cmp(&board.distance(b.0, to)));
            let Some((from, loser)) = nearest else { break };
            let moved = wanted.min(loser.before - loser.after);
            (wanted, loser.before) = (wanted - moved, loser.before - moved);
            went_to.insert(*from, to);
            motions.push(Motion::Moved { counter: counter.clone(), from: *from, to });
        }
        motions.extend((before == 0 && wanted == after).then_some(Motion::Entered(to)));
    }
    for (space, balance) in spaces.into_iter().filter(|(_, balance)| balance.before > balance.after) {
        motions.push(match (went_to.get(&space), balance.counter) {
            (Some(&refuge), _) if balance.after == 0 => Motion::Hit(refuge),
            (_, Some(counter)) if balance.after == 0 => Motion::Lost(counter.clone(), space),
            _ => Motion::Hit(space),
        });
    }
    motions
}

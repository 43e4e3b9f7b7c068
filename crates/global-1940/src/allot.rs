//! Shares claims out among sources of limited size: new units among factories, convoy losses among territories.

use crate::Space;

/// Meets as much of each claim as it can from the sources beside it, the earlier claims first.
pub fn allot(claims: &[(Space, u32)], sources: &[(Space, u32)], serves: impl Fn(Space, Space) -> bool) -> Vec<u32> {
    let links = claims.iter().map(|claim| (0..sources.len()).filter(|&it| serves(sources[it].0, claim.0)).collect());
    let mut sharing = Sharing {
        links: links.collect(),
        spare: sources.iter().map(|source| source.1).collect(),
        given: vec![Vec::new(); sources.len()],
    };
    let met = |(claim, &(_, wanted))| {
        (0..wanted).take_while(|_| sharing.find(claim, &mut vec![false; sources.len()])).count() as u32
    };
    claims.iter().enumerate().map(met).collect()
}

struct Sharing {
    /// The sources of each claim.
    links: Vec<Vec<usize>>,
    spare: Vec<u32>,
    /// The claim to which each part of a source has gone.
    given: Vec<Vec<usize>>,
}

impl Sharing {
    /// Finds one more for a claim, if need be by sending an earlier claim to another of its sources.
    fn find(&mut self, claim: usize, tried: &mut [bool]) -> bool {
        for source in self.links[claim].clone() {
            if std::mem::replace(&mut tried[source], true) {
                continue;
            }
            if self.spare[source] > 0 {
                self.spare[source] -= 1;
                self.given[source].push(claim);
                return true;
            }
            if let Some(part) = (0..self.given[source].len()).find(|&part| self.find(self.given[source][part], tried)) {
                self.given[source][part] = claim;
                return true;
            }
        }
        false
    }
}

//! Shortest ways across the board.

use crate::{Map, PerSpace, Space, Spaces};

/// What a unit can do on coming to a space.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Closed,
    Stop,
    Open,
}

pub struct Routes {
    /// The steps to each space that is reached, and the space before it.
    reached: PerSpace<Option<(u8, Space)>>,
    /// The nearest first.
    order: Vec<Space>,
}

impl Routes {
    pub fn search(
        map: &Map,
        starts: impl IntoIterator<Item = Space>,
        range: u8,
        way: impl Fn(Space, Space) -> Way,
    ) -> Self {
        let (mut reached, mut order) = (PerSpace::default(), Vec::from_iter(starts));
        order.iter().for_each(|&start| reached[start] = Some((0, start)));
        let (mut open, mut next) = (order.iter().map(|&start| (start, 0)).collect::<Vec<_>>(), 0);
        while let Some(&(from, steps)) = open.get(next).filter(|&&(_, steps)| steps < range) {
            for to in map.beside(from) {
                let way = if reached[to].is_some() { Way::Closed } else { way(from, to) };
                if way != Way::Closed {
                    reached[to] = Some((steps + 1, from));
                    order.push(to);
                }
                open.extend((way == Way::Open).then_some((to, steps + 1)));
            }
            next += 1;
        }
        Self { reached, order }
    }

    pub fn steps(&self, to: Space) -> Option<u8> {
        self.reached[to].map(|(steps, _)| steps)
    }

    /// From a start to a space.
    pub fn path(&self, to: Space) -> Option<Vec<Space>> {
        self.reached[to]?;
        let back = std::iter::successors(Some(to), |&at| self.reached[at].filter(|it| it.0 > 0).map(|it| it.1));
        let mut path: Vec<_> = back.collect();
        path.reverse();
        Some(path)
    }

    pub fn spaces(&self) -> impl Iterator<Item = Space> + Clone {
        self.order.iter().copied()
    }

    pub fn zones(&self) -> Spaces {
        self.spaces().filter(|space| space.is_sea()).collect()
    }
}

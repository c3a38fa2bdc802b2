//! The distinct positions among the points, in an order that halves the plane again and again.

use alloc::vec::Vec;
use glam::IVec2;

use crate::MAX_COORDINATE;

/// A position, and the index of a point there.
#[derive(Clone, Copy)]
pub(super) struct Site {
    /// The bits of x and y, interleaved: the position along the Z-order curve.
    code: u64,
    pub(super) at: IVec2,
    pub(super) index: u32,
}

/// Every point is either one of the distinct sites or a duplicate of one.
pub(super) struct Sites {
    distinct: Vec<Site>,
    /// For each point left out of `distinct`: the index that stands for it, then its own. Sorted.
    duplicates: Vec<[u32; 2]>,
}

impl Sites {
    pub(super) fn new(points: &[IVec2]) -> Self {
        let site = |(&at, index): (&IVec2, u32)| Site {
            code: spread(at.x) | spread(at.y) << 1,
            at,
            index,
        };
        let mut distinct: Vec<_> = points.iter().zip(0..).map(site).collect();
        // Which duplicate comes first changes nothing, as all get the same pairs.
        distinct.sort_unstable_by_key(|site| site.code);
        let mut duplicates = Vec::new();
        distinct.dedup_by(|site, kept| {
            if site.code == kept.code {
                duplicates.push([kept.index, site.index]);
            }
            site.code == kept.code
        });
        duplicates.sort_unstable();
        Self { distinct, duplicates }
    }

    pub(super) fn distinct(&self) -> &[Site] {
        &self.distinct
    }

    /// Extends pairs of sites to all the points that they stand for, and pairs the duplicates.
    pub(super) fn with_duplicates(&self, pairs: Vec<[u32; 2]>) -> Vec<[u32; 2]> {
        if self.duplicates.is_empty() {
            return pairs;
        }
        let mut all = Vec::new();
        for [a, b] in pairs {
            let others = self.copies(b);
            all.extend(self.copies(a).flat_map(|a| others.clone().map(move |b| [a, b])));
        }
        for &[kept, copy] in &self.duplicates {
            let earlier = self.copies(kept).take_while(|&other| other != copy);
            all.extend(earlier.map(|other| [other, copy]));
        }
        all
    }

    /// All the points that the site with this index stands for.
    fn copies(&self, index: u32) -> impl Iterator<Item = u32> + Clone {
        let first = self.duplicates.partition_point(|pair| pair[0] < index);
        let run = self.duplicates[first..].iter().take_while(move |pair| pair[0] == index);
        core::iter::once(index).chain(run.map(|pair| pair[1]))
    }
}

/// Cuts two or more distinct sites into a low and a high part, and tells whether by y or by x.
///
/// Each cut uses up a bit of the code, so cuts nest at most 52 deep.
pub(super) fn split(sites: &[Site]) -> (&[Site], &[Site], bool) {
    let bit = (sites[0].code ^ sites[sites.len() - 1].code).ilog2();
    let (low, high) = sites.split_at(sites.partition_point(|site| site.code >> bit & 1 == 0));
    (low, high, bit % 2 == 1)
}

/// Moves bit i of a coordinate, made positive, to bit 2i.
fn spread(coordinate: i32) -> u64 {
    let mut bits = (coordinate + MAX_COORDINATE) as u64;
    for shift in [16, 8, 4, 2, 1] {
        bits = (bits | bits << shift) & (u64::MAX / ((1 << shift) + 1));
    }
    bits
}

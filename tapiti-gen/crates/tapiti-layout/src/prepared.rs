//! What the layouts of one blueprint share, whatever the seed.

use alloc::sync::Arc;
use core::fmt;

use tapiti_arrange::index::ByPlace;
use tapiti_flow::{Blueprint, Flow, LinkBy};

use crate::entries::{self, Entry};
use crate::joins::Joins;
use crate::params::LayoutParams;

/// A blueprint that is safe and leaves nothing to chance, with its names looked up.
pub(crate) struct Settled {
    pub(crate) blueprint: Arc<Blueprint>,
    pub(crate) joins: Joins,
    pub(crate) entries: ByPlace<Entry>,
}

impl Settled {
    pub(crate) fn of(blueprint: Arc<Blueprint>) -> Arc<Self> {
        let joins = Joins::of(&blueprint);
        Arc::new(Self { entries: entries::of(&blueprint, &joins), joins, blueprint })
    }
}

/// A blueprint, and what it settles to for every seed. Nobody can change one that is shared, so its
/// address tells whether a flow still has it.
#[derive(Clone, Default)]
pub(crate) struct Prepared(Option<(Arc<Blueprint>, Arc<Settled>)>);

impl Prepared {
    pub(crate) fn get(&self, flow: &Flow, links: Option<LinkBy>) -> Option<Arc<Settled>> {
        let (Some((source, settled)), Flow::Blueprint(blueprint)) = (&self.0, flow) else {
            return None;
        };
        let is_same = Arc::ptr_eq(source, blueprint)
            && links.unwrap_or(source.links) == settled.blueprint.links;
        is_same.then(|| Arc::clone(settled))
    }
}

/// It changes no layout, so it tells no two apart.
impl PartialEq for Prepared {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for Prepared {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("..")
    }
}

impl LayoutParams {
    /// Proves now a blueprint that leaves nothing to chance, so that [`lay_out`](Self::lay_out) need
    /// not for each seed. That lasts until the flow or `links` changes, and changes no layout.
    pub fn prepare(&mut self, flow: &Flow) {
        let Flow::Blueprint(source) = flow else { return };
        let is_fixed = source.places.iter().all(|place| place.chance.is_none())
            && source.doors.iter().all(|door| door.between.is_none());
        if is_fixed && self.prepared.get(flow, self.links).is_none() {
            let settled = flow.blueprint(0, self.links).ok();
            self.prepared.0 = settled.map(|it| (Arc::clone(source), Settled::of(it.into())));
        }
    }
}

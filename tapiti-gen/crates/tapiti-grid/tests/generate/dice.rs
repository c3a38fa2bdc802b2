//! Seeded parameters, far from the presets.

use tapiti_gen::{
    Alphabet, Objective, Pairing, Params, Profile, ShapeClass, Size, Stream, Stretch, Style,
};

pub(crate) struct Dice(Stream);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(tapiti_gen::generate(&Params::new(Size::Small, Style::Plain), seed).unwrap().stream(0))
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.below(choices.len() as u32) as usize]
    }

    /// Sets a field to one of some values, one time in `rarity`.
    pub(crate) fn vary<T: Copy>(&mut self, rarity: u32, field: &mut T, values: &[T]) {
        if self.0.below(rarity) == 0 {
            *field = self.pick(values);
        }
    }

    /// Parameters that a designer might write, though many contradict themselves.
    pub(crate) fn plausible(&mut self) -> Params {
        let mut params = Params::new(self.pick(&Size::ALL[..3]), self.pick(Style::ALL));
        match self.0.below(8) {
            0 => params = params.with_grid(1 + self.0.below(12), 1 + self.0.below(9)),
            1 => params = Params::roguelike(20 + self.0.below(90), 16 + self.0.below(60)),
            2 | 3 => params = params.with_profile(self.pick(Profile::ALL)),
            _ => {}
        }
        self.geometry(&mut params);
        self.intent(&mut params);
        params
    }

    /// Plausible parameters with a field or two at or past the end of its range.
    pub(crate) fn extreme(&mut self) -> Params {
        let mut params = self.plausible();
        if self.0.below(4) == 0 {
            (params.scaffold.cell_width, params.scaffold.cell_height) =
                (8192, self.pick(&[500, 8192]));
        }
        params.attempts = 2;
        let Params {
            scaffold,
            shapes,
            doors,
            corridors,
            routes,
            topology,
            stairs,
            progression,
            content,
            ..
        } = &mut params;
        #[rustfmt::skip]
        let wholes = [
            &mut scaffold.cell_width, &mut scaffold.cell_height, &mut scaffold.gap,
            &mut scaffold.big_blocks, &mut scaffold.jitter, &mut shapes.star_cells,
            &mut doors.disc_doors, &mut doors.step, &mut corridors.width, &mut corridors.clearance,
            &mut corridors.exit, &mut corridors.min_segment, &mut corridors.min_room_distance,
            &mut corridors.max_bends, &mut topology.radius, &mut topology.min_branches,
            &mut topology.min_branch_depth, &mut topology.min_exit_routes,
            &mut topology.min_hub_degree, &mut topology.min_girth, &mut topology.min_loop,
            &mut stairs.max_doors, &mut stairs.min_hops, &mut progression.keys,
            &mut progression.switches, &mut content.ambushes, &mut content.traps,
            &mut content.prizes, &mut content.leaves,
        ];
        for field in wholes {
            self.vary(20, field, &[0, 1, 2, 4, 16, 1000, 8192, 65_536, u32::MAX]);
        }
        for field in [&mut scaffold.cols, &mut scaffold.rows] {
            self.vary(10, field, &[0, 1, 2, 1025, u32::MAX]);
        }
        for field in [
            &mut scaffold.snap,
            &mut shapes.quotas.rect,
            &mut corridors.max_length,
            &mut topology.cycles,
        ] {
            self.vary(20, field, &[0, 1, 8192, u32::MAX].map(Some));
        }
        #[rustfmt::skip]
        let reals = [
            &mut scaffold.drop, &mut shapes.weights.rect, &mut shapes.homophily,
            &mut routes.weights.i, &mut routes.bend_cost, &mut routes.length_cost,
            &mut topology.cycle_density, &mut topology.routes_from, &mut content.furniture_density,
        ];
        for field in reals {
            self.vary(15, field, &[-0.0, 1e-6, 0.9, 10.0, 100.0, -100.0, 1e6, f64::MAX, f64::NAN]);
        }
        params
    }

    fn geometry(&mut self, Params { scaffold, shapes, doors, corridors, routes, .. }: &mut Params) {
        self.vary(6, &mut scaffold.cell_width, &[161, 240, 333, 512, 1000]);
        self.vary(6, &mut scaffold.cell_height, &[161, 240, 333, 512, 1000]);
        self.vary(6, &mut scaffold.gap, &[1, 9, 24, 33, 80]);
        self.vary(6, &mut scaffold.big_blocks, &[0, 1, 100]);
        self.vary(6, &mut scaffold.drop, &[0.0, 0.1, 0.35, 0.6]);
        self.vary(6, &mut scaffold.jitter, &[0, 7, 200]);
        self.vary(12, &mut scaffold.snap, &[Some(1), Some(2), Some(8), Some(16), Some(32)]);
        let weights = &mut shapes.weights;
        for weight in [
            &mut weights.rect,
            &mut weights.disc,
            &mut weights.oct,
            &mut weights.l,
            &mut weights.star,
        ] {
            self.vary(10, weight, &[0.0, 0.01, 1.0, 50.0]);
        }
        self.vary(8, &mut shapes.quotas.disc, &[Some(0), Some(2)]);
        self.vary(8, &mut shapes.star_cells, &[1, 2]);
        self.vary(8, &mut shapes.homophily, &[-2.0, 1.5]);
        if self.0.below(10) == 0 {
            shapes.mix.set(ShapeClass::Disc, self.pick(&[ShapeClass::Disc, ShapeClass::L]), 0.0);
        }
        self.vary(8, &mut doors.directions, &[Alphabet::Four, Alphabet::Eight]);
        self.vary(8, &mut doors.disc_doors, &[2, 4]);
        self.vary(8, &mut doors.step, &[1, 5, 64]);
        self.vary(4, &mut corridors.width, &[2, 6, 10, 16, 22, 48]);
        self.vary(4, &mut corridors.clearance, &[1, 3, 8, 13, 40]);
        self.vary(6, &mut corridors.exit, &[1, 17, 70]);
        self.vary(4, &mut corridors.min_segment, &[corridors.width, corridors.width + 1, 75]);
        self.vary(6, &mut corridors.min_room_distance, &[0, 40, 130]);
        self.vary(8, &mut corridors.max_length, &[Some(300), Some(500)]);
        self.vary(8, &mut corridors.max_bends, &[0, 1, 2, 3, 4, 6]);
        let weights = &mut routes.weights;
        for weight in [
            &mut weights.i,
            &mut weights.l,
            &mut weights.z,
            &mut weights.w,
            &mut weights.t,
            &mut weights.x,
        ] {
            self.vary(7, weight, &[0.0, 1.0, 1000.0]);
        }
        self.vary(8, &mut routes.length_cost, &[-0.01, 0.0, 1.0]);
    }

    fn intent(&mut self, Params { topology, stairs, progression, content, .. }: &mut Params) {
        let pairings =
            [Pairing::RelativeNeighborhood, Pairing::Gabriel, Pairing::Delaunay, Pairing::Near];
        self.vary(4, &mut topology.proximity, &pairings);
        self.vary(8, &mut topology.radius, &[0, 400, 900]);
        self.vary(4, &mut topology.cycle_density, &[0.0, 0.6, 1.0]);
        self.vary(8, &mut topology.cycles, &[Some(0), Some(2), Some(5)]);
        self.vary(8, &mut topology.min_branches, &[1, 3]);
        self.vary(8, &mut topology.min_branch_depth, &[0, 2]);
        self.vary(8, &mut topology.min_exit_routes, &[2, 2, 3]);
        self.vary(4, &mut topology.routes_from, &[0.3, 0.6, 1.0]);
        self.vary(8, &mut topology.min_hub_degree, &[2, 3, 4, 6]);
        self.vary(8, &mut topology.min_girth, &[4, 7]);
        self.vary(8, &mut topology.min_loop, &[1, 4, 9]);
        let stretches = [(0.0, 1.0), (0.2, 0.4), (0.5, 0.5), (0.7, 0.9)];
        self.vary(
            8,
            &mut topology.bottleneck,
            &stretches.map(|(from, to)| Some(Stretch { from, to })),
        );
        self.vary(8, &mut stairs.max_doors, &[2, 9]);
        self.vary(8, &mut stairs.min_hops, &[0, 1, 9]);
        self.vary(4, &mut progression.keys, &[1, 3, 5]);
        self.vary(6, &mut progression.switches, &[1, 2]);
        progression.objectives.extend(
            [Objective::Prize, Objective::Boss].into_iter().filter(|_| self.0.below(5) == 0),
        );
        self.vary(4, &mut content.furniture, &[true]);
        self.vary(6, &mut content.furniture_density, &[0.1, 4.0]);
        self.vary(6, &mut content.pacing, &[true]);
        self.vary(6, &mut content.leaves, &[0, 100]);
        self.vary(6, &mut content.ambushes, &[0, 100]);
    }
}

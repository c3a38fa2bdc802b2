//! Runs auto-layer rules, as the editor does but for its random numbers.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use serde::Deserialize;
use tapiti_core::{OrdMap, Seed, Sort, millionths};
use tapiti_floor::Data;
use tapiti_floor::geom::IVec2;

use crate::error::Result;
use crate::level::{Field, Layer, Level, Tile};
use crate::limits::Budget;
use crate::noise::Noise;
use crate::schema::{Checker, Defs, LayerDef, RuleDef, RuleGroup, TileMode, Tileset, Uid};

/// A rule, with its pattern prepared.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "RuleDef")]
pub(crate) struct Rule {
    def: RuleDef,
    /// The terms that ask something, from the middle outward, since most cells fail there.
    terms: Vec<Term>,
    /// Each flip that it allows, as -1 or 1 for each axis.
    mirrors: Vec<IVec2>,
    /// In millionths.
    chance: u32,
    noise: Option<Noise>,
}

#[derive(Clone, Copy, Debug)]
struct Term {
    offset: IVec2,
    test: Test,
    must_pass: bool,
}

#[derive(Clone, Copy, Debug)]
enum Test {
    Value(u16),
    Group(Uid),
    NotEmpty,
}

const MILLION: u32 = 1_000_000;

impl TryFrom<RuleDef> for Rule {
    type Error = String;

    fn try_from(mut def: RuleDef) -> core::result::Result<Self, String> {
        let (size, count) = (i32::from(def.size), def.pattern.len());
        if size % 2 == 0 || count != (size * size) as usize {
            return Err(format!("the rule {} has {count} terms for its size of {size}", def.uid));
        }
        let terms = (0..).zip(&def.pattern).filter(|(_, term)| **term != 0);
        let mut terms = Vec::from_iter(terms.map(|(at, term)| Term {
            offset: IVec2::new(at % size, at / size) - size / 2,
            test: match term.unsigned_abs() {
                1_000_001 => Test::NotEmpty,
                group @ 1000.. => Test::Group(group / 1000 - 1),
                value => Test::Value(value as u16),
            },
            must_pass: *term > 0,
        }));
        terms.order_by(|term| term.offset.length_squared());
        let mirrors = [[1, 1], [-1, 1], [1, -1], [-1, -1]].map(IVec2::from).into_iter();
        let mirrors = mirrors.filter(|it| (def.flip_x || it.x > 0) && (def.flip_y || it.y > 0));
        let mirrors = mirrors.collect();
        let noise = Noise::new(def.perlin_seed, def.perlin_scale, def.perlin_octaves);
        def.tile_rects_ids.retain(|it| !it.is_empty());
        def.alpha = def.alpha.clamp(0.0, 1.0);
        let chance = millionths(def.chance.clamp(0.0, 1.0)) as u32;
        Ok(Self { terms, mirrors, chance, noise: def.perlin_active.then_some(noise), def })
    }
}

/// Replaces the tiles of each layer that has rules.
pub(crate) fn run(defs: &Defs, level: &mut Level, budget: &mut Budget) -> Result<()> {
    // All are counted first, so that a level past the limit is refused at once.
    let mut runs = Vec::new();
    for (index, layer) in level.layers.iter().enumerate() {
        let Some(run) = Run::of(defs, level, layer) else { continue };
        let steps: u64 = run.rules.iter().map(|rule| rule.steps()).sum();
        budget.steps(layer.cell_count().saturating_mul(steps + 1))?;
        runs.push((index, run));
    }
    let tiles = runs.iter().map(|(index, run)| Ok((*index, run.tiles(budget)?)));
    for (index, tiles) in tiles.collect::<Result<Vec<_>>>()? {
        level.layers[index].tiles = tiles;
    }
    Ok(())
}

/// The rules of one layer, and all that they read.
struct Run<'a> {
    def: &'a LayerDef,
    layer: &'a Layer,
    rules: Vec<&'a Rule>,
    tileset: &'a Tileset,
    source: &'a Layer,
    groups: OrdMap<u16, Uid>,
    /// Tiles that were placed by hand, and that hide the rules in their cells.
    cover: &'a [Tile],
}

impl<'a> Run<'a> {
    fn of(defs: &'a Defs, level: &'a Level, layer: &'a Layer) -> Option<Self> {
        let def = defs.layer(layer.uid)?;
        let layer_of = |uid| level.layers.iter().find(|it| it.uid == uid);
        let biome = level.fields.iter().find(|it| Some(it.uid) == def.biome_field_uid);
        let groups = def.auto_rule_groups.iter().filter(|it| it.applies(layer, biome));
        let is_live = |it: &&Rule| it.def.active && !it.def.tile_rects_ids.is_empty();
        let values = &defs.layer(def.source()?)?.int_grid_values;
        let cover = def.auto_tiles_killed_by_other_layer_uid.and_then(layer_of);
        Some(Self {
            def,
            layer,
            rules: groups.flat_map(|group| &group.rules).filter(is_live).collect(),
            tileset: defs.tileset(layer.tileset?)?,
            source: layer_of(def.source()?)?,
            groups: values.iter().map(|it| (it.value, it.group_uid)).collect(),
            cover: cover.map_or(&[], |it| &it.tiles),
        })
    }

    fn tiles(&self, budget: &mut Budget) -> Result<Vec<Tile>> {
        let mut is_hidden = vec![false; self.layer.cell_count() as usize];
        for tile in self.cover.iter().filter(|it| it.rule.is_none()) {
            is_hidden.get_mut(tile.cell as usize).into_iter().for_each(|it| *it = true);
        }
        let mut tiles = Vec::new();
        for rule in &self.rules {
            let first = tiles.len();
            self.apply(rule, &mut is_hidden, &mut tiles, budget)?;
            tiles[first..].reverse();
        }
        // The first rule lies on top, and the tiles of each stay in reading order.
        tiles.reverse();
        Ok(tiles)
    }

    fn apply(
        &self,
        rule: &Rule,
        is_hidden: &mut [bool],
        tiles: &mut Vec<Tile>,
        budget: &mut Budget,
    ) -> Result<()> {
        let def = &rule.def;
        let stamps = Vec::from_iter(def.tile_rects_ids.iter().map(|ids| self.stamp(def, ids)));
        let (seed, columns) = (Seed::new(self.layer.seed.into(), 0), self.layer.columns);
        for (y, row) in (0..).zip(is_hidden.chunks_mut(columns.max(1) as usize)) {
            for (x, is_hidden) in (0..).zip(row).filter(|(_, is_hidden)| !**is_hidden) {
                let cell = IVec2::new(x, y);
                let fits = |mirror: &&IVec2| self.fits(rule, cell, **mirror);
                let mut mirrors = rule.mirrors.iter().filter(fits);
                let Some(first) = mirrors.next().filter(|_| is_in_step(def, cell)) else {
                    continue;
                };
                let mut draws = seed.key(def.uid.into()).pair(x as u32, y as u32).stream();
                let is_low = |noise: Noise| noise.is_negative(seed, [x, y]);
                if draws.below(MILLION) >= rule.chance || rule.noise.is_some_and(is_low) {
                    continue;
                }
                let others = if def.break_on_match { 0 } else { 3 };
                for mirror in [first].into_iter().chain(mirrors.take(others)) {
                    let Some(stamp) = draws.pick(&stamps) else { continue };
                    budget.tiles(stamp.tiles.len())?;
                    let jitter = IVec2::new(
                        draws.between(def.tile_random_x_min.into(), def.tile_random_x_max.into()),
                        draws.between(def.tile_random_y_min.into(), def.tile_random_y_max.into()),
                    );
                    tiles.extend(stamp.tiles.iter().map(|tile| {
                        Tile {
                            position: (cell.wrapping_mul(IVec2::splat(self.def.grid() as i32)))
                                .wrapping_add((tile.position + jitter) * *mirror),
                            flip_x: mirror.x < 0,
                            flip_y: mirror.y < 0,
                            cell: y as u32 * columns + x as u32,
                            ..*tile
                        }
                    }));
                    *is_hidden |= stamp.hides;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn fits(&self, rule: &Rule, cell: IVec2, mirror: IVec2) -> bool {
        rule.terms.iter().all(|term| {
            let value = self.source.value(cell + term.offset * mirror);
            value.or(rule.def.out_of_bounds_value).is_some_and(|value| {
                term.must_pass
                    == match term.test {
                        Test::Value(wanted) => value == wanted,
                        Test::Group(wanted) => self.groups.get(&value) == Some(&wanted),
                        Test::NotEmpty => value != 0,
                    }
            })
        })
    }

    fn stamp(&self, rule: &RuleDef, ids: &[u32]) -> Stamp {
        /// Beyond any picture and any level, and far from overflow.
        const FARTHEST: i64 = 1 << 28;
        let Tileset { columns, tile_grid_size, spacing, padding, .. } = *self.tileset;
        let columns = u32::from(columns.max(1));
        let place = |id: u32| [id % columns, id / columns].map(i64::from);
        let pitch = i64::from(tile_grid_size.get()) + i64::from(spacing);
        let [x, y] = [
            (0, rule.pivot_x, self.def.tile_pivot_x, rule.tile_x_offset),
            (1, rule.pivot_y, self.def.tile_pivot_y, rule.tile_y_offset),
        ]
        .map(|(axis, pivot, layer_pivot, offset)| {
            let places = ids.iter().map(|&id| place(id)[axis]);
            let (low, high) = (places.clone().min().unwrap_or(0), places.max().unwrap_or(0));
            let anchor = f64::from(pivot) * (high - low) as f64 - f64::from(layer_pivot);
            move |id| {
                let shift = ((place(id)[axis] - low) as f64 - anchor) * f64::from(self.def.grid());
                let shift = if rule.tile_mode == TileMode::Stamp { shift as i64 } else { 0 };
                shift.clamp(-FARTHEST, FARTHEST) as i32 + i32::from(offset)
            }
        });
        let tiles = ids.iter().map(|&id| Tile {
            position: IVec2::new(x(id), y(id)),
            source: place(id)
                .map(|it| (it * pitch + i64::from(padding)).min(FARTHEST) as i32)
                .into(),
            id,
            flip_x: false,
            flip_y: false,
            alpha: rule.alpha,
            cell: 0,
            rule: Some(rule.uid),
        });
        let opaque = self.tileset.cached_pixel_data.iter().find_map(|it| it.opaque_tiles.as_ref());
        let is_opaque = |&id| opaque.and_then(|it| it.as_bytes().get(id as usize)) == Some(&b'1');
        let offsets = [
            [rule.tile_x_offset, rule.tile_random_x_min, rule.tile_random_x_max],
            [rule.tile_y_offset, rule.tile_random_y_min, rule.tile_random_y_max],
        ];
        let covers = offsets == [[0; 3]; 2] && rule.alpha >= 1.0 && ids.iter().any(is_opaque);
        Stamp { tiles: tiles.collect(), hides: rule.break_on_match || covers }
    }
}

/// One of a rule's choices of tiles, as it would lie in the first cell.
struct Stamp {
    tiles: Vec<Tile>,
    /// Whether later rules skip a cell that has it.
    hides: bool,
}

fn is_in_step(rule: &RuleDef, IVec2 { x, y }: IVec2) -> bool {
    let [across, down] = [rule.x_modulo, rule.y_modulo].map(|it| i32::from(it.get()));
    let [left, top] = [rule.x_offset, rule.y_offset].map(i32::from);
    let column = if rule.checker == Checker::Horizontal { x + y / down % 2 } else { x - left };
    let row = if rule.checker == Checker::Vertical { y + x / across % 2 } else { y - top };
    column % across == 0 && row % down == 0
}

impl Rule {
    /// The most that it takes in one cell.
    fn steps(&self) -> u64 {
        ((self.terms.len() + 1) * self.mirrors.len()) as u64 + self.noise.map_or(0, Noise::steps)
    }
}

impl RuleGroup {
    fn applies(&self, layer: &Layer, biome: Option<&Field>) -> bool {
        let biomes = || biome.into_iter().flat_map(Field::values).filter_map(Data::as_text);
        let mut wanted = self.required_biome_values.iter().map(|it| biomes().any(|own| own == it));
        if !self.active || wanted.len() == 0 || biomes().next().is_none() {
            self.active && !self.is_optional || layer.optional_rules.contains(&self.uid)
        } else if self.biome_requirement_mode == 0 {
            wanted.any(|has| has)
        } else {
            wanted.all(|has| has)
        }
    }
}

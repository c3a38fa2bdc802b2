//! Rasterising, triangulating and merging, against point tests and areas.

use tapiti_geom::{Bounds, Direction, Form, IVec2, MergeError, Outline, Polygon, Shape, UVec2};

fn shapes() -> impl Iterator<Item = Polygon> {
    let forms = [
        Form::L { size: UVec2::new(41, 30), notch: UVec2::new(17, 12) },
        Form::Disc { radius: 50, face: 8, doors: 8 },
        Form::Star { points: 4, outer: 60, inner: 25, tip: 8 },
    ];
    let turned = |form| Direction::ALL.map(|to| Shape::new(form, IVec2::new(-7, 3), to).unwrap());
    forms.into_iter().flat_map(turned).map(|shape| shape.outline())
}

fn cut_up(polygon: &Polygon) -> Vec<Polygon> {
    let triangle =
        |corners: [usize; 3]| Polygon::new(corners.map(|i| polygon.corners()[i])).unwrap();
    polygon.triangles().unwrap().into_iter().map(triangle).collect()
}

fn tiles(polygon: &Polygon, size: u32) -> Vec<[i32; 2]> {
    polygon.tile_runs(size).flat_map(|(row, columns)| columns.map(move |x| [row, x])).collect()
}

#[test]
fn a_tile_is_covered_if_its_middle_is() {
    for polygon in shapes() {
        let covered = tiles(&polygon, 6);
        for tile in (0..40 * 40).map(|i| IVec2::new(i % 40, i / 40) - 20) {
            let (middle, is_covered) = (tile * 6 + 3, polygon.covers_tile(tile, 6));
            assert_eq!(is_covered, covered.binary_search(&[tile.y, tile.x]).is_ok());
            assert!(polygon.contains_disc(middle, 1) <= is_covered);
            assert!(is_covered <= polygon.contains(middle));
        }
        for size in [0, u32::MAX] {
            assert!(tiles(&polygon, size).is_empty());
            assert!(
                [IVec2::MIN, IVec2::ZERO, IVec2::MAX]
                    .iter()
                    .all(|&it| !polygon.covers_tile(it, size))
            );
        }
    }
}

#[test]
fn triangles_share_out_the_tiles_and_merge_back() {
    for polygon in shapes() {
        let triangles = cut_up(&polygon);
        for size in [1, 2, 5] {
            let mut shared: Vec<_> = triangles.iter().flat_map(|it| tiles(it, size)).collect();
            shared.sort_unstable();
            assert_eq!(shared, tiles(&polygon, size));
        }
        let merged = Outline::merge(&triangles).unwrap();
        assert_eq!(merged.area(), polygon.area());
        assert_eq!(Outline::merge([&polygon]), Ok(merged));
    }
}

#[test]
fn squares_make_a_ring_or_an_error() {
    let merge = |cells: &[[i32; 2]]| {
        let square =
            |&at: &[i32; 2]| Bounds::new(at.into(), IVec2::from(at) + 1).try_into().unwrap();
        Outline::merge(&cells.iter().map(square).collect::<Vec<Polygon>>())
    };
    let ring = merge(&[[0, 0], [1, 0], [2, 0], [0, 1], [2, 1], [0, 2], [1, 2], [2, 2]]).unwrap();
    assert!(ring.holes().eq([[[1, 1], [1, 2], [2, 2], [2, 1]].map(IVec2::from)]));
    assert!(matches!(merge(&[[0, 0], [1, 1]]), Err(MergeError::Pinch { point: IVec2::ONE, .. })));
    assert!(matches!(merge(&[[0, 0], [5, 5]]), Err(MergeError::Regions { count: 2, .. })));
    assert!(matches!(merge(&[]), Err(MergeError::Regions { count: 0, .. })));
}

#[test]
fn the_border_of_tiles_holds_exactly_those_tiles() {
    // Every set of tiles in a square of four by four, pinches and holes among them.
    let mut regions = 0;
    for bits in 0..1_u32 << 16 {
        let all = (0..16).map(|i| IVec2::new(i % 4, i / 4));
        let has = |tile: &IVec2| bits >> (4 * tile.y + tile.x) & 1 == 1;
        let Ok(outline) = Outline::of_tiles(all.clone().rev().filter(has), 6) else { continue };
        let rings: Vec<_> = outline.rings().map(|it| Polygon::new(it.to_vec()).unwrap()).collect();
        for tile in all {
            let around = rings.iter().filter(|ring| ring.covers_tile(tile, 6)).count();
            assert_eq!(around == 1, has(&tile), "{bits:016b}");
        }
        regions += 1;
    }
    // So many of those sets are in one piece.
    assert_eq!(regions, 11_506);
    for (tile, size) in [(IVec2::ZERO, 0), (IVec2::MAX, 1), (IVec2::ONE, u32::MAX)] {
        assert!(matches!(Outline::of_tiles([tile], size), Err(MergeError::OutOfRange { .. })));
    }
}

#[test]
fn an_outline_that_meets_itself_is_not_simple() {
    assert!(shapes().all(|polygon| polygon.is_simple()));
    let bow_tie = vec![[0, 0], [8, 8], [8, 0], [0, 8]];
    let spike = vec![[0, 0], [8, 0], [4, 0], [4, 4]];
    let pinch = vec![[0, 0], [8, 0], [8, 8], [4, 0], [0, 8]];
    for corners in [bow_tie, spike, pinch] {
        assert!(!Polygon::new(corners.into_iter().map(IVec2::from)).unwrap().is_simple());
    }
}

#[test]
fn only_a_polygon_that_lies_against_another_shares_an_edge() {
    let block = |a: [i32; 2], b: [i32; 2]| Polygon::try_from(Bounds::from([a.into(), b.into()]));
    let room = block([0, 0], [10, 10]).unwrap();
    let shared = |a, b| room.shared_edge(&block(a, b).unwrap()).map(|it| it.map(<[i32; 2]>::from));
    assert_eq!(shared([6, 10], [20, 14]), Some([[10, 10], [6, 10]]));
    assert_eq!(shared([10, 10], [20, 20]), None);
    assert_eq!(shared([0, 0], [5, 5]), None);
}

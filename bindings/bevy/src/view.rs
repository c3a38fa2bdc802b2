//! Draws the quest: three layers of tiles, the player, and a camera that follows.

use bevy::asset::RenderAssetUsages;
use bevy::camera::ScalingMode;
use bevy::image::{CompressedImageFormats, ImageSampler, ImageType};
use bevy::prelude::*;
use bevy::sprite_render::{AlphaMode2d, TileData, TilemapChunk, TilemapChunkTileData};

use crate::game::Game;
use crate::play::Quest;
use crate::sprites;

/// How large a tile is shown: twice its sprite.
const TILE: u32 = 32;
/// The tint of what the player has not been to.
const UNSEEN: Color = Color::srgb(0.5, 0.5, 0.6);
/// Rock in that tint, so that the map has no edge.
const BACKGROUND: Color = Color::srgb_u8(0x17, 0x16, 0x24);

/// A layer of tiles, and what gives its sprites.
#[derive(Component)]
struct Layer(fn(&Game, tapiti_gen::IVec2) -> Option<u16>);

#[derive(Component)]
struct Player;

#[derive(Resource)]
struct Tileset(Handle<Image>);

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(BACKGROUND))
        .add_systems(Startup, (load_tileset, spawn))
        .add_systems(Update, ((draw_tiles, tell).run_if(resource_changed::<Quest>), follow));
}

/// The library draws the sheet itself, so the game needs no files.
fn load_tileset(
    mut commands: Commands,
    quest: Res<Quest>,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    let floor = tapiti_gen::Floor::from(quest.player.floor().floor().clone());
    let pictures = floor.tiled()?.pictures();
    let (_, png) = pictures.iter().find(|it| it.0.contains("dungeon")).ok_or("no tileset")?;
    let sheet = Image::from_buffer(
        png,
        ImageType::Extension("png"),
        CompressedImageFormats::NONE,
        true,
        ImageSampler::Default,
        RenderAssetUsages::default(),
    )?;
    let stack = sheet.create_stacked_array_from_2d_grid(sprites::ROWS, sprites::COLUMNS)?;
    commands.insert_resource(Tileset(images.add(stack)));
    Ok(())
}

fn spawn(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) {
    commands.spawn((Camera2d, Msaa::Off));
    let ground = Layer(|game, tile| Some(sprites::ground(game, tile)));
    for (z, layer) in (0..).zip([ground, Layer(sprites::terrain), Layer(sprites::thing)]) {
        commands.spawn((layer, Transform::from_xyz(0.0, 0.0, z as f32)));
    }
    commands.spawn((
        Player,
        Mesh2d(meshes.add(Circle::new(0.35 * TILE as f32))),
        MeshMaterial2d(materials.add(Color::srgb(0.1, 0.55, 0.3))),
    ));
}

fn size(quest: &Quest) -> UVec2 {
    UVec2::new(quest.tiles().width(), quest.tiles().height())
}

fn draw_tiles(
    mut commands: Commands,
    quest: Res<Quest>,
    tileset: Res<Tileset>,
    layers: Query<(Entity, &Layer, Option<&TilemapChunk>)>,
) {
    // Bevy's rows go from the bottom up.
    let size = size(&quest);
    let rows = (0..size.y as i32).rev();
    let tiles = rows.flat_map(|y| (0..size.x as i32).map(move |x| tapiti_gen::IVec2::new(x, y)));
    let tint = |tile| if quest.is_seen(tile) { Color::WHITE } else { UNSEEN };
    let tiles = Vec::from_iter(tiles.map(|tile| (tile, tint(tile))));

    for (entity, Layer(sprite), chunk) in layers {
        let data = tiles.iter().map(|&(tile, color)| {
            sprite(&quest, tile).map(|tileset_index| TileData { tileset_index, color, ..default() })
        });
        let mut entity = commands.entity(entity);
        entity.insert(TilemapChunkTileData(data.collect()));
        if chunk.is_none_or(|chunk| chunk.chunk_size != size) {
            entity.insert(TilemapChunk {
                chunk_size: size,
                tile_display_size: UVec2::splat(TILE),
                tileset: tileset.0.clone(),
                alpha_mode: AlphaMode2d::Blend,
            });
        }
    }
}

fn follow(
    quest: Res<Quest>,
    keys: Res<ButtonInput<KeyCode>>,
    mut player: Single<&mut Transform, With<Player>>,
    camera: Single<(&mut Transform, &mut Projection), Without<Player>>,
) {
    // Through an array, since Bevy has a glam of its own. The map's middle is the world's origin.
    let tile = IVec2::from(quest.player.tile().to_array()).as_vec2() + 0.5;
    let map = size(&quest).as_vec2() * TILE as f32;
    let position = (tile * TILE as f32 - map / 2.0) * Vec2::new(1.0, -1.0);
    player.translation = position.extend(3.0);

    let (center, scaling_mode) = if keys.pressed(KeyCode::KeyM) {
        (Vec2::ZERO, ScalingMode::AutoMin { min_width: map.x, min_height: map.y })
    } else {
        (position, ScalingMode::WindowSize)
    };
    let (mut transform, mut projection) = camera.into_inner();
    transform.translation = center.extend(0.0);
    *projection =
        OrthographicProjection { scaling_mode, ..OrthographicProjection::default_2d() }.into();
}

fn tell(quest: Res<Quest>, mut window: Single<&mut Window>) {
    window.title = format!("Seed {}: {} [{}]", quest.seed(), quest.message, quest.inventory());
}

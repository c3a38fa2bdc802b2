//! The view round the player, and a minimap of all that has been seen.

use macroquad::prelude::*;
use tapiti_gen::progression::ItemKind;
use tapiti_gen::{IVec2 as Position, TileKind};

use crate::game::Game;

/// In pixels.
const TILE: f32 = 22.0;
const MINIMAP: f32 = 200.0;

const NIGHT: Color = Color::from_hex(0x14161E);
const WALL: Color = Color::from_hex(0x8A8FA3);
/// Just enough unlike a wall for a careful player to notice.
const SECRET_WALL: Color = Color::from_hex(0x7B8094);

pub(crate) fn frame(game: &Game) {
    clear_background(NIGHT);
    // Through an array, because macroquad has a glam of its own.
    let point = |tile: Position| Vec2::from(tile.as_vec2().to_array());
    let middle = vec2(screen_width(), screen_height()) / 2.0;
    let on_screen = |tile: Position| middle + (point(tile) - point(game.player.tile())) * TILE;
    let square = |at: Vec2, side: f32, colour| {
        draw_rectangle(at.x - side / 2.0, at.y - side / 2.0, side, side, colour);
    };
    let label =
        |at: Vec2, text: &str, colour| _ = draw_text(text, at.x + 12.0, at.y - 8.0, 18.0, colour);

    let seen = game.tiles().iter().map(|(tile, _)| tile).filter(|&tile| game.is_seen(tile));
    let seen: Vec<_> = seen.map(|tile| (tile, colour(game, tile))).collect();
    seen.iter().for_each(|&(tile, colour)| square(on_screen(tile), TILE - 1.0, colour));
    for (name, kind, tile) in game.player.items().filter(|item| game.is_seen(item.2)) {
        let at = on_screen(tile);
        draw_poly(at.x, at.y, if kind == ItemKind::Toggle { 3 } else { 12 }, 8.0, 30.0, GOLD);
        label(at, name, GOLD);
    }
    let floor = game.player.floor();
    for exit in floor.exits().iter().filter(|exit| game.is_seen(exit.tile)) {
        label(
            on_screen(exit.tile),
            game.player.world().floors()[exit.floor as usize].name(),
            GREEN,
        );
    }
    draw_circle(middle.x, middle.y, 8.0, WHITE);

    let scale = MINIMAP / game.tiles().width().max(game.tiles().height()) as f32;
    let corner = vec2(screen_width() - MINIMAP - 10.0, 10.0);
    square(corner + MINIMAP / 2.0, MINIMAP + 10.0, BLACK);
    seen.iter()
        .for_each(|&(tile, colour)| square(corner + point(tile) * scale, scale.ceil(), colour));
    square(corner + point(game.player.tile()) * scale, 5.0, WHITE);

    let place = match floor.exits() {
        [] => format!("seed {}", floor.floor().seed()),
        _ => floor.name().into(),
    };
    let status = format!("{place}   {}", game.inventory());
    draw_rectangle(0.0, screen_height() - 60.0, screen_width(), 60.0, BLACK);
    draw_text(&game.message, 12.0, screen_height() - 36.0, 24.0, WHITE);
    draw_text(&status, 12.0, screen_height() - 12.0, 24.0, GOLD);
}

fn colour(game: &Game, position: Position) -> Color {
    let tile = game.tiles().get(position);
    if game.player.is_hidden(position) {
        return SECRET_WALL;
    }
    if game.player.is_shut(position) {
        return if tile.lock().opener().is_some() { ORANGE } else { SKYBLUE };
    }
    match tile.kind() {
        _ if position == game.tiles().stairs() => GREEN,
        _ if game.player.floor().exits().iter().any(|exit| exit.tile == position) => DARKGREEN,
        _ if game.tiles().through_portal(position).is_some() => VIOLET,
        _ if game.tiles().furniture_at(position).is_some() => GRAY,
        _ if tile.terrain().is_some_and(|it| it.name().ends_with("water")) => {
            if tile.is_walkable() { Color::from_hex(0x35557A) } else { DARKBLUE }
        }
        TileKind::Wall if tile.terrain().is_some_and(|it| it.name() == "chasm") => BLACK,
        TileKind::Wall => WALL,
        TileKind::Floor => Color::from_hex(0x343A4C),
        TileKind::Door => BROWN,
        TileKind::Rock => NIGHT,
    }
}

/** A game that loads a map as the manual says, and walks a body off each tile in each direction. */

import Phaser from "phaser";

/** How many walks ended each way, and those that ended otherwise than the scene says. */
export interface Walks {
  stopped: number;
  passed: number;
  wrong: string[];
}

const SIDES: [number, number][] = [[1, 0], [0, 1], [-1, 0], [0, -1]];

function build(game: Phaser.Scene): Phaser.Physics.Arcade.Body {
  const map = game.make.tilemap({ key: "map" });
  const tilesets = map.tilesets.flatMap(({ name }) => map.addTilesetImage(name) ?? []);
  const player = game.physics.add.existing(game.add.rectangle(0, 0, 8, 8));
  for (const { name, visible } of map.layers) {
    const layer = map.createLayer(name, tilesets).setVisible(visible);
    if (name === "dungeon" || name === "features") {
      game.physics.add.collider(player, layer.setCollisionByProperty({ collides: true }));
    }
  }
  return player.body as Phaser.Physics.Arcade.Body;
}

function walk(body: Phaser.Physics.Arcade.Body, rows: string[], size: number): Walks {
  const walks: Walks = { stopped: 0, passed: 0, wrong: [] };
  const isWalkable = (x: number, y: number): boolean => ".+".includes(rows[y][x]);
  const tiles = rows.flatMap((row, y) => Array.from(row, (_, x) => [x, y]));
  for (const [x, y] of tiles.filter(([x, y]) => isWalkable(x, y))) {
    for (const [dx, dy] of SIDES) {
      body.reset((x + 0.5) * size, (y + 0.5) * size);
      // Eight steps lead to the middle of the next tile.
      body.setVelocity(dx * size * 7.5, dy * size * 7.5);
      for (let step = 0; step < 8; step++) body.world.step(1 / 60);
      const gone = (body.center.x - (x + 0.5) * size) * dx + (body.center.y - (y + 0.5) * size) * dy;
      const isOpen = isWalkable(x + dx, y + dy);
      walks[isOpen ? "passed" : "stopped"]++;
      if (Math.abs(gone - (isOpen ? size : size / 2 - body.halfWidth)) > 0.01) {
        walks.wrong.push(`from ${x},${y} toward ${x + dx},${y + dy} it went ${gone} pixels`);
      }
    }
  }
  return walks;
}

/** `pictures` has the address of each tileset's picture, by the tileset's name. */
export function play(map: { tilewidth: number }, pictures: Record<string, string>, rows: string[]): Promise<Walks> {
  return new Promise((resolve) => {
    new Phaser.Game({
      type: Phaser.CANVAS,
      audio: { noAudio: true },
      physics: { default: "arcade" },
      scene: {
        preload(this: Phaser.Scene): void {
          this.load.tilemapTiledJSON("map", map);
          for (const [name, address] of Object.entries(pictures)) this.load.image(name, address);
        },
        create(this: Phaser.Scene): void {
          resolve(walk(build(this), rows, map.tilewidth));
        },
      },
    });
  });
}

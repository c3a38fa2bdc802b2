"""Reads each map with PyTMX, and holds it against the scene that lies beside it."""

import json
import sys
from pathlib import Path

import pytmx

for path in map(Path, sys.argv[1:]):
    scene = json.loads(path.with_suffix(".json").read_text())
    level = pytmx.TiledMap(str(path))
    assert level.properties["seed"] == scene["seed"]
    assert all(not (it.trans or "").startswith("#") for it in level.tilesets)

    layers = [level.get_layer_by_name(name) for name in ["dungeon", "features"]]
    for y, row in enumerate(scene["tiles"]):
        for x, sign in enumerate(row):
            tiles = [level.get_tile_properties_by_gid(it.data[y][x]) for it in layers]
            assert any(it and it["collides"] for it in tiles) == (sign not in ".+"), (path, x, y)

    rooms = [it.name for it in level.objects if it.type == "room"]
    assert rooms == [it["name"] for it in scene["rooms"]]
    things = [it.properties for it in level.objects if it.type == "thing"]
    assert len(things) == len(scene.get("things", []))
    assert all(it["hp"] == 3 and it["data.closed"] for it in things)
    print(f"PyTMX read {path.name}: {len(rooms)} rooms, {len(things)} things")

import assert from "node:assert/strict";
import { test } from "node:test";

import type { Blueprint, FloorRequest, Tile } from "tapiti";
import { Campaign, Floor, Walk, lint, parseBlueprint, parseRooms, parseSeed, parseStock } from "tapiti";
import * as lite from "tapiti/lite";

import { file } from "./files.js";

const SMALL: FloorRequest = { grid: { preset: { size: "small" } } };

test("a seed is the same as a number, a bigint or text, and none is rounded", () => {
  assert.deepEqual([7, 7n, " 007\n", "0x7"].map(parseSeed), [7n, 7n, 7n, 7n]);
  assert.equal(parseSeed("foobar"), 0x8594_4171_f739_67e8n);
  assert.equal(Floor.generate(SMALL, 2n ** 64n - 1n).scene().seed, "18446744073709551615");
  assert.throws(() => parseSeed(2 ** 53), { kind: "argument", message: /bigint or a string/ });
  assert.throws(() => parseSeed("18446744073709551616"), { kind: "request", message: /too large/ });
  for (const seed of [-1, 1.5, NaN, -1n, 2n ** 64n]) assert.throws(() => parseSeed(seed), { kind: "argument" });
});

test("every mission in every look has a scene that is safe", () => {
  for (const preset of ["quest", "cycles", "raid", "delve"] as const) {
    for (const look of ["keep", "temple", "cavern", "screens"] as const) {
      const scene = Floor.generate({ design: { flow: { mission: { preset, rooms: 20 } }, look } }, 3).scene();
      assert.deepEqual([scene.rooms.length, scene.rooms[0]?.tags[0], lint(scene.level).safe], [20, look, true]);
      assert.equal(scene.tiles[scene.start[1]]?.[scene.start[0]], ".");
    }
  }
});

test("a blueprint and its rooms read alike however they were saved", () => {
  const [flow, rooms] = [file("examples/designs/abbey.toml"), file("examples/designs/abbey.rooms.toml")];
  const saved = (text: string): string => `\uFEFF${text.replace(/\r?\n/g, "\r\n").replaceAll("name =", "Name =")}`;
  const [blueprint, set] = [parseBlueprint(flow), parseRooms(rooms)];
  assert.deepEqual([parseBlueprint(saved(flow)), parseRooms(saved(rooms))], [blueprint, set]);
  assert.deepEqual(parseBlueprint(JSON.stringify(blueprint)), blueprint);

  const scene = Floor.generate({ design: { flow: { blueprint }, rooms: set } }, 1).scene();
  assert.equal(scene.rooms.find(({ name }) => name === "nave")?.template?.name, "nave");
});

test("a fault in a text has its position, and one in an object its path", () => {
  assert.throws(() => parseBlueprint("start = 'a'\n  gaol = 'b'"), { kind: "request", position: { line: 2, column: 3 } });
  assert.throws(() => Floor.generate('{"grid": {},\n "sede": 7}', 1), { message: /^line 2, column 7: sede: unknown field/ });
  assert.throws(() => Floor.generate({ grid: { attempts: -1 } }, 1), { position: undefined, message: /^grid: attempts: / });
  assert.throws(() => Floor.generate({ grid: { scaffold: { snap: NaN } } }, 1), { message: /snap must be a finite/ });

  const blueprint: Blueprint = { start: "a", goal: "b", places: ["a", { name: "b", rooms: "tower" }], doors: [{ from: "a", to: "b" }] };
  assert.throws(() => Floor.generate({ design: { flow: { blueprint } } }, 1), { kind: "generate", places: ["b"] });
});

test("lint tells the way into a trap", () => {
  const report = lint(file("examples/levels/crypt-soft-lock.toml"));
  assert.deepEqual([report.safe, report.verdict], [false, "soft_lock"]);
  assert.deepEqual(report.soft_lock_places, ["entrance", "hall", "cellar", "hall", "treasury"]);
  assert.ok(lint(file("examples/levels/crypt-mended.toml")).safe);
});

test("a campaign's floors are those of its scene", () => {
  const campaign = Campaign.generate({ floors: 3, each: SMALL }, 7);
  assert.deepEqual(campaign.floors().map((floor) => floor.scene().tiles), campaign.scene().floors.map(({ tiles }) => tiles));
  assert.equal(campaign.scene().links.filter(({ kind }) => kind === "stairs").length, 2);
  assert.notEqual(campaign.fingerprint(), Campaign.generate({ floors: 3, each: SMALL }, 8).fingerprint());
});

test("pictures keep a title as text, and a Tiled map brings its tilesets", () => {
  const floor = Floor.generate(SMALL, 7);
  assert.match(floor.ink({ title: "<b> & co" }).svg, /&lt;b&gt; &amp; co/);
  assert.match(floor.svg(), /^<svg /);
  const { map, pictures } = floor.tiled();
  assert.equal(Object.keys(pictures).length, 2);
  for (const [name, png] of Object.entries(pictures)) {
    assert.ok(map.includes(name) && Buffer.from(png).toString("latin1").startsWith("\x89PNG"));
  }
  assert.equal((JSON.parse(floor.tiled("tmj").map) as { width: number }).width, floor.scene().width);
});

test("a walker passes a lock only with its key", () => {
  const blueprint: Blueprint = {
    start: "hall",
    goal: "exit",
    places: ["hall", "cellar", "exit"],
    items: [{ name: "key", at: "cellar" }],
    doors: [{ from: "hall", to: "cellar" }, { from: "hall", to: "exit", requires: "key" }],
  };
  const floor = Floor.generate({ design: { flow: { blueprint } } }, 1);
  const [walk, seen] = [new Walk(floor), new Set<string>()];
  const explore = (): void => {
    const [x, y] = walk.tile;
    seen.add(String([x, y, walk.inventory]));
    for (const next of [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]] satisfies Tile[]) {
      if (walk.hasFinished || seen.has(String([...next, walk.inventory])) || !walk.step(next)) continue;
      explore();
      if (walk.outcome.events.every(({ kind }) => kind !== "finished")) walk.step([x, y]);
    }
  };
  const [x = 0, y = 0] = floor.scene().doors.find(({ requires }) => requires)?.tiles[0] ?? [];
  assert.deepEqual(walk.rulesAt([x, y]), ["requires key"]);
  assert.ok(!walk.canStep([x - 1, y], [x, y]) && !walk.canStep([x, y - 1], [x, y]));
  explore();
  assert.deepEqual([walk.hasFinished, walk.inventory], [true, ["key"]]);
});

test("a game of parts is walked to its end, with a save and a load on the way", () => {
  const campaign = Campaign.generate(
    {
      each: { design: { flow: { mission: { preset: "quest", rooms: 12, kept_items: 0 } } } },
      parts: [{ name: "hall", floors: 2 }, { name: "pit", from: "hall 1", each: { design: { look: "cavern" } } }],
      items: [{ name: "rope", found: "pit", bars: "hall 2", crosses: "chasm" }],
    },
    7,
  );
  assert.deepEqual(campaign.scene().floors[0]?.exits.map(({ floor }) => floor), ["hall 2", "pit"]);
  assert.match(campaign.overview(), /needs the rope/);

  let walk = new Walk(campaign);
  assert.deepEqual([walk.step([0, 0]), walk.outcome.hindrance?.kind, walk.pathTo([0, 0])], [undefined, "blocked", undefined]);
  assert.equal(walk.distances().filter((steps) => steps === 0).length, 1);
  const said: string[] = [];
  for (const action of walk.walkthrough() ?? []) {
    assert.ok(walk.play(action));
    said.push(walk.outcome.message);
    if (action !== "act") continue;
    const save = walk.save();
    (walk = new Walk(campaign)).load(save);
  }
  assert.ok(walk.hasFinished && walk.inventory.includes("rope") && walk.view.floor === "hall 2");
  assert.match(said.join(" "), /You come to pit\..*You take the rope\..*You cross the chasm with the rope\./);
  assert.throws(() => new Walk(Floor.generate(SMALL, 1)).load(walk.save()), { kind: "decode", message: /another game/ });
});

test("a stock reads alike however it was saved, and a fault in it has its position", () => {
  const text = file("examples/designs/barrow.stock.toml");
  const saved = `\uFEFF${text.replace(/\r?\n/g, "\r\n").replaceAll("hostile =", "Hostile =").replaceAll("[[rules", "[[RULES").replaceAll('"floor"', '"Floor"')}`;
  assert.deepEqual(parseStock(saved), parseStock(text));
  assert.deepEqual(parseStock(text).things.bat, { group: [2, 4], difficulty: [0, 50], hostile: true, data: { hp: 2 } });
  assert.throws(() => parseStock(text.replace("cost = 2", "cots = 2")), { kind: "request", position: { line: 6, column: 12 } });
});

test("the lite module gives the same floors, maps and walks, and names the module for a grid", () => {
  const stock = parseStock(file("examples/designs/barrow.stock.toml"));
  for (const look of ["keep", "cavern", "screens"] as const) {
    const request = { design: { flow: { mission: { rooms: 14, crosses: { hookshot: "chasm" } } }, look }, stock };
    const [small, whole] = [lite.Floor, Floor].map((it) => it.generate(request, "Moria")).map((floor) => ({
      all: [floor.fingerprint(), floor.notes(), floor.ink(), floor.key(), new Walk(floor).walkthrough()],
      scene: floor.scene(),
    }));
    assert.deepEqual(small, whole);
    assert.ok(small?.scene.things?.some(({ name }) => name === "barrow king"));
  }
  assert.throws(() => lite.Floor.generate(SMALL as never, 1), { kind: "request", message: /for a `grid`, import tapiti/ });
});

test("a floor has the notes on its stock, in a campaign too", () => {
  const stock = { things: { rat: {} }, rules: [{ name: "fights", draw: "rat", count: 1, rooms: ["ambuhs"] }] };
  const floors = [Floor.generate({ ...SMALL, stock }, 7), ...Campaign.generate({ floors: 2, each: SMALL, stock }, 7).floors()];
  for (const floor of floors) assert.match(floor.notes().join(), /"fights" matched no room/);
});

test("pages are of the paper that is asked for, and a campaign has some for each floor", () => {
  const [page = ""] = Floor.generate(SMALL, 7).pages({ paper: "letter", title: "<b> & co" });
  assert.match(page, /viewBox="0 0 (612 792|792 612)".*&lt;b&gt; &amp; co/s);
  assert.equal(Campaign.generate({ floors: 3, each: SMALL }, 7).pages({ players: true }).length, 3);
  assert.throws(() => Floor.generate(SMALL, 7).pages({ paper: "a3" as never }), { kind: "argument", message: /"a4" or "letter"/ });
});

test("a project gains a painted level for each floor, and a damaged one is refused", () => {
  const project = file("examples/designs/crypt.ldtk");
  const levelsIn = (text: string): number => (JSON.parse(text) as { levels: unknown[] }).levels.length;
  const floor = Floor.generate({ design: { flow: { mission: { rooms: 12 } } } }, 7);
  const answer = floor.ldtk({ project });
  assert.equal(levelsIn(answer.project), levelsIn(project) + 1);
  assert.ok(answer.levels[0]?.sprites.some(({ picture }) => picture === "crypt.png"));
  assert.equal(Campaign.generate({ floors: 2, each: { design: { flow: { mission: { rooms: 12 } } } } }, 7).ldtk({ project }).levels.length, 2);
  assert.throws(() => floor.ldtk({ project: project.slice(0, 999) }), { kind: "request" });
  assert.throws(() => floor.ldtk({ project, tabel: {} } as never), { kind: "request", message: /unknown field `tabel`/ });
});

test("a freed handle is refused", () => {
  const floor = Floor.generate(SMALL, 7);
  floor.free();
  floor.free();
  assert.throws(() => floor.scene(), { kind: "argument", message: /freed/ });
});

test("a misspelt option is refused, and does not give the players the game master's map", () => {
  const floor = Floor.generate({ grid: {} }, 1);
  assert.throws(() => floor.ink({ player: true } as never), { kind: "argument", message: /`player`, expected .*`players`/ });
  assert.throws(() => floor.pages({ player: true } as never), { kind: "argument", message: /`player`, expected .*`players`/ });
});

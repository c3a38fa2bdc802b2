import assert from "node:assert/strict";
import { test } from "node:test";

import { Cave, type FlightEvent, Ghost, Replay, Run, world } from "tapiti/cave";

import { lines } from "./files.js";

const [SOLVED = ""] = lines(".ci/catalogue/replays-2.txt");

test("a day may be a text, a time or today", () => {
  assert.equal(Cave.from({ edition: 1, day: "2026/09/15" }).fingerprint(0, 100_000), "f79311bb209964b4");
  assert.equal(Cave.from({ edition: 1, day: new Date("2026-09-14T20:30:00-07:00") }).toString(), "2026-09-15");
  const [before, today, after] = [new Date(), Cave.from({ edition: 1, day: "Today" }).toString(), new Date()];
  assert.ok([before, after].some((time) => time.toISOString().startsWith(today)));
  assert.throws(() => Cave.from({ edition: 1, day: "09/10/2026" }), { kind: "request" });
});

test("a request needs an edition or a game, whose name must be what it looks like", () => {
  // @ts-expect-error The types say so too.
  assert.throws(() => Cave.from({ day: "2026-09-15" }), { kind: "request", message: /add "edition": 2/ });
  const game = { name: "Cafe\u0301" };
  assert.throws(() => Cave.from({ seed: 7, game }), { kind: "request", message: /U\+0301/ });
  assert.equal(Cave.from({ edition: 2, day: null, seed: 7, game }).toJSON().game?.name, game.name);
});

test("a game's cave has the manual's test vector", () => {
  const cave = Cave.from({ day: "2026-09-15", game: { name: "Moth Run" } });
  assert.equal(cave.fingerprint(0, 120_000), "e4b501b8252f4af1");
});

test("a replay's inputs fly its run again, with an event for each coin", () => {
  const replay = Replay.parse(SOLVED);
  const run = Run.start(replay.cave);
  const events = replay.inputs().flatMap((isHeld): FlightEvent[] => run.step(isHeld));
  assert.equal(JSON.stringify(run.replay()), `"${SOLVED}"`);
  assert.equal(events.filter(({ type }) => type === "collected").length, run.coins);
  assert.ok(events.some(({ type }) => type === "fired"));

  const ghost = Ghost.parse(run.ghost().toString());
  assert.deepEqual([ghost.score, ghost.yAt(run.position[0] + 100)], [run.score, undefined]);
  assert.match(run.card({ title: "<b>" }), /&lt;b&gt;/);
  assert.throws(() => run.card({ titel: "" } as never), { kind: "argument", message: /unknown option `titel`/ });
});

test("a ship that is left alone hits the floor", () => {
  const run = Run.start(Cave.from({ edition: 2, seed: 7 }));
  while (!run.ending) run.step(false);
  assert.deepEqual([run.ending, run.endingText], [{ wall: { side: "floor" } }, "hit the floor"]);
  assert.ok(run.position[1] + world().ship_radius >= run.bounds(run.position[0]).bottom - 1);
});

test("a server refuses a damaged replay, and one of another cave", () => {
  assert.throws(() => Replay.parse(SOLVED.slice(0, -9)), { kind: "decode" });
  assert.throws(() => Replay.parse(SOLVED).verify(Cave.from({ edition: 2, seed: 1 })), { kind: "verify" });
});

test("objects lie in their range, which cannot be the whole world", () => {
  const cave = Cave.from({ edition: 2, seed: 7 });
  const objects = cave.objects(9000, 30_000);
  assert.ok(objects.every(({ position: [x] }) => x >= 9000 && x < 30_000));
  assert.equal(new Set(objects.map(({ kind }) => kind)).size, 5);
  assert.throws(() => cave.objects(0, Infinity), { kind: "argument", message: /in parts/ });
});

/** The package against what Rust wrote into the catalogue. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { Floor, type Grid, type Profile, type Size, type Style } from "tapiti";
import { Cave, Replay, Run, world } from "tapiti/cave";

import { lines } from "./files.js";

const CATALOGUE = [1, 2].flatMap((edition) => lines(`.ci/catalogue/edition-${edition}.txt`));

function flight(run: Run): string {
  return `score=${run.score} ticks=${run.ticks} coins=${run.coins} `;
}

/** The names that are a preset, alone or with the catalogue's locks. */
function gridNamed(name: string): Grid | undefined {
  const [, width, height] = /^roguelike-(\d+)x(\d+)$/.exec(name) ?? [];
  if (width) return { preset: { roguelike: [Number(width), Number(height)] } };
  const [, size, style, rest] = /^(\w+)-(plain|rich)(?:-(locked|spine|two-routes|loop|hub|bottleneck))?$/.exec(name) ?? [];
  if (!size || /\d/.test(size)) return undefined;
  const preset = { size: size as Size, style: style as Style };
  if (rest === "locked") return { preset, progression: { keys: 2, switches: 1, objectives: ["boss", "prize"] } };
  return { preset: { ...preset, profiles: rest ? [rest as Profile] : [] } };
}

test("floors have the catalogue's fingerprints", (context) => {
  let count = 0;
  for (const [kind, name = "", seed = "", expected] of CATALOGUE.map((line) => line.split(" "))) {
    const grid = kind === "floor" ? gridNamed(name) : undefined;
    if (!grid) continue;
    const fingerprint = Floor.generate({ grid }, seed).fingerprint();
    assert.equal(fingerprint, expected, `${name} ${seed}`);
    if (count++ % 50 === 0) context.diagnostic(`floor ${name} ${seed} ${fingerprint}`);
  }
  assert.ok(count > 250, `only ${count} floors were recognised`);
  context.diagnostic(`${count} floors agree`);
});

test("caves have the catalogue's fingerprints, and its pilot flies as far", (context) => {
  let count = 0;
  for (const line of CATALOGUE) {
    const [, day, seed, isSecond, facts] = /^cave (?:(\d+-\d+-\d+)|(?:seed )?(\d+))( \(edition 2\))? (\w.*)/.exec(line) ?? [];
    if (!facts) continue;
    const cave = Cave.from({ edition: isSecond ? 2 : 1, day, seed });
    const run = Run.start(cave);
    while (!run.ending && run.position[0] < 60_000) {
      const [[x, y], [dx, dy]] = [run.position, run.velocity];
      run.step(y + dy * 0.12 > cave.lane(x + dx * 0.12) - 25);
    }
    const fingerprints = `${cave.fingerprint(0, 120_000)} ${cave.fingerprint(world().end - 20_000, world().end)}`;
    assert.equal(`${fingerprints} ${flight(run)}`, facts.split("path=")[0], line);
    if (count++ % 50 === 0) context.diagnostic(`cave ${cave.toString()} ${fingerprints}`);
  }
  assert.ok(count > 250, `only ${count} caves were recognised`);
  context.diagnostic(`${count} caves agree`);
});

test("replays that were made in Rust verify", (context) => {
  const texts = ["replays", "replays-2"].flatMap((name) => lines(`.ci/catalogue/${name}.txt`));
  const expected = CATALOGUE.filter((line) => line.startsWith("replay "));
  assert.equal(texts.length, expected.length);
  for (const [index, text] of texts.entries()) {
    const replay = Replay.parse(text);
    const run = replay.verify(Cave.from(replay.cave.toJSON()));
    assert.ok(expected[index]?.includes(flight(run)), expected[index]);
    assert.equal(run.replay().toString(), text);
  }
  context.diagnostic(`${texts.length} replays verify`);
});

/** The installed package against what Rust wrote into the catalogue. */

import assert from "node:assert/strict";
import { test } from "node:test";

import type * as dungeons from "tapiti";
import type { Grid, LookKind, Profile, Size, Style } from "tapiti";
import type * as caves from "tapiti/cave";

import { DESIGNS, classic } from "./designs.js";
import { lines } from "./files.js";
import { address } from "./installed.js";

const { Campaign, Floor } = (await import(address("tapiti").href)) as typeof dungeons;
const { Cave, Replay, Run, world } = (await import(address("tapiti/cave").href)) as typeof caves;

const CATALOGUE = [1, 2].flatMap((edition) => lines(`.ci/catalogue/edition-${edition}.txt`));

function flight(run: caves.Run): string {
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

test("grid floors have the catalogue's fingerprints", (context) => {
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

test("designed floors and campaigns have the catalogue's fingerprints", (context) => {
  let count = 0;
  for (const [kind, name = "", seed = "", expected] of lines(".ci/catalogue/designs.txt").map((line) => line.split(" "))) {
    const isCampaign = kind === "design-campaign";
    const design = isCampaign ? classic("cycles", name as LookKind) : DESIGNS.get(name);
    if (!design) continue;
    const made = isCampaign ? Campaign.generate({ floors: 4, each: { design } }, seed) : Floor.generate({ design }, seed);
    assert.equal(made.fingerprint(), expected, `${name} ${seed}`);
    if (count++ % 20 === 0) context.diagnostic(`${kind} ${name} ${seed} ${made.fingerprint()}`);
  }
  assert.ok(count > 90, `only ${count} designs were recognised`);
  context.diagnostic(`${count} designs agree`);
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

/** The Rust program that makes the same floor as a request. */

import type { Design, FloorRequest, Grid } from "tapiti";

interface Part {
  /** What goes before `main`. */
  head: string[];
  /** Statements, which end with the making of `floor`. */
  body: string[];
}

function variant(keyword: string): string {
  return keyword.charAt(0).toUpperCase() + keyword.slice(1);
}

/** JSON with a line for each place, item, door or room, in a literal that no name can close. */
function rawJson(file: object): string {
  const member = ([name, value]: [string, unknown]): string => {
    if (!Array.isArray(value)) return `    "${name}": ${JSON.stringify(value)}`;
    return `    "${name}": [\n${value.map((entry) => `        ${JSON.stringify(entry)}`).join(",\n")}\n    ]`;
  };
  const json = `{\n${Object.entries(file).map(member).join(",\n")}\n}`;
  const fence = "#".repeat(Math.max(...(json.match(/"#*/g) ?? []).map((run) => run.length), 1));
  return `r${fence}"${json}"${fence}`;
}

function ofGrid({ preset = {}, progression }: Grid, seed: bigint): Part {
  const { roguelike, style = "plain", grid = [] } = preset;
  const params = roguelike
    ? `Params::roguelike(${roguelike.join(", ")})`
    : `Params::new(Size::Medium, Style::${variant(style)}).with_grid(${grid.join(", ")})`;
  return {
    head: [`use tapiti_gen::${roguelike ? "Params" : "{Params, Size, Style}"};`],
    body: [
      `let mut params = ${params};`,
      `params.progression.keys = ${progression?.keys ?? 0};`,
      `let floor = tapiti_gen::generate(&params, ${seed})?;`,
    ],
  };
}

function ofDesign({ flow, rooms, look }: Design, seed: bigint): Part {
  const [head, body] = [["use tapiti_gen::design::Design;"], [] as string[]];
  let design = "Design::new(flow)";
  if (typeof look === "string") {
    head.push("use tapiti_gen::look::LookKind;");
    design += `.look(LookKind::${variant(look)})`;
  }
  if ("mission" in flow) {
    const { preset = "quest", rooms: count } = flow.mission;
    head.push("use tapiti_gen::mission::{Mission, Preset};");
    body.push(`let flow = Mission::new(Preset::${variant(preset)}, ${String(count)}..=${String(count)});`);
  } else {
    head.unshift("// This needs serde_json, and tapiti-gen's feature `serde`.", "use tapiti_gen::blueprint::Blueprint;");
    head.push("", `const BLUEPRINT: &str = ${rawJson(flow.blueprint)};`);
    body.push("let flow: Blueprint = serde_json::from_str(BLUEPRINT)?;");
  }
  if (rooms) {
    head.push("", `const ROOMS: &str = ${rawJson(rooms)};`);
    body.push("let rooms = serde_json::from_str(ROOMS)?;");
    design += ".rooms(rooms)";
  }
  return { head, body: [...body, `let floor = ${design}.generate(${seed})?;`] };
}

export function rustOf(request: FloorRequest, seed: bigint, fingerprint: string): string {
  const { head, body } = "grid" in request ? ofGrid(request.grid, seed) : ofDesign(request.design, seed);
  const ending = [`assert_eq!(floor.fingerprint(), 0x${fingerprint});`, 'println!("{}", floor.tiles()?);', "Ok(())"];
  const main = [...body, ...ending].map((line) => `    ${line}`);
  return [...head, "", "fn main() -> Result<(), Box<dyn std::error::Error>> {", ...main, "}", ""].join("\n");
}

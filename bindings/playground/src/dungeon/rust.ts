/** The Rust program that makes the same floor as a request. */

import type { Design, Grid } from "tapiti";

import { type Request, type Roll, isCampaign } from "./choice.js";

interface Part {
  uses: string[];
  /** The files that it reads with serde, by the names of their constants. */
  files: Record<string, object | undefined>;
  statements: string[];
  /** The expression that makes it. */
  making: string;
}

function variant(keyword: string): string {
  return keyword.charAt(0).toUpperCase() + keyword.slice(1);
}

/** JSON with a line for each entry of a list and each thing, in a literal that no name can close. */
function rawJson(file: object): string {
  const member = ([name, value]: [string, unknown]): string => {
    if (name === "things") return `    "things": {\n${Object.entries(value as object).map((it) => `        ${it.map((part) => JSON.stringify(part)).join(": ")}`).join(",\n")}\n    }`;
    if (!Array.isArray(value)) return `    "${name}": ${JSON.stringify(value)}`;
    return `    "${name}": [\n${value.map((entry) => `        ${JSON.stringify(entry)}`).join(",\n")}\n    ]`;
  };
  const json = `{\n${Object.entries(file).filter(([, value]) => value !== undefined).map(member).join(",\n")}\n}`;
  return raw(json);
}

function raw(text: string): string {
  const fence = "#".repeat(Math.max(...(text.match(/"#*/g) ?? []).map((run) => run.length), 0));
  return fence || text.includes("\\") ? `r${fence}"${text}"${fence}` : `"${text}"`;
}

function ofGrid({ preset = {}, progression }: Grid, seed: bigint): Part {
  const { roguelike, style = "plain", grid = [] } = preset;
  const params = roguelike
    ? `Params::roguelike(${roguelike.join(", ")})`
    : `Params::new(Size::Medium, Style::${variant(style)}).with_grid(${grid.join(", ")})`;
  return {
    uses: [roguelike ? "Params" : "{Params, Size, Style}"],
    files: {},
    statements: [`let mut params = ${params};`, `params.progression.keys = ${progression?.keys ?? 0};`],
    making: `tapiti_gen::generate(&params, ${seed})?`,
  };
}

function ofFlow(flow: Design["flow"]): Omit<Part, "making"> {
  if ("blueprint" in flow) {
    return { uses: ["blueprint::Blueprint"], files: { BLUEPRINT: flow.blueprint }, statements: ["let flow: Blueprint = serde_json::from_str(BLUEPRINT)?;"] };
  }
  const { preset = "quest", rooms, crosses = {} } = flow.mission;
  const names = Object.keys(crosses).map(raw);
  const crossings = [
    `flow.kept_items = ${names.length}..=${names.length};`,
    `flow.item_names = vec![${names.map((name) => `${name}.into()`).join(", ")}];`,
    ...Object.entries(crosses).map(([item, terrain]) => `flow.crosses.insert(${raw(item)}.into(), ${raw(terrain)}.into());`),
  ];
  const mission = `Mission::new(Preset::${variant(preset)}, ${String(rooms)}..=${String(rooms)})`;
  const statements = names.length > 0 ? [`let mut flow = ${mission};`, ...crossings] : [`let flow = ${mission};`];
  return { uses: ["mission::{Mission, Preset}"], files: {}, statements };
}

function ofDesign({ flow, rooms, look, edits = [] }: Design, seed: bigint): Part {
  const { uses, files, statements } = ofFlow(flow);
  let design = "Design::new(flow)";
  uses.push(edits.length > 0 ? "design::{Design, Edit}" : "design::Design");
  if (typeof look === "string") {
    uses.push("look::LookKind");
    design += `.look(LookKind::${variant(look)})`;
  }
  if (rooms) design += ".rooms(serde_json::from_str(ROOMS)?)";
  const rolls = (edits as Roll[]).map((it) => `let design = design.edit(Edit::keep([${it.keep.map(raw).join(", ")}]).seed(${it.seed}));`);
  return { uses, files: { ...files, ROOMS: rooms }, statements: [...statements, `let design = ${design};`, ...rolls], making: `design.generate(${seed})?` };
}

function partOf(request: Request, seed: bigint): Part {
  if (!isCampaign(request)) return "grid" in request ? ofGrid(request.grid, seed) : ofDesign(request.design, seed);
  const statements = ["let plan: CampaignPlan = serde_json::from_str(PLAN)?;"];
  return { uses: ["CampaignPlan"], files: { PLAN: { ...request, stock: undefined } }, statements, making: `plan.generate(${seed})?` };
}

export function rustOf(request: Request, seed: bigint, fingerprint: string): string {
  const { uses, files, statements, making } = partOf(request, seed);
  const [name, shown] = isCampaign(request) ? ["campaign", "campaign.floors()[0]"] : ["floor", "floor"];
  const constants = Object.entries({ ...files, STOCK: request.stock }).flatMap(([name, file]) => (file ? ["", `const ${name}: &str = ${rawJson(file)};`] : []));
  const main = [
    ...statements,
    `let ${name} = ${making}${request.stock ? ".stocked(&serde_json::from_str(STOCK)?)?" : ""};`,
    `assert_eq!(${name}.fingerprint(), 0x${fingerprint});`,
    `println!("{}", ${shown}.tiles()?);`,
    "Ok(())",
  ];
  return [
    ...(constants.length > 0 ? ["// This needs serde_json, and tapiti-gen's feature `serde`."] : []),
    ...uses.sort().map((path) => `use tapiti_gen::${path};`),
    "",
    "fn main() -> Result<(), Box<dyn std::error::Error>> {",
    ...main.map((line) => `    ${line}`),
    "}",
    ...constants,
    "",
  ].join("\n");
}

// Prints the catalogue that a wasm module computes. Usage: node print.mjs MODULE
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
const span = BigInt.asUintN(64, instance.exports.catalogue());
const [address, length] = [span >> 32n, span & 0xffffffffn].map(Number);
process.stdout.write(new Uint8Array(instance.exports.memory.buffer, address, length));

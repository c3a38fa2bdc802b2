declare module "*.toml" {
  const text: string;
  export default text;
}

declare module "*.wasm" {
  const address: string;
  export default address;
}

declare module "*.ldtk" {
  const address: string;
  export default address;
}

declare module "*.png" {
  const address: string;
  export default address;
}

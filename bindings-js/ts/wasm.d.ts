// The build embeds the module, so that no bundler or host has a file to find.
declare module "*.wasm?bytes" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

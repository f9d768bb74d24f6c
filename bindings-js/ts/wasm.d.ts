// The build embeds each module, so that no bundler or host has a file to find.
declare module "*.wasm?bytes" {
  export default function bytes(): Uint8Array<ArrayBuffer>;
}

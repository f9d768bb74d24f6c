import { unlzma } from "./lzma.js";

/** The bytes of a module that scripts/embed.mjs packed. */
export function unpack(base64: string): Uint8Array {
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  return unlzma(packed);
}

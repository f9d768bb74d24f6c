// Unpacks the `.lzma` stream that scripts/embed.mjs writes, and trusts it.
// The libraries for this weigh 10 KB or more gzipped, or can't unpack synchronously.

const HEADER_BYTES = 13;
const CERTAIN = 2048;

/** How likely each bit is to be 0, out of `CERTAIN`. */
type Odds = Uint16Array;

function evenOdds(count: number): Odds {
  return new Uint16Array(count).fill(CERTAIN / 2);
}

/** The range decoder. Its two 32-bit registers are kept as signed, which engines handle faster. */
class Bits {
  #at = HEADER_BYTES + 5;
  #range = -1;
  #code: number;
  readonly #input: DataView;

  constructor(input: DataView) {
    this.#input = input;
    this.#code = input.getInt32(HEADER_BYTES + 1);
  }

  /** Reads a bit by its odds, and learns from it. */
  bit(odds: Odds, index: number): number {
    const zero = odds[index] as number;
    const bound = Math.imul(this.#range >>> 11, zero);
    const bit = this.#code >>> 0 < bound >>> 0 ? 0 : 1;
    odds[index] = bit ? zero - (zero >> 5) : zero + ((CERTAIN - zero) >> 5);
    this.#narrow(bit ? bound : 0, bit ? this.#range - bound : bound);
    return bit;
  }

  /** A number whose bits come highest first, each with odds that depend on those before it. */
  number(odds: Odds, base: number, width: number): number {
    let node = 1;
    for (let left = width; left > 0; left--) node = (node << 1) | this.bit(odds, base + node);
    return node - (1 << width);
  }

  /** The same, lowest bit first. */
  reversed(odds: Odds, base: number, width: number): number {
    const forward = this.number(odds, base, width);
    let value = 0;
    for (let place = 0; place < width; place++) value = (value << 1) | ((forward >> place) & 1);
    return value;
  }

  /** A number whose bits have even odds. */
  plain(width: number): number {
    let value = 0;
    for (let left = width; left > 0; left--) {
      const half = this.#range >>> 1;
      const bit = this.#code >>> 0 < half ? 0 : 1;
      this.#narrow(bit * half, half);
      value = (value << 1) | bit;
    }
    return value;
  }

  #narrow(start: number, range: number): void {
    this.#code = (this.#code - start) | 0;
    this.#range = range | 0;
    if (this.#range >>> 24) return;
    this.#range <<= 8;
    this.#code = (this.#code << 8) | this.#input.getUint8(this.#at++);
  }
}

/** Reads the length of a copy: from 2 to 9, to 17, or to 273. */
function lengthReader(bits: Bits): (phase: number) => number {
  const [tier, short, middle, long] = [evenOdds(2), evenOdds(128), evenOdds(128), evenOdds(256)];
  return (phase) => {
    if (!bits.bit(tier, 0)) return 2 + bits.number(short, phase << 3, 3);
    if (!bits.bit(tier, 1)) return 10 + bits.number(middle, phase << 3, 3);
    return 18 + bits.number(long, 0, 8);
  };
}

/** Reads how far back a copy starts. */
function distanceReader(bits: Bits): (length: number) => number {
  const [slots, near, lowest] = [evenOdds(256), evenOdds(128), evenOdds(16)];
  return (length) => {
    const slot = bits.number(slots, Math.min(length - 2, 3) << 6, 6);
    if (slot < 4) return 1 + slot;
    const width = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << width;
    if (slot < 14) return 1 + base + bits.reversed(near, base - slot, width);
    return 1 + base + (bits.plain(width - 4) << 4) + bits.reversed(lowest, 0, 4);
  };
}

/** Reads a byte. After a copy, the byte that would have come next guides it until they differ. */
function byteReader(bits: Bits): (previous: number, guide: number | undefined) => number {
  const odds = evenOdds(0x300 << 3);
  return (previous, guide) => {
    const base = 0x300 * (previous >> 5);
    let node = 1;
    for (let place = 7; place >= 0; place--) {
      const agrees = guide !== undefined && (guide | 0x100) >> (place + 1) === node;
      const branch = agrees ? (1 + ((guide >> place) & 1)) << 8 : 0;
      node = (node << 1) | bits.bit(odds, base + branch + node);
    }
    return node & 0xff;
  };
}

/** The stream must state its size, and have the default settings: lc=3, lp=0, pb=2. */
export function unlzma(packed: Uint8Array): Uint8Array<ArrayBuffer> {
  const input = new DataView(packed.buffer, packed.byteOffset, packed.length);
  const output = new Uint8Array(input.getUint32(5, true));
  const bits = new Bits(input);
  const [readByte, readDistance] = [byteReader(bits), distanceReader(bits)];
  const [readLength, readRepeatedLength] = [lengthReader(bits), lengthReader(bits)];
  const [isCopy, isLong, repeats] = [evenOdds(48), evenOdds(48), evenOdds(48)];
  /** The last four distances, latest first. */
  const recent = Int32Array.of(1, 1, 1, 1);
  /** Sums up the last few steps. Under 7, the last one was a byte. */
  let state = 0;
  let at = 0;
  const copied = () => output[at - (recent[0] as number)] as number;

  while (at < output.length) {
    const [phase, afterByte] = [at & 3, state < 7];
    if (!bits.bit(isCopy, 4 * state + phase)) {
      output[at] = readByte(output[at - 1] ?? 0, afterByte ? undefined : copied());
      state = Math.max(0, state - (state < 10 ? 3 : 6));
      at++;
      continue;
    }
    // 0 for a new distance, else the place of a recent one, counted from 1.
    let place = 0;
    while (place < 4 && bits.bit(repeats, 4 * state + place)) place++;
    const isOneByte = place === 1 && !bits.bit(isLong, 4 * state + phase);
    const length = isOneByte ? 1 : (place ? readRepeatedLength : readLength)(phase);
    const distance = place ? (recent[place - 1] as number) : readDistance(length);
    recent.copyWithin(1, 0, (place || 4) - 1)[0] = distance;
    if (afterByte) state = isOneByte ? 9 : place ? 8 : 7;
    else state = place ? 11 : 10;
    for (const end = at + length; at < end; at++) output[at] = copied();
  }
  return output;
}

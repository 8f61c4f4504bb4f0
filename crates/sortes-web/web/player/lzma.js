// A decoder of LZMA, written to be small. With gzip, which browsers read by themselves, a page would weigh a third more.

/** LZMA's `lc`. Its `lp` and `pb` are 0. */
export const LITERAL_CONTEXT_BITS = 4;

/**
 * Reads bits from a range coder. Each bit has a model, its chance of being 0 out of 2048, which learns from it.
 * @param {Uint8Array} packed
 */
function rangeDecoder(packed) {
  // In plain variables, numbers this large would each be put on the heap, which is much slower.
  const coder = Uint32Array.of(2 ** 32 - 1, new DataView(packed.buffer).getUint32(1));
  const [RANGE, CODE] = [0, 1];
  let at = 5;
  const refill = () => {
    if (coder[RANGE] >= 2 ** 24) return;
    coder[RANGE] *= 256;
    coder[CODE] = coder[CODE] * 256 + packed[at++];
  };
  /** @type {(models: Uint16Array, index: number) => number} */
  const bit = (models, index) => {
    const bound = (coder[RANGE] >>> 11) * models[index];
    const value = coder[CODE] < bound ? 0 : 1;
    models[index] += value ? -(models[index] >> 5) : (2048 - models[index]) >> 5;
    coder[RANGE] = value ? coder[RANGE] - bound : bound;
    coder[CODE] -= value * bound;
    refill();
    return value;
  };
  const evenBit = () => {
    coder[RANGE] >>>= 1;
    const value = coder[CODE] < coder[RANGE] ? 0 : 1;
    coder[CODE] -= value * coder[RANGE];
    refill();
    return value;
  };
  /**
   * A number, highest bit first, where each bit has a model for every value of the bits before it.
   * @type {(models: Uint16Array, start: number, bits: number) => number}
   */
  const number = (models, start, bits) => {
    let node = 1;
    while (node < 1 << bits) node = node * 2 + bit(models, start + node);
    return node - (1 << bits);
  };
  /** The same, lowest bit first. @type {typeof number} */
  const reversed = (models, start, bits) => {
    const value = number(models, start, bits);
    let turned = 0;
    for (let place = 0; place < bits; place++) turned = turned * 2 + ((value >> place) & 1);
    return turned;
  };
  return { bit, evenBit, number, reversed };
}

/** @param {number} count */
const newModels = (count) => new Uint16Array(count).fill(1024);

/**
 * Decodes a raw LZMA stream: bytes, and copies from earlier in the output. The state tells what the last few items were.
 * @param {Uint8Array} packed
 * @param {number} size Of the output.
 */
export function fromLzma(packed, size) {
  const { bit, evenBit, number, reversed } = rangeDecoder(packed);
  const [isCopy, isRepeat, isOlder, isThirdOrMore, isFourth, isLong] = Array.from({ length: 6 }, () =>
    newModels(12),
  );
  const [newLengths, repeatLengths, slots, nearBits, lastBits] = Array.from({ length: 5 }, () =>
    newModels(512),
  );
  const literals = newModels(0x300 << LITERAL_CONTEXT_BITS);
  const out = new Uint8Array(size);
  /** The distances of the last four copies, less 1, the latest first. */
  const distances = [0, 0, 0, 0];
  let [at, state] = [0, 0];

  const readLiteral = () => {
    const start = 0x300 * ((out[at - 1] ?? 0) >> (8 - LITERAL_CONTEXT_BITS));
    // After a copy, the byte that would have continued it guides the bits for as long as they agree with it.
    let [node, guide, isGuided] = [1, out[at - distances[0] - 1], state >= 7];
    while (node < 256) {
      const expected = (guide >> 7) & 1;
      const value = bit(literals, start + node + (isGuided ? 256 * (1 + expected) : 0));
      isGuided &&= value === expected;
      guide <<= 1;
      node = node * 2 + value;
    }
    return node - 256;
  };
  const readLength = (/** @type {Uint16Array} */ models) => {
    if (!bit(models, 0)) return 2 + number(models, 8, 3);
    return bit(models, 1) ? 18 + number(models, 256, 8) : 10 + number(models, 16, 3);
  };
  const readDistance = (/** @type {number} */ length) => {
    const slot = number(slots, 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const base = (2 + (slot & 1)) << bits;
    if (slot < 14) return base + reversed(nearBits, base - slot, bits);
    let middle = 0;
    for (let place = 4; place < bits; place++) middle = middle * 2 + evenBit();
    return base + middle * 16 + reversed(lastBits, 0, 4);
  };
  /** Puts the distance of the next copy first, and gives its length. */
  const readCopy = () => {
    const afterLiteral = state < 7;
    if (!bit(isRepeat, state)) {
      const length = readLength(newLengths);
      distances.pop();
      distances.unshift(readDistance(length));
      state = afterLiteral ? 7 : 10;
      return length;
    }
    if (bit(isOlder, state)) {
      const place = bit(isThirdOrMore, state) ? 2 + bit(isFourth, state) : 1;
      distances.unshift(...distances.splice(place, 1));
    } else if (!bit(isLong, state)) {
      state = afterLiteral ? 9 : 11;
      return 1;
    }
    state = afterLiteral ? 8 : 11;
    return readLength(repeatLengths);
  };

  while (at < size) {
    if (bit(isCopy, state)) {
      for (const end = at + readCopy(); at < end; at++) out[at] = out[at - distances[0] - 1];
    } else {
      out[at] = readLiteral();
      at++;
      state = Math.max(0, state - (state < 10 ? 3 : 6));
    }
  }
  return out;
}

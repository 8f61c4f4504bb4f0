// Bytes as text that a page can hold. Base 64 would make it a twelfth longer.

/** Digits are the printable ASCII characters from `#` on, but for `<`, which could end the element that holds them. */
const FIRST_DIGIT = 35;
const LESS_THAN = 60;
/** What two digits hold. */
const PAIR_BITS = 13;

/**
 * Gives the text in ASCII. Its last pair is filled up with zeros.
 * @param {Uint8Array} bytes
 */
export function toBase91(bytes) {
  const codeOf = (/** @type {number} */ digit) =>
    FIRST_DIGIT + digit + (FIRST_DIGIT + digit < LESS_THAN ? 0 : 1);
  const text = new Uint8Array(2 * Math.ceil((bytes.length * 8) / PAIR_BITS));
  let [next, pending, pendingBits] = [0, 0, 0];
  for (let at = 0; at < text.length; at += 2) {
    for (; pendingBits < PAIR_BITS; pendingBits += 8) pending = (pending << 8) | (bytes[next++] ?? 0);
    pendingBits -= PAIR_BITS;
    const pair = (pending >>> pendingBits) & ((1 << PAIR_BITS) - 1);
    text[at] = codeOf(Math.floor(pair / 91));
    text[at + 1] = codeOf(pair % 91);
  }
  return text;
}

/**
 * The bytes may be followed by one more, a zero.
 * @param {string} text
 */
export function fromBase91(text) {
  const digitOf = (/** @type {number} */ code) => code - FIRST_DIGIT - (code < LESS_THAN ? 0 : 1);
  const bytes = new Uint8Array(Math.ceil((text.length * PAIR_BITS) / 16));
  let [length, pending, pendingBits] = [0, 0, 0];
  for (let at = 0; at < text.length; at += 2) {
    pending = (pending << PAIR_BITS) | (digitOf(text.charCodeAt(at)) * 91 + digitOf(text.charCodeAt(at + 1)));
    for (pendingBits += PAIR_BITS; pendingBits >= 8; pendingBits -= 8)
      bytes[length++] = pending >>> (pendingBits - 8);
  }
  return bytes.subarray(0, length);
}

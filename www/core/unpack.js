// Undoes the build's LZMA. LZMA makes the embed 5 kB smaller than gzip does, and the smallest
// published decoder would take back 3 of those. This one trusts its input, and knows only the default settings.

const HEADER_BYTES = 13;
const [RANGE, CODE] = [0, 1];
const CERTAIN = 2048;
/** States below this follow a literal. */
const AFTER_MATCH = 7;

/** @param {string} packed One character for each byte. */
export function unpack(packed) {
  const input = new Uint8Array(packed.length);
  for (let at = 0; at < input.length; at++) input[at] = packed.charCodeAt(at);
  const header = new DataView(input.buffer);
  const output = new Uint8Array(header.getUint32(5, true));
  // In a typed array, because numbers this large would each be allocated.
  const coder = Uint32Array.of(-1, header.getUint32(HEADER_BYTES + 1));
  let read = HEADER_BYTES + 5;

  /** The chance of a 0, out of `CERTAIN`, in each of many contexts. @param {number} length */
  const model = (length) => new Uint16Array(length).fill(CERTAIN / 2);
  /** Narrows the range to its first `lower` or the rest, whichever holds the code. @param {number} lower */
  function split(lower, upper = coder[RANGE] - lower) {
    const bit = Number(coder[CODE] >= lower);
    if (bit) coder[CODE] -= lower;
    coder[RANGE] = bit ? upper : lower;
    if (coder[RANGE] < 2 ** 24) {
      coder[RANGE] <<= 8;
      coder[CODE] = (coder[CODE] << 8) | input[read++];
    }
    return bit;
  }
  /** @type {(chances: Uint16Array, context: number) => number} */
  function bit(chances, context) {
    const found = split((coder[RANGE] >>> 11) * chances[context]);
    chances[context] += found ? -(chances[context] >> 5) : (CERTAIN - chances[context]) >> 5;
    return found;
  }
  /** A number whose every bit has those before it as context. @type {(chances: Uint16Array, base: number, bits: number, isLowFirst?: boolean) => number} */
  function tree(chances, base, bits, isLowFirst) {
    let [node, reversed] = [1, 0];
    for (let nth = 0; nth < bits; nth++) {
      node = 2 * node + bit(chances, base + node);
      reversed |= (node & 1) << nth;
    }
    return isLowFirst ? reversed : node - (1 << bits);
  }
  /** Short, middling or long. @type {(chances: Uint16Array, phase: number) => number} */
  const length = (chances, phase) =>
    !bit(chances, 0)
      ? 2 + tree(chances, 8 + 8 * phase, 3)
      : !bit(chances, 1)
        ? 10 + tree(chances, 40 + 8 * phase, 3)
        : 18 + tree(chances, 72, 8);

  const [isMatch, isRepeat, isOlder, isLong, newLengths, oldLengths, slots, nearBits, lowBits, literals] = Array.from(
    { length: 10 },
    () => model(8 * 768),
  );
  /** @param {number} count Of bytes to copy. */
  function distance(count) {
    const slot = tree(slots, 64 * Math.min(count - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    let found = (2 | (slot & 1)) << bits;
    if (slot < 14) return found + tree(nearBits, found - slot, bits, true);
    for (let nth = bits - 1; nth >= 4; nth--) found += split(coder[RANGE] >>> 1, coder[RANGE] >>> 1) << nth;
    return found + tree(lowBits, 0, 4, true);
  }
  /** After a match, the byte that would have come next is context until a bit differs. @type {(before: number, expected: number) => number} */
  function literal(before, expected) {
    let node = 1;
    for (let nth = 7, agrees = expected >= 0; nth >= 0; nth--) {
      const guess = (expected >> nth) & 1;
      node = 2 * node + bit(literals, 768 * (before >> 5) + (agrees ? 256 * (1 + guess) : 0) + node);
      agrees &&= guess === (node & 1);
    }
    return node;
  }

  const recent = [0, 0, 0, 0];
  for (let at = 0, state = 0; at < output.length; ) {
    const [phase, followsMatch] = [at & 3, state >= AFTER_MATCH];
    let count = 1;
    if (!bit(isMatch, 4 * state + phase)) {
      output[at] = literal(output[at - 1] ?? 0, followsMatch ? output[at - recent[0] - 1] : -1);
      at++;
      state = Math.max(0, state - (state < 10 ? 3 : 6));
      continue;
    }
    if (!bit(isRepeat, state)) {
      count = length(newLengths, phase);
      recent.pop();
      recent.unshift(distance(count));
      state = followsMatch ? 10 : 7;
    } else {
      let age = 0;
      while (age < 3 && bit(isOlder, 3 * state + age)) age++;
      recent.unshift(...recent.splice(age, 1));
      if (age || bit(isLong, 4 * state + phase)) count = length(oldLengths, phase);
      state = followsMatch ? 11 : count > 1 ? 8 : 9;
    }
    for (; count--; at++) output[at] = output[at - recent[0] - 1];
  }
  return output;
}

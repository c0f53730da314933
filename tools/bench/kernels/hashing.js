// Integers and bits: a table of counts, filled from a generator of random numbers.
const rotate = (x, by) => (x << by) | (x >>> (32 - by));
function mix(x) {
  x = Math.imul(x ^ (x >>> 15), 0x2c1b3c6d);
  return rotate(x, 13) ^ (x >>> 7);
}
function count(draws) {
  const keys = new Int32Array(1 << 16), counts = new Uint16Array(1 << 16);
  let state = 1, probes = 0;
  for (let i = 0; i < draws; i++) {
    state ^= state << 13; state ^= state >>> 17; state ^= state << 5;
    const key = 1 + (state & 0x3fff);
    let slot = mix(key) & 0xffff;
    for (; keys[slot] !== 0 && keys[slot] !== key; probes++) slot = (slot + 1) & 0xffff;
    keys[slot] = key;
    counts[slot]++;
  }
  return probes + " " + counts[mix(1) & 0xffff];
}
print(count(5e6));

// Dense and typed arrays: a sieve, sorting, edit distance and a checksum.
function sieve(limit) {
  const composite = new Array(limit).fill(false), primes = [];
  for (let i = 2; i < limit; i++) {
    if (composite[i]) continue;
    primes.push(i);
    for (let j = i * i; j < limit; j += i) composite[j] = true;
  }
  return primes;
}
function editDistance(a, b) {
  let previous = Array.from({ length: b.length + 1 }, (_, i) => i);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) row[j] = Math.min(row[j - 1] + 1, previous[j] + 1, previous[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
    previous = row;
  }
  return previous[b.length];
}
function crc32(bytes) {
  const table = new Int32Array(256).map((_, n) => { for (let k = 0; k < 8; k++) n = n & 1 ? 0xedb88320 ^ (n >>> 1) : n >>> 1; return n; });
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) crc = table[(crc ^ bytes[i]) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}
const primes = sieve(600000), shuffled = primes.map((p) => p * 7919 % 10007).sort((a, b) => a - b);
const bytes = new Uint8Array(700000);
for (let i = 0; i < bytes.length; i++) bytes[i] = i * 31;
print([primes.length, shuffled[999], editDistance(primes.slice(0, 700).map((p) => p % 5), shuffled.slice(0, 700).map((p) => p % 5)), crc32(bytes)].join());

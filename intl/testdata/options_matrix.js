// Prints one line for each of many seeded, random combinations of options and values.
// Record with Node 26: node options_matrix.js > options_matrix.out
globalThis.print ??= console.log;
const rounds = globalThis.ROUNDS ?? 300;

let seed = 20240309;
const below = n => (seed = (seed * 48271) % 2147483647) % n;
const pick = (...choices) => choices[below(choices.length)];
const maybe = (...choices) => (below(3) ? undefined : pick(...choices));
const digits = n => Array.from({ length: n }, () => pick(0, 0, 9, 9, 5, below(10))).join("");
const value = () => {
  const text = `${pick("", "-")}${digits(1 + below(pick(3, 9, 25)))}.${digits(below(pick(3, 9)))}`;
  return pick(Number(text), Number(text), text, `${text}e${below(30) - 15}`, BigInt(text.split(".")[0]));
};
const row = (service, options, compute) => {
  const locale = pick("en", "en-IN", "de", "fr", "es", "ja", "pl", "ar-EG");
  let text;
  try { text = compute(new Intl[service](locale, options)).join(" ; "); } catch (error) { text = error.name; }
  print([locale, service, JSON.stringify(options), text].join("\t"));
};

for (let round = 0; round < rounds; round++) {
  const values = Array.from({ length: 4 }, value), fraction = maybe(0, 1, 2, 5);
  row("NumberFormat", {
    style: maybe("percent", "currency"), currency: pick("USD", "JPY"), notation: maybe("compact", "scientific", "engineering"),
    minimumIntegerDigits: maybe(1, 3), minimumFractionDigits: pick(fraction, maybe(0, 2)), maximumFractionDigits: fraction,
    minimumSignificantDigits: maybe(undefined, 1, 3), maximumSignificantDigits: maybe(2, 3, 21),
    roundingIncrement: maybe(1, 1, 2, 5, 25, 5000), roundingPriority: maybe("morePrecision", "lessPrecision"),
    roundingMode: maybe("ceil", "floor", "expand", "trunc", "halfCeil", "halfFloor", "halfTrunc", "halfEven"),
    trailingZeroDisplay: maybe("stripIfInteger"), useGrouping: maybe(false, true, "min2"),
    signDisplay: maybe("never", "always", "exceptZero", "negative"),
  }, f => [...values.map(n => `${n} → ${f.format(n)}`), Object.values(f.resolvedOptions())]);

  const options = { style: maybe("long", "narrow", "digital"), fractionalDigits: maybe(0, 2, 9) }, duration = { days: 0 }, sign = pick(1, -1);
  for (const unit of ["days", "hours", "minutes", "seconds", "milliseconds", "nanoseconds"]) {
    options[unit] = maybe(undefined, undefined, "long", "numeric", "numeric", "2-digit");
    options[unit + "Display"] = maybe(undefined, "auto", "always");
    duration[unit] = sign * pick(0, 0, 1, below(60), below(5000)) + 0;
  }
  row("DurationFormat", options, f => [`${Object.values(duration)} → ${f.format(duration)}`, Object.values(f.resolvedOptions())]);
}

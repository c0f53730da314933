// Calls every service with seeded, random and often invalid input, and returns the results of the calls that had one.
function exercise(seed, rounds) {
  const below = n => (seed = (seed * 48271) % 2147483647) % n;
  const pick = list => list[below(list.length)];
  const words = text => text.split(" ");
  const some = (most, make) => Array.from({ length: below(most + 1) }, make);

  const odd = [undefined, null, true, NaN, -0, Infinity, -1, 101, 2 ** 53, 10n ** 40n, "", "\0", "\ud800", "İ", "{0}", "1e", "0x", Symbol(), {}, [[]]];
  const mostly = make => (...args) => (below(12) ? make(...args) : pick(odd));
  const languages = words("en de ar he ja zh-TW th fa my sw gv ccp dz ff-Adlm sr-ME und tlh abcdefg ru es hi ko el tr lt");
  const subtags = words("Latn Zzzz US 001 ZZ SU 1996 posix u-nu-arab u-nu-hanidec u-ca-chinese u-ca-hebrew u-co-search u-kn u-hc-h24 u-rg-zzzzzz u-sd-001a u-fw t-und-m0-x0x x-a a");
  const tag = mostly(() => [pick(languages), ...some(below(3), () => pick(subtags))].join("-"));
  const widths = words("long short narrow"), digits = words("numeric 2-digit"), counts = [0, 1, 2, 3, 9, 21, 100];
  const choices = {
    style: [...widths, ...words("percent currency unit digital")], currency: Intl.supportedValuesOf("currency"),
    currencyDisplay: words("code name narrowSymbol"), currencySign: ["accounting"], unitDisplay: widths,
    unit: Intl.supportedValuesOf("unit").flatMap(unit => [unit, unit + "-per-day", "inch-per-" + unit]),
    notation: words("compact scientific engineering"), compactDisplay: ["long"], signDisplay: words("always never exceptZero"),
    minimumIntegerDigits: counts, minimumFractionDigits: counts, maximumFractionDigits: counts, maximumSignificantDigits: counts,
    roundingIncrement: [1, 5, 5000], roundingPriority: ["lessPrecision"], roundingMode: words("ceil halfEven"),
    numberingSystem: Intl.supportedValuesOf("numberingSystem"), calendar: Intl.supportedValuesOf("calendar"),
    timeZone: Intl.supportedValuesOf("timeZone"), collation: Intl.supportedValuesOf("collation"),
    type: words("ordinal unit language region script currency calendar dateTimeField"), numeric: ["auto"],
    hours: digits, seconds: digits, milliseconds: digits, fractionalDigits: counts, granularity: words("word sentence"),
    dateStyle: words("full short"), timeStyle: words("full short"), era: widths, year: digits, month: [...widths, ...digits],
    day: digits, hour: digits, dayPeriod: widths, timeZoneName: words("long shortGeneric longOffset"), sensitivity: words("base case"),
  };
  const names = Object.keys(choices);
  const options = mostly(() => Object.fromEntries(
    ["currency", "unit", ...some(7, () => pick(names))].map(name => [name, below(40) ? pick(choices[name]) : pick(odd)])));
  const number = mostly(() => pick([1, -1]) * pick([below(30), below(1e9) / 1000, 10 ** (below(630) - 322), 8.64e15, 2 ** below(53)]));
  const text = mostly(() => some(6, () => pick(["a", "I", "ß", " ", ".", "\u0301", "\ud83d", "\udc4d", "今", "ก", "11", "US"])).join(""));

  const ranged = f => [f.format(number()), f.formatToParts(number()), f.formatRangeToParts(number(), number())];
  const uses = {
    NumberFormat: ranged,
    DateTimeFormat: ranged,
    PluralRules: f => [f.select(number()), f.selectRange(number(), number())],
    ListFormat: f => f.formatToParts(some(4, text)),
    RelativeTimeFormat: f => f.formatToParts(number(), pick(words("days quarter s"))),
    DurationFormat: f => f.formatToParts({ [pick(words("years days hours seconds nanoseconds"))]: number(), milliseconds: below(2) }),
    Collator: f => f.compare(text(), text()),
    DisplayNames: f => f.of(pick([tag, text])()),
    Segmenter: f => [...f.segment(text())],
    Locale: l => [l.maximize(), l.minimize(), l.getCalendars(), l.getCollations(), l.getHourCycles(), l.getTextInfo(), l.getTimeZones(), l.getWeekInfo()],
  };

  const results = [];
  for (let round = 0; round < rounds; round++) {
    const service = pick(Object.keys(uses));
    try {
      results.push(JSON.stringify(uses[service](new Intl[service](tag(), options()))));
    } catch (error) {
      if (!(error instanceof TypeError || error instanceof RangeError)) throw error;
    }
  }
  return results;
}

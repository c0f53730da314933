// Prints one line for each locale, service and set of options; parts are printed as type:value.
// Record with Node 26: node numbers_matrix.js > numbers_matrix.out
globalThis.print ??= console.log;
const locales = globalThis.LOCALES ?? ["en-IN", "de-CH", "fr", "es-MX", "pl", "he", "ar-MA", "zh-TW", "bn", "sw"];

const show = parts => parts.map(p => `${p.type}${p.source ? "@" + p.source : ""}${p.unit ? "#" + p.unit : ""}:${p.value}`).join("|");
const currency = (currency, more) => ({ style: "currency", currency, ...more });
const unit = (unit, unitDisplay, more) => ({ style: "unit", unit, unitDisplay, ...more });
const compact = { notation: "compact" }, longCompact = { notation: "compact", compactDisplay: "long" };

const numbers = [0, 1, 2, 5, 21, -1.5, 1000, 1234, -21000, 999999, 1e6, 2.5e6, 123456789.125, 3e12, 4e17, 0.00042];
const numberOptions = [
  {}, { useGrouping: "always", signDisplay: "always" }, { useGrouping: "min2", minimumIntegerDigits: 5 },
  { style: "percent" }, { style: "percent", signDisplay: "exceptZero" },
  compact, longCompact, { notation: "scientific" }, { notation: "engineering" },
  { numberingSystem: "latn" }, { numberingSystem: "arab" }, { numberingSystem: "arabext" }, { numberingSystem: "deva", ...compact },
  { numberingSystem: "arab", style: "percent" }, currency("USD", { numberingSystem: "arab" }),
  currency("USD"), currency("EUR"), currency("JPY", { signDisplay: "always" }), currency("KWD", { currencyDisplay: "code" }),
  currency("CAD", { currencyDisplay: "narrowSymbol" }), currency("USD", { currencyDisplay: "name" }),
  currency("EUR", { currencyDisplay: "name", maximumFractionDigits: 0 }), currency("XYZ", { currencyDisplay: "name" }),
  currency("USD", { currencySign: "accounting" }), currency("CHF", { currencySign: "accounting", signDisplay: "always" }),
  currency("EUR", compact), currency("CHF", longCompact), currency("GBP", { currencyDisplay: "name", ...longCompact }),
  unit("meter", "long"), unit("day", "short"), unit("celsius", "narrow"), unit("percent", "short"), unit("percent", "long"),
  unit("kilometer-per-hour", "long"), unit("megabyte-per-second", "short"), unit("gram-per-acre", "long"),
  unit("liter-per-byte", "narrow"), unit("liter", "long", longCompact),
];
const ranges = [[3, 5], [1, 1], [-5, -3], [-1, 2], [1200, 3400], [3e6, 5e6], [5000, 5e6]];
const rangeOptions = [{}, { style: "percent" }, currency("EUR"), currency("CHF"), currency("USD", { currencyDisplay: "name" }),
  unit("meter", "long"), compact, longCompact, { notation: "scientific" }];
const counts = [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 19, 20, 21, 22, 23, 80, 100, 101, 111, 1000, 1e6, 1.5e6, 0.1, 0.5, 1.1, 2.25];
const durations = [
  { years: 1, months: 2, weeks: 3, days: 11 }, { hours: 2, minutes: 5, seconds: 31 },
  { days: -1, minutes: -21, milliseconds: -450 }, { seconds: 1, microseconds: 2, nanoseconds: 3 },
];

for (const locale of locales) {
  const row = (service, options, compute, label = service) => {
    print([locale, label, JSON.stringify(options), compute(new Intl[service](locale, options)).join(" ; ")].join("\t"));
  };
  for (const options of numberOptions) {
    row("NumberFormat", options, f => [...numbers.map(f.format), ...[-12345.678, NaN, Infinity].map(n => show(f.formatToParts(n)))]);
  }
  for (const options of rangeOptions) {
    row("NumberFormat", options, f => [...ranges.map(r => f.formatRange(...r)), show(f.formatRangeToParts(3, 1500))], "formatRange");
  }
  for (const options of [{}, { type: "ordinal" }, { minimumFractionDigits: 1 }, compact]) {
    row("PluralRules", options, r => [r.resolvedOptions().pluralCategories, counts.map(n => r.select(n))]);
  }
  row("PluralRules", {}, r => [[0, 1], [1, 2], [2, 5], [5, 21], [3, 102]].map(ends => r.selectRange(...ends)), "selectRange");
  for (const style of ["long", "short", "narrow"]) {
    for (const type of ["conjunction", "disjunction", "unit"]) {
      row("ListFormat", { type, style }, f => [f.format(["A", "Iris"]), f.format(["A", "B", "ocho"]), show(f.formatToParts("ABCDE"))]);
    }
    for (const numeric of ["always", "auto"]) {
      row("RelativeTimeFormat", { style, numeric }, f => [
        ...["second", "hour", "day", "week", "quarter", "year"].flatMap(u => [-2, -1, 0, 1, 5].map(n => f.format(n, u))),
        f.format(-0, "minutes"), show(f.formatToParts(1234.5, "months")),
      ]);
    }
  }
  for (const style of ["long", "short", "narrow", "digital"]) {
    row("DurationFormat", { style }, f => [...durations.map(d => f.format(d)), show(f.formatToParts(durations[1]))]);
  }
  row("Locale", {}, l => [l.maximize(), l.minimize(), l.getNumberingSystems(), l.getHourCycles(), l.getTextInfo().direction,
    l.getWeekInfo().firstDay, l.getWeekInfo().weekend]);
}

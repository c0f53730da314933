// Each case returns a function that formats its i-th value. Node and Plover run this same file.
const euros = { style: "currency", currency: "EUR" };
const number = (locale, options) => {
  const f = new Intl.NumberFormat(locale, options);
  return i => f.format(i * 1234.567);
};
const date = (locale, options) => {
  const f = new Intl.DateTimeFormat(locale, options);
  return i => f.format(1.7e12 + i * 1234567);
};
const words = "pear Apple fig banana Cherry apricot plum Peach grape melon lime Lemon date kiwi mango Papaya".split(" ");
const sorting = (compare, count) => () => words.slice(0, count).sort(compare);
const cases = {
  decimal: () => number("en-US"),
  currency: () => number("de", euros),
  compact: () => number("ru", { notation: "compact", compactDisplay: "long" }),
  unit: () => number("fr", { style: "unit", unit: "kilometer-per-hour", unitDisplay: "long" }),
  toLocaleString: () => i => (i * 1234.567).toLocaleString("en-US"),
  toLocaleStringOptions: () => i => (i * 1234.567).toLocaleString("de", euros),
  date: () => date("en-US", { timeZone: "UTC" }),
  dateTimeZone: () => date("de", { dateStyle: "full", timeStyle: "long", timeZone: "Europe/Berlin" }),
  genericZone: () => date("en-US", { timeZone: "America/New_York", timeZoneName: "longGeneric" }),
  numberParts: () => {
    const f = new Intl.NumberFormat("de", euros);
    return i => f.formatToParts(i * 1234.567);
  },
  dateParts: () => {
    const f = new Intl.DateTimeFormat("en-US", { dateStyle: "short", timeStyle: "medium", timeZone: "America/New_York" });
    return i => f.formatToParts(1.7e12 + i * 1234567);
  },
  localeCompare: () => sorting((a, b) => a.localeCompare(b)),
  localeCompareOptions: () => sorting((a, b) => a.localeCompare(b, undefined, { numeric: true }), 4),
  collator: () => sorting(new Intl.Collator("de").compare),
  upperCase: () => i => words[i % words.length].toLocaleUpperCase(),
};

// Returns the processor time of one call in nanoseconds, after a warm-up. The host provides cpuTime.
function measure(name, count) {
  const format = cases[name]();
  const loop = n => {
    let length = 0;
    for (let i = 0; i < n; i++) length += format(i).length;
    return length;
  };
  loop(20000);
  const start = cpuTime();
  loop(count);
  return (cpuTime() - start) / count;
}

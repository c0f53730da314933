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
const cases = {
  decimal: () => number("en-US"),
  currency: () => number("de", euros),
  compact: () => number("ru", { notation: "compact", compactDisplay: "long" }),
  unit: () => number("fr", { style: "unit", unit: "kilometer-per-hour", unitDisplay: "long" }),
  toLocaleString: () => i => (i * 1234.567).toLocaleString("en-US"),
  toLocaleStringOptions: () => i => (i * 1234.567).toLocaleString("de", euros),
  date: () => date("en-US", { timeZone: "UTC" }),
  dateTimeZone: () => date("de", { dateStyle: "full", timeStyle: "long", timeZone: "Europe/Berlin" }),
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

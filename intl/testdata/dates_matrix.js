// Prints a seeded sample of dates, names, orders and segments.
// Record with Node 26: node dates_matrix.js > dates_matrix.out
globalThis.print ??= console.log;
const locales = globalThis.LOCALES ?? ("am ar-EG bn cs da de el en en-AU en-GB en-IN es es-MX fa fi fr fr-CA he hi hu id it ja ko lt " +
  "nb nl pl pt ru sr-Latn sv sw ta th tr uk vi zh zh-TW").split(" ");
let seed = 1;
const random = n => (seed = seed * 48271 % 2147483647) % n, pick = list => list[random(list.length)];
const words = text => text.split(" ");

const text = words("narrow short long"), digits = words("numeric 2-digit");
const values = {
  weekday: text, era: text, year: digits, month: [...digits, ...text], day: digits, dayPeriod: text,
  hour: digits, minute: digits, second: digits, fractionalSecondDigits: [1, 2, 3], timeZoneName: words("short long shortGeneric"),
};
const dates = ["", "year month day", "year month", "month day", "weekday year month day", "month", "weekday", "era year"];
const times = ["", "", "hour", "hour minute", "hour minute second timeZoneName", "hour dayPeriod", "minute second fractionalSecondDigits"];
const clock = () => pick([{}, {}, {}, { hour12: true }, { hour12: false }, { hourCycle: "h11" }, { hourCycle: "h24" }]);
const bag = () => Object.fromEntries(words(`${pick(dates)} ${pick(times)}`).filter(Boolean).map(name => [name, pick(values[name])]));
const styles = [undefined, ...words("full long medium short")], style = () => ({ dateStyle: pick(styles), timeStyle: pick(styles) });
const instant = () => 1e12 + random(7e8) * 1000 + random(1000);
const zones = words("America/New_York America/Phoenix America/Sao_Paulo America/Indiana/Knox Europe/London Europe/Dublin Europe/Kyiv " +
  "Africa/Windhoek Asia/Kolkata Asia/Tehran Australia/Lord_Howe Pacific/Apia Etc/GMT+5 +05:45 US/Pacific");
const calendars = words("buddhist coptic ethioaa ethiopic hebrew indian islamic-civil islamic-tbla islamic-umalqura japanese persian roc");

const row = (...cells) => print(cells.map(cell => typeof cell == "string" ? cell : JSON.stringify(cell).replaceAll('"', "")).join("\t"));
const date = (locale, options, show) => row(locale, options, show(new Intl.DateTimeFormat(locale, { timeZone: "UTC", ...options })));
const typed = parts => parts.map(p => p.type == "literal" ? p.value : `<${p.type}${p.source ? " " + p.source : ""} ${p.value}>`).join("");

for (const locale of locales) {
  for (let i = 0; i < 3; i++) {
    const at = instant(), later = at + pick([3e5, 8e6, 4e7, 2e8, 4e9, 4e10]);
    date(locale, { ...style(), ...clock() }, f => f.format(at));
    date(locale, { ...bag(), ...clock() }, f => typed(f.formatToParts(at)));
    date(locale, pick([bag, style])(), f => i ? f.formatRange(at, later) : typed(f.formatRangeToParts(at, later)));
    date(locale, { hour: "numeric", timeZone: pick(zones), timeZoneName: pick(words("short long shortOffset longOffset shortGeneric longGeneric")) }, f => f.format(at));
    date(locale, { dateStyle: pick(styles), calendar: pick(calendars), numberingSystem: pick([undefined, "deva"]) }, f => f.format(at));
  }
  row(locale, Object.entries({
    language: "en-GB zh-Hant sr-Latn-RS de-1996 xyz my-MM", region: "US 419 QQ", script: "Hans Cyrl", currency: "EUR XYZ",
    calendar: "gregory ethioaa", dateTimeField: "weekOfYear dayPeriod timeZoneName",
  }).map(([type, codes]) => new Intl.DisplayNames(locale, { type, style: pick(text), languageDisplay: pick(words("dialect standard")) }).of(pick(words(codes)))));
  const order = { sensitivity: pick(words("base accent case variant")), numeric: !random(2), caseFirst: pick([undefined, "upper"]), ignorePunctuation: pick([undefined, true]) };
  row(locale, order, words("a A ä ae ch cz ı i İ ñ o ø å aa z a-b ab a10 a9 я ё α 中 阿 あ 가").sort(new Intl.Collator(locale, order).compare));
  row(locale, "Iİıi Ì ΟΔΟΣ άέ ß".toLocaleUpperCase(locale), "Iİıi Ì ΟΔΟΣ άέ ß".toLocaleLowerCase(locale));
}

// Patterns with numerals of their own, leap months, the first year of an era, and the hc keyword.
for (const locale of words("he-u-ca-hebrew ja-u-ca-japanese zh-u-ca-chinese ko-u-ca-dangi en-u-ca-chinese haw de-u-hc-h12 ja-u-hc-h11"))
  for (const dateStyle of words("full short"))
    date(locale, { dateStyle, timeStyle: "short" }, f => [Date.UTC(2019, 5, 1), Date.UTC(2023, 3, 1, 12), Date.UTC(2024, 2, 21)].map(f.format));
for (const at of [-8.64e15, -62198755200001, -3e12, 8.64e15])
  date("en", { era: "short", timeZoneName: "long", timeZone: "Europe/Paris" }, f => f.format(at));
for (const granularity of words("grapheme word sentence"))
  for (const sample of ["It's 3.5 km. “Hi,” e.g. a_b 👨‍👩‍👧🇩🇪!", "今日は晴れです。我们学习中文", "สวัสดีครับ नमस्ते", "2024년 abc한글 한.글"])
    row(granularity, [...new Intl.Segmenter("en", { granularity }).segment(sample)].map(s => s.segment + (s.isWordLike ? "*" : "")).join("|"));

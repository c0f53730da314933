// Seeded random Temporal operations. operations(seed, extreme) returns a function
// that gives the source text of one expression each time it is called.
function operations(seed, extreme) {
  const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const between = (low, high) => low + Math.floor(random() * (high - low + 1));
  const pick = (...items) => items[between(0, items.length - 1)];
  const quoted = (...items) => JSON.stringify(pick(...items));
  const rarely = (odd, usual) => (extreme && random() < 0.3 ? odd() : usual());
  const bag = (chance, parts) =>
    `{${Object.entries(parts).filter(() => random() < chance).map(([name, make]) => `${name}: ${make()}`).join(", ")}}`;

  const huge = () => pick(1, -1) * pick(0, 255, 256, 65536, 275760, 271821, 1e8, 2e8, 2 ** 31 - 1, 2 ** 31, 2 ** 32 - 1, 2 ** 32,
    104249991374, 2501999792983, 2 ** 53 - 1, 2 ** 53, 2 ** 63, 2 ** 64, 8.64e21, 9.007199254740991e24, 1e308);
  const integer = (low, high) => () => rarely(huge, () => between(low, high));
  const calendar = () => random() < 0.5 ? '"iso8601"' : quoted("buddhist", "chinese", "coptic", "dangi", "ethioaa", "ethiopic",
    "gregory", "hebrew", "indian", "islamic-civil", "islamic-tbla", "islamic-umalqura", "japanese", "persian", "roc");
  const zone = () => quoted("UTC", "+23:59", "-23:59", "America/New_York", "America/Sao_Paulo", "America/Nuuk", "Europe/Dublin",
    "Africa/Monrovia", "Asia/Gaza", "Australia/Lord_Howe", "Pacific/Apia", "Antarctica/Troll");
  const unit = () => quoted("auto", "year", "month", "week", "day", "hour", "minute", "second", "millisecond", "microsecond", "nanosecond");
  const mode = () => quoted("ceil", "floor", "expand", "trunc", "halfCeil", "halfFloor", "halfExpand", "halfTrunc", "halfEven");
  const increment = () => rarely(() => pick(1e9, 1e8, 86400, 1000), () => pick(1, 1, 2, 3, 5, 10));

  const epoch = () => rarely(
    () => `${pick("", "-")}(8640000000000000000000n - ${pick(0, 1, 864e11, 864e11 * 31, 864e11 * 400)}n)`,
    () => `${between(-2e9, 4e9)}${pick("000000000", "500000000", "123456789")}n`);
  const date = () => rarely(
    () => pick("-271821, 4, 19", "-271821, 4, 20", "-271821, 5, 1", "275760, 9, 13", "275760, 9, 12", "275760, 8, 31", "0, 1, 1"),
    () => `${between(1901, 2099)}, ${between(1, 12)}, ${pick(1, 15, 28, 29, 30, 31)}`);
  const time = () => pick("0, 0, 0, 0, 0, 0", "0, 0, 0, 0, 0, 1", "2, 30, 0, 0, 0, 0", "12, 0, 0, 0, 0, 0", "23, 59, 59, 999, 999, 999");
  const duration = () => {
    const sign = pick(1, -1);
    const names = ["years", "months", "weeks", "days", "hours", "minutes", "seconds", "milliseconds", "microseconds", "nanoseconds"];
    const field = () => sign * Math.abs(integer(0, 40)());
    return `Temporal.Duration.from(${bag(0.25, Object.fromEntries(names.slice(pick(0, 3, 4)).map(name => [name, field])))})`;
  };
  const fields = chance => bag(chance, {
    year: integer(1950, 2050), [pick("month", "monthCode")]: () => 0, day: integer(1, 33), hour: integer(0, 25), nanosecond: integer(0, 1000),
  }).replace("month: 0", `month: ${integer(1, 14)()}`).replace("monthCode: 0", `monthCode: ${quoted("M01", "M02", "M05L", "M06", "M12", "M13")}`);

  const makers = {
    Instant: () => `new Temporal.Instant(${epoch()})`,
    ZonedDateTime: (c, z) => pick(
      `new Temporal.ZonedDateTime(${epoch()}, ${z}, ${c})`,
      `new Temporal.ZonedDateTime(${epoch()}, ${z}, ${c}).getTimeZoneTransition(${quoted("next", "previous")}).add({minutes: ${pick(-1470, -30, 0, 30, 1410)}})`),
    PlainDateTime: c => `new Temporal.PlainDateTime(${date()}, ${time()}, ${c})`,
    PlainDate: c => `new Temporal.PlainDate(${date()}, ${c})`,
    PlainTime: () => `new Temporal.PlainTime(${time()})`,
    PlainYearMonth: c => `${makers.PlainDate(c)}.toPlainYearMonth()`,
    PlainMonthDay: c => `${makers.PlainDate(c)}.toPlainMonthDay()`,
  };
  const rounding = more => bag(0.6, { largestUnit: unit, smallestUnit: unit, roundingMode: mode, roundingIncrement: increment, ...more });
  const overflow = () => bag(0.3, {
    overflow: () => quoted("constrain", "reject"),
    disambiguation: () => quoted("earlier", "later", "reject"),
    offset: () => quoted("use", "ignore", "reject"),
  });
  const start = () => makers[pick("PlainDate", "ZonedDateTime")](calendar(), zone());
  const mangle = () => `.replace(/^(.{${between(0, 30)}}).?/, "$1" + ${quoted("", "9", "99999999999999999999", "-", "[", "]", "\0", "\u2212", "\ud800")})`;

  return () => {
    const type = pick(...Object.keys(makers));
    const c = calendar(), z = zone();
    const value = () => makers[type](c, z);
    const zoned = () => makers.ZonedDateTime(c, z);
    return pick(
      () => `${value()}.${pick("add", "subtract")}(${duration()}, ${overflow()})`,
      () => `${value()}.${pick("until", "since")}(${value()}, ${rounding()})`,
      () => `${value()}.${pick("until", "since")}(${value()}, {largestUnit: ${unit()}})`,
      () => `${value()}.round(${rounding()})`,
      () => `${value()}.with(${fields(0.3)}, ${overflow()})`,
      () => `Temporal.${type}.from({...${fields(0.95)}, calendar: ${c}, timeZone: ${z}}, ${overflow()})`,
      () => `Temporal.${type}.from(${value()}.toString()${rarely(mangle, () => "")})`,
      () => `Temporal.Duration.from(${duration()}.toString()${rarely(mangle, () => "")})`,
      () => `${pick(value, duration)()}.toString(${bag(0.5, { smallestUnit: unit, roundingMode: mode, fractionalSecondDigits: integer(0, 9), timeZone: zone })})`,
      () => `${value()}.${pick("era", "eraYear", "year", "monthCode", "day", "dayOfYear", "weekOfYear", "yearOfWeek", "daysInMonth", "daysInYear")}`,
      () => `${zoned()}.${pick("hoursInDay", "startOfDay()", "offset", 'withPlainTime("02:30")', 'round("day")', "toPlainDateTime()")}`,
      () => `${makers[pick("PlainDate", "PlainDateTime")](c)}.toZonedDateTime(${z}, ${overflow()})`,
      () => `${makers[pick("PlainYearMonth", "PlainMonthDay")](c)}.toPlainDate(${fields(0.9)})`,
      () => `${duration()}.${pick("add", "subtract")}(${duration()})`,
      () => `${duration()}.round(${rounding({ relativeTo: start })})`,
      () => `${duration()}.total(${bag(0.9, { unit, relativeTo: start })})`,
      () => `Temporal.Duration.compare(${duration()}, ${duration()}, ${bag(0.8, { relativeTo: start })})`,
    )();
  };
}

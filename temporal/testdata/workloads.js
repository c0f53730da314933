// Benchmark workloads. Each returns a checksum, on which implementations must agree.
const instants = Array.from({ length: 100 }, (_, i) => Temporal.Instant.fromEpochMilliseconds(1.2e12 + i * 4567891234));
const stamps = instants.map(String);
const dates = stamps.map(stamp => Temporal.PlainDateTime.from(stamp.slice(0, -1)));
const zoneNames = ["America/New_York", "Europe/Paris", "Asia/Kolkata", "Australia/Sydney"];

function parsing() {
  let sum = 0;
  for (const stamp of stamps) {
    sum += Temporal.Instant.from(stamp).epochMilliseconds;
    sum += Temporal.PlainDate.from(stamp.slice(0, 10)).day;
    sum += Temporal.PlainDateTime.from(stamp.slice(0, -1)).minute;
    sum += Temporal.Duration.from("P1Y2M3DT4H5M6.789S").milliseconds;
  }
  return sum;
}

function arithmetic() {
  let sum = 0;
  for (const date of dates) {
    const later = date.add({ months: 14, days: 3, hours: 30 });
    const gap = dates[0].until(later, { largestUnit: "year" });
    sum += gap.round({ smallestUnit: "day", relativeTo: dates[0] }).days;
    sum += later.round("hour").hour;
  }
  return sum;
}

function zones() {
  let sum = 0;
  instants.forEach((instant, i) => {
    const zoned = instant.toZonedDateTimeISO(zoneNames[i % 4]);
    sum += zoned.hour + zoned.withTimeZone(zoneNames[(i + 1) % 4]).hour;
    sum += dates[i].toZonedDateTime(zoneNames[i % 4]).epochMilliseconds;
  });
  return sum;
}

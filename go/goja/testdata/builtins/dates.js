for (const text of [
  "2005-00-00", "2005-00-10", "2005-06-00", "2005-13-01T00:00:00Z", "2005-06-32", "2005-06-10T25:00:00Z", "2005-06-10T10:60:00Z",
  "2005-06-10T24:00:01Z", "2005-06-10T10:00+24:00", "25/12/2005", "0/10/0", "June 0 2005", "June 32 2005", "June 1 2005 13:00 PM",
  "June 1 2005 10:00:60", "June 1 2005 noon", "1/2/3/4", "-000000-01-01", "2005-6-10T10:00", "", "June",
]) same(Date.parse(text), NaN, text);

for (const [text, iso] of Object.entries({
  "2005-06-10T24:00Z": "2005-06-11T00:00",
  "2005-6-10 1:2:3.4": "2005-06-10T01:02:03.400",
  "+002005-6-10 1:02": "2005-06-10T01:02",
  "6/10/49": "2049-06-10T00:00",
  "50/6/10": "1950-06-10T00:00",
  "10 2005 june": "2005-06-10T00:00",
  "Friday, June 10, 2005 12:30 AM (midnight) EDT": "2005-06-10T04:30",
  "10-Jun-05 1:00 pm GMT+5:30": "2005-06-10T07:30",
  "June 2005": "2005-06-01T00:00",
})) same(Date.parse(text), Date.parse(iso), text);

for (const year of [-271820, -1, 0, 12, 99, 1970, 275759]) {
  const date = new Date(new Date(0).setUTCFullYear(year));
  same([date.toString(), date.toISOString()].map(Date.parse), [+date, +date], String(year));
}

same([Date.UTC(1e300), Date.UTC(0, 2 ** 63), new Date(0).setDate(-(2 ** 64)), Date.UTC(2000, -1, 1)], [NaN, NaN, NaN, Date.UTC(1999, 11, 1)]);

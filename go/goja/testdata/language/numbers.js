// Results on which package math, or goja's conversions, differ from other engines.

for (let n = -307; n <= 308; n++) {
  same(10 ** n, Number("1e" + n));
  same(Math.log10(Number("1e" + n)), n);
}
for (let n = -1074, power = Number.MIN_VALUE; n < 1024; n++, power *= 2) {
  same(2 ** n, power);
  same(Math.log2(power), n);
}
same((-1.5) ** 3, -3.375);
same((-8) ** (1 / 3), NaN);
same(Math.sin(Math.PI), 1.2246467991473532e-16);
same(Math.cos(Math.PI / 2), 6.123233995736766e-17);
same(Math.tan(Math.PI / 2), 16331239353195370);
same(Math.log(Number.MIN_VALUE), -744.4400719213812);
same(Math.log2(1.000000000000001), 1.601713251907458e-15);
same(Math.exp(709.4390467755095), 1.2748622497263873e308);
same(Math.sinh(-710), -Math.cosh(710));
same(Math.sinh(1e-10), 1e-10);
same(Math.atan2(-1e-300, -1e300), -Math.PI);
same(Math.abs(Math.cosh(710) / 1.1169973830808557e308 - 1) < 1e-15, true);
same(Math.abs(Math.acos(0.9999999999999984) / 5.575503985246929e-8 - 1) < 1e-15, true);

same(Number("\x851"), NaN);
same("9007199254740993" == 2 ** 53, true);
same("\u20009007199254740993" == 2 ** 53, true);
same((255).toLocaleString(16), "255");

same(Date.parse("2000-01-01t10:00z"), 946720800000);
same(Date.parse("2000-01-01T10:00:00.1234567890123Z"), 946720800123);
same(Date.parse("Jan\t1\n2000 10:00\u202fAM GMT"), 946720800000);

done();

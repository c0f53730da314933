// Tokenising and rewriting a log with regular expressions.
function run() {
  const lines = [];
  for (let i = 0; i < 3000; i++) lines.push(`192.0.2.${i % 250} - user${i % 17} [2026-0${1 + i % 9}-1${i % 10}] "GET /items/${i}?q=a+b HTTP/1.1" ${i % 11 ? 200 : 404} ${i * 13 % 9000}`);
  const log = lines.join("\n"), entry = /^(\d+(?:\.\d+){3}) - (\w+) \[([^\]]+)\] "(GET|POST) (\S+) [^"]*" (\d{3}) (\d+)$/;
  let total = 0;
  for (let round = 0; round < 6; round++) {
    for (const line of lines) { const m = entry.exec(line); if (m[6] === "200") total += +m[7]; }
    total += log.replace(/(\d{4})-(\d\d)-(\d\d)/g, "$3/$2/$1").length;
    total += log.replace(/user(\d+)/g, (_, n) => "u" + n * 2).split(/\s+/).length;
    total += log.match(/\b[a-z]+\b/gi).length;
  }
  return total;
}
print(run());

same(JSON.parse('"\\ud800 \udc00 \\u0041\\n\\/"'), "\ud800 \udc00 A\n/");
same(JSON.parse("[-0, 0.1e1, 9007199254740993, -123456789012345, 1e999]"), [-0, 1, 9007199254740992, -123456789012345, Infinity]);
same(Object.keys(JSON.parse('{"b":0,"1":0,"__proto__":0,"b":1,"":2,"\u00e9":3}')), ["1", "b", "__proto__", "", "\u00e9"]);
for (const text of ["", "01", "-", "1.", "1e", "[1,]", '{"a":1,}', "{a:1}", '"\t"', '"\\x"', '"\\u00\u0141\u0141"', '"a', '"\\', "nul", "1 1", "\u00a01", "1\0"]) {
  throws(SyntaxError, () => JSON.parse(text));
}

{
  const sources = [];
  JSON.parse('{"a": 1.0, "a": [ 2.50, "\\u0041" ], "b": null}', (key, value, { source }) => (sources.push(source), value));
  same(sources, ["2.50", '"\\u0041"', undefined, "null", undefined]);
}

same(JSON.stringify([1e21, 1e-7, 0.000001, -0, NaN, Object(Symbol()), () => {}]), "[1e+21,1e-7,0.000001,0,null,{},null]");
same(JSON.stringify("\u0122\u015c\ud83d\ude00\ude00\x7f\x01"), '"\u0122\u015c\ud83d\ude00\\ude00\x7f\\u0001"');
same(JSON.stringify([[]], null, "\u00e9".repeat(9) + "\ud83d\ude00"), `[\n${"\u00e9".repeat(9)}\ud83d[]\n]`);
same(JSON.stringify({ "\ud800": 1, "\ud801": 2, c: 3 }, ["\ud801", "\ud800"]), '{"\\ud801":2,"\\ud800":1}');
same(JSON.stringify({ n: JSON.rawJSON({ toString: () => "1e1000" }) }), '{"n":1e1000}');

// Whatever is written reads back, and a damaged document gives a value or a SyntaxError.
const random = seeded(3);
const text = () => String.fromCharCode(...Array.from({ length: random(5) }, () => [random(128), random(65536)][+!random(6)]));
const value = (depth) =>
  [
    text,
    () => (random(2 ** 30) - 2 ** 29) * 10 ** (random(60) - 30),
    () => [null, true, false][random(3)],
    () => Array.from({ length: random(4) }, () => value(depth - 1)),
    () => Object.fromEntries(Array.from({ length: random(4) }, () => [text(), value(depth - 1)])),
  ][random(depth ? 5 : 3)]();
for (let round = 0; round < 1000; round++) {
  const original = value(3);
  const written = JSON.stringify(original);
  same(JSON.stringify(JSON.parse(JSON.stringify(original, null, random(3)))), written);
  const at = random(written.length);
  try {
    JSON.parse(written.slice(0, at) + text() + written.slice(at + random(3)));
  } catch (error) {
    same(error.name, "SyntaxError");
  }
}

for (const [text, message] of Object.entries({
  '"ab\t': "Bad control character in string literal in JSON at position 3 (line 1 column 4)",
  "{\r\n a": "Expected property name or '}' in JSON at position 4 (line 2 column 2)",
  "[1] 2": "Unexpected non-whitespace character after JSON at position 4 (line 1 column 5)",
  "[1, 2, 3, 4, 5, x, 6, 7, 8, 9]": `Unexpected token 'x', ..." 3, 4, 5, x, 6, 7, 8"... is not valid JSON`,
  undefined: '"undefined" is not valid JSON',
  "[": "Unexpected end of JSON input",
})) same(throws(SyntaxError, () => JSON.parse(text)).message, message);

// Applies each form to all pairs of awkward values, after teaching it to expect some kind. The result is a log for two tiers to agree on.
const long = "x".repeat(60), symbol = Symbol("s"), object = { valueOf: () => 3 };
const values = [
  0, -0, 1, -1, 2, 7, 31, 32, 255, 256, 65536, 2147483647, -2147483648, 2147483648, 4294967295, 2 ** 53, 2 ** 63, -(2 ** 63), 1e300,
  0.5, -0.5, 1.5 + 1.5, 0.5 - 0.5, NaN, Infinity, -Infinity, undefined, null, true, false,
  "", "1", "a", "ab", "b", ["a", "b"].join(""), "é", long + "a", long + "b", imported("x".repeat(60) + "a"), imported("é".repeat(20)), 1n, symbol, object, [1], Object,
];
var variable;
const sealed = Object.seal({ x: 0 }), frozen = Object.freeze({ x: 0.5 });
const lessons = [[], [3, 2], [2.5, 0.25], [2.5, 2], [2, 2.5], [2147483647, 2147483647], [-1, 0], ["a", "b"]];
const forms = [];
for (const op of "+ - * / % & | ^ << >> >>> < <= > >= == === !==".split(" ")) {
  forms.push(`a ${op} b`, `a ${op} 3`, `a ${op} 0`, `a ${op} -70000`, `(a | 0) ${op} b`, `(a | 0) ${op} (b | 0)`, `a * 0.5 ${op} b`, `(a ${op} b) ${op} a`);
}
forms.push(
  "-a", "+a", "~a", "!a", "a ? 1 : 2", "a ?? b", "a == null", "a === null", "a === 'a'", "a === 0.5", "a++ + a", "--a", "typeof a",
  ..."undefined object function string number boolean symbol bigint".split(" ").map((type) => `typeof a === "${type}"`),
  "Math.floor(a)", "Math.sqrt(a)", "Math.abs(a)", "Math.min(a, b)", "Math.max(a, b)", "Math.imul(a, b)", "Array.isArray(a)",
  "a.length", "a[b]", "a.charAt(b)", "a.charCodeAt(b)", "a.codePointAt(b)", "a instanceof b", "`${a}`", "[5, , 7][a]", "({ a: 1, 1: 2 })[a]",
  "(() => { switch (a) { case 0: return 1; case 1: case 'a': return 2; case 2: case 'ab': return 3; case 7: return 4; } })()",
  "(variable = a, variable)", "(sealed.x = a, sealed.x)", "(frozen.x = a, frozen.x)", "(variable = a * b, describe(variable))",
  "((c) => (c[a] = b, c.length + ' ' + c[0] + c[1] + c[2]))([5, , ])",
  ..."Int8 Uint8 Uint8Clamped Int16 Uint16 Int32 Uint32 Float16 Float32 Float64".split(" ").map((type) => `((c) => (c[b] = a, c[b]))(new ${type}Array(3))`),
);

const show = (v) => (Object.is(v, -0) ? "-0" : typeof v === "symbol" || Object(v) === v ? typeof v : typeof v + v);
function attempt(f, a, b) {
  try {
    return show(f(a, b));
  } catch (e) {
    return e.name;
  }
}
const log = [];
for (const [index, form] of forms.entries()) {
  for (const [number, lesson] of lessons.entries()) {
    if ((index + number) % stride !== 0) continue;
    const f = Function("a", "b", `return ${form}`);
    for (let i = 0; i < 4; i++) attempt(f, ...lesson);
    for (const a of values) log.push(`${form} after ${lesson}, of ${show(a)}: ${(/\bb\b/.test(form) ? values : [0]).map((b) => attempt(f, a, b))}`);
  }
}
log.join("\n");

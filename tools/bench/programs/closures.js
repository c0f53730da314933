// Closures made and called in quantity: parser combinators and higher-order array methods.
const char = (test) => (text, at) => at < text.length && test(text[at]) ? at + 1 : -1;
const sequence = (...parts) => (text, at) => parts.reduce((p, part) => p < 0 ? p : part(text, p), at);
const either = (a, b) => (text, at) => { const p = a(text, at); return p < 0 ? b(text, at) : p; };
const many = (part) => (text, at) => { for (let p; (p = part(text, at)) >= 0;) at = p; return at; };
const is = (c) => char((x) => x === c);
const digit = char((c) => c >= "0" && c <= "9");
const term = (text, at) => either(sequence(digit, many(digit)), sequence(is("("), sum, is(")")))(text, at);
const sum = sequence(term, many(sequence(either(is("+"), is("*")), term)));
function counter() { let n = 0; return { add: (k) => { n += k; }, read: () => n }; }
function run() {
  const total = counter(), text = "12+(3*(45+6))*789+(((1)))+".repeat(40) + "0";
  for (let i = 0; i < 150; i++) total.add(sum(text, 0));
  const numbers = Array.from({ length: 1000 }, (_, i) => i);
  for (let i = 0; i < 300; i++) total.add(numbers.map((x) => x + i).filter((x) => x % 3 === 0).length);
  return total.read();
}
print(run());

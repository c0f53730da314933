// Calls on objects of several classes: a tree that evaluates itself.
class Constant { constructor(value) { this.value = value; } evaluate() { return this.value; } }
class Variable { constructor(slot) { this.slot = slot; } evaluate(scope) { return scope.values[this.slot]; } }
class Binary { constructor(left, right) { this.left = left; this.right = right; } }
class Sum extends Binary { evaluate(scope) { return (this.left.evaluate(scope) + this.right.evaluate(scope)) & 0xffff; } }
class Product extends Binary { evaluate(scope) { return (this.left.evaluate(scope) & 0xff) * (this.right.evaluate(scope) & 0xff); } }
class Least extends Binary { evaluate(scope) { const a = this.left.evaluate(scope), b = this.right.evaluate(scope); return a < b ? a : b; } }
function grow(depth, n) {
  if (depth === 0) return n % 3 ? new Variable(n % 4) : new Constant(n % 50);
  return new [Sum, Product, Sum, Least][n % 4](grow(depth - 1, n * 5 % 1021 + 1), grow(depth - 1, n * 7 % 1021 + 2));
}
const tree = grow(8, 2), scope = { values: [1, 2, 3, 4] };
let total = 0;
for (let i = 0; i < 25000; i++) {
  scope.values[i & 3] = i;
  total += tree.evaluate(scope);
}
print(total);

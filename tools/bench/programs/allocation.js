// Many short-lived objects beside a long-lived tree, with spread and destructuring.
function Node(left, right) { this.left = left; this.right = right; }
function grow(depth) { return depth === 0 ? new Node(null, null) : new Node(grow(depth - 1), grow(depth - 1)); }
function size(node) { return node === null ? 0 : 1 + size(node.left) + size(node.right); }
function run() {
  const kept = grow(15);
  let total = 0, state = { count: 0, pair: [0, 1], label: "x" };
  for (let i = 0; i < 300; i++) total += size(grow(10));
  for (let i = 0; i < 150000; i++) {
    const { count, pair: [a, b] } = state;
    state = { ...state, count: count + 1, pair: [b, (a + b) % 1000] };
  }
  return [total, size(kept), state.count, state.pair].join();
}
print(run());

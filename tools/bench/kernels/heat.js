// Doubles in typed arrays: heat spreading over a plate.
function spread(size, steps) {
  let from = new Float64Array(size * size), to = new Float64Array(size * size);
  for (let i = 0; i < from.length; i++) from[i] = (i * 37) % 101;
  for (let step = 0; step < steps; step++) {
    for (let row = 1; row < size - 1; row++) {
      for (let at = row * size + 1, end = at + size - 2; at < end; at++) {
        to[at] = 0.6 * from[at] + 0.1 * (from[at - 1] + from[at + 1] + from[at - size] + from[at + size]);
      }
    }
    [from, to] = [to, from];
  }
  return from[(size * size + size) / 2];
}
print(spread(200, 300).toFixed(6));

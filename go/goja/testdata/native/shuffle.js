// Moves the only pointer to each object between slots, elements, variables and registers, and checks that none is lost.
function Box(id) {
  this.id = id;
  this.inner = { id, text: "box " + id };
}
const count = 2000;
const list = Array.from({ length: count }, (_, i) => new Box(i));
const holders = list.map((_, i) => ({ box: new Box(count + i) }));
let captured = new Box(2 * count), seed = 1;

function shuffle(steps) {
  let held = list[0];
  list[0] = null;
  for (let step = 0; step < steps; step++) {
    seed = (Math.imul(seed, 1103515245) + 12345) | 0;
    const i = 1 + ((seed >>> 8) % (count - 1)), holder = holders[(seed >>> 12) % count];
    const taken = list[i];
    list[i] = holder.box;
    holder.box = captured;
    captured = held;
    held = taken;
  }
  list[0] = held;
}

function intact() {
  const ids = new Set();
  for (const box of [...list, ...holders.map((holder) => holder.box), captured]) {
    if (box.inner.id === box.id && box.inner.text === "box " + box.id) ids.add(box.id);
  }
  return ids.size === 2 * count + 1;
}

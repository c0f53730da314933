// Dense arrays and small methods: a priority queue.
class Heap {
  items = [];
  constructor(before) { this.before = before; }
  get size() { return this.items.length; }
  add(item) {
    const items = this.items;
    let at = items.push(item) - 1;
    for (; at > 0 && this.before(item, items[(at - 1) >> 1]); at = (at - 1) >> 1) items[at] = items[(at - 1) >> 1];
    items[at] = item;
  }
  take() {
    const items = this.items, first = items[0], last = items.pop();
    let at = 0;
    for (let child = 1; child < this.size; at = child, child = 2 * at + 1) {
      if (child + 1 < this.size && this.before(items[child + 1], items[child])) child++;
      if (!this.before(items[child], last)) break;
      items[at] = items[child];
    }
    if (this.size > 0) items[at] = last;
    return first;
  }
}
const heap = new Heap((a, b) => a.due < b.due);
for (let i = 0; i < 1000; i++) heap.add({ due: (i * 7919) % 1009, period: 100 + (i % 97) });
for (let i = 0; i < 400000; i++) {
  const task = heap.take();
  task.due += task.period;
  heap.add(task);
}
print(heap.take().due);

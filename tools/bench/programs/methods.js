// Method calls on a small class hierarchy: a discrete-event simulation of a warehouse.
class Station {
  constructor(name, next) { this.name = name; this.next = next; this.queue = []; this.head = 0; this.handled = 0; }
  accept(parcel) { this.queue.push(parcel); }
  isIdle() { return this.head === this.queue.length; }
  step() {
    if (this.isIdle()) { this.queue = []; this.head = 0; return; }
    const parcel = this.queue[this.head++];
    this.handled++;
    this.process(parcel);
    this.next.accept(parcel);
  }
}
class Scale extends Station { process(p) { p.weight = (p.weight * 7 + p.id) % 101; } }
class Labeller extends Station { process(p) { p.zone = p.isHeavy() ? 1 : 2; } }
class Checker extends Station { process(p) { if (p.zone === 1) p.mark(); } }
class Parcel {
  constructor(id) { this.id = id; this.weight = id % 13; this.zone = 0; this.marks = 0; }
  isHeavy() { return this.weight > 50; }
  mark() { this.marks++; }
}
const dock = { total: 0, accept(p) { this.total = (this.total + p.weight + p.marks) % 1000003; } };
function simulate(ticks) {
  const stations = [];
  let next = dock;
  for (let i = 0; i < 9; i++) stations.push(next = new [Checker, Labeller, Scale][i % 3]("s" + i, next));
  for (let t = 0; t < ticks; t++) {
    next.accept(new Parcel(t));
    for (let i = 0; i < stations.length; i++) stations[i].step();
  }
  return dock.total;
}
print(simulate(100000));

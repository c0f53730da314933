// A proxy takes every step of the specification, so it is the model for the short cuts on dense arrays.
const random = seeded(2);
const item = () => [0, 1, 2, "1", undefined, NaN, null, [3, , 4]][random(8)];
const index = () => [random(16) - 8, random(8), undefined][random(3)];
const items = () => Array.from({ length: random(4) }, item);
const calls = [
  () => ["concat", items(), item()],
  () => ["copyWithin", index(), index(), index()],
  () => ["fill", item(), index(), index()],
  () => ["filter", (v) => v],
  () => ["flat"],
  () => ["includes", item(), index()],
  () => ["indexOf", item(), index()],
  () => ["lastIndexOf", item()],
  () => ["map", (v, i) => i],
  () => ["pop"],
  () => ["push", ...items()],
  () => ["reverse"],
  () => ["shift"],
  () => ["slice", index(), index()],
  () => ["sort"],
  () => ["splice", index(), index(), ...items()],
  () => ["toSpliced", index(), index(), ...items()],
  () => ["unshift", ...items()],
];
for (let round = 0; round < 150; round++) {
  const dense = [];
  const model = new Proxy([], {});
  for (let step = 0; step < 20; step++) {
    const [method, ...args] = calls[random(calls.length)]();
    same(dense[method](...args), model[method](...args));
    const at = random(12);
    if (at === 0) dense.length = model.length = random(8);
    if (at < 4) delete dense[at], delete model[at];
    same(dense, model);
    same([...new Set(dense)], [...new Set(model)]);
    same(Array.of.apply(Array, dense), [...model]);
  }
}

{
  // An inherited element shows through a hole.
  Array.prototype[1] = "inherited";
  const sliced = [0, , 2].slice();
  const shifted = [0, , 2];
  shifted.shift();
  Array.prototype.length = 0;
  same([sliced, shifted], [[0, "inherited", 2], ["inherited", 2]]);
}

{
  const sparse = [];
  sparse[5000] = 1;
  sparse.length = 6000;
  const mapped = sparse.map((v) => v + 1);
  same([mapped.length, Object.keys(mapped), mapped[5000]], [6000, ["5000"], 2]);
}

{
  const ring = ["head"];
  ring.push(["inner", ring], "tail");
  same(`${ring}`, "head,inner,,tail");
}

// Random changes to keys, attributes and prototypes under warm caches, against a model of ordinary objects.

function trial(seed, steps) {
  const pick = (n) => ((seed = (Math.imul(seed, 1103515245) + 12345) >>> 0) >>> 8) % n;
  const symbol = Symbol("s");
  const keys = ["a", "b", "c", "length", "k1", "k2", "k3", "k4", "k5", "k6", "k7", symbol];
  const sites = keys.map((key) => {
    const access = key === symbol ? "o[k]" : "o." + key;
    return {
      read: new Function("o", "k", `return ${access}`),
      write: new Function("o", "k", "v", `"use strict"; try { ${access} = v; return true; } catch { return false; }`),
    };
  });
  const computed = { read: (o, k) => o[k], write: (o, k, v) => Reflect.set(o, k, v) };

  let setterSaw;
  const accessor = (n) => ({ get() { return n; }, set: n % 2 ? undefined : function (v) { setterSaw = [this, n + v]; } });
  const make = (parent) => {
    const real = pick(4) ? Object.create(parent?.real ?? null) : Object.setPrototypeOf(new Map(), parent?.real ?? null);
    return { real, parent, own: new Map(), extensible: true };
  };
  const find = (model, key) => model && (model.own.get(key) ?? find(model.parent, key));
  const inherits = (model, from) => model !== undefined && (model === from || inherits(model.parent, from));
  const models = [];
  while (models.length < 8) models.push(make(models[pick(models.length + 1)]));

  for (let step = 0; step < steps; step++) {
    const at = pick(models.length), model = models[at], { real, own } = model;
    const k = pick(pick(3) ? 4 : keys.length), key = keys[k], site = pick(4) ? sites[k] : computed;
    const property = own.get(key), found = find(model, key), value = pick(2) ? step + 0.5 : step;
    const choice = pick(100);
    if (choice < 45) {
      same(site.read(real, key), found?.get ? found.get() : found?.value);
    } else if (choice < 75) {
      const allowed = found?.get ? !!found.set : (found?.writable ?? true) && (!!property || model.extensible);
      same(site.write(real, key, value), allowed);
      if (allowed && found?.get) same(setterSaw[0] === real && setterSaw[1], found.get() + value);
      else if (allowed) own.set(key, { writable: true, enumerable: true, configurable: true, ...property, value });
    } else if (choice < 82 && (property?.configurable ?? model.extensible)) {
      const kind = pick(3) ? { value, writable: pick(3) > 0 } : accessor(step);
      own.set(key, { ...kind, enumerable: pick(3) > 0, configurable: pick(8) > 0 });
      Object.defineProperty(real, key, own.get(key));
    } else if (choice < 86) {
      const allowed = property?.configurable ?? true;
      same(Reflect.deleteProperty(real, key), allowed);
      if (allowed) own.delete(key);
    } else if (choice < 88 && model.extensible) {
      const parent = models[pick(models.length + 1)];
      if (!inherits(parent, model)) Object.setPrototypeOf(real, (model.parent = parent)?.real ?? null);
    } else if (choice < 89) {
      const freezes = pick(2);
      (freezes ? Object.freeze : Object.seal)(real);
      model.extensible = false;
      for (const p of own.values()) Object.assign(p, { configurable: false }, freezes && !p.get && { writable: false });
    } else if (choice < 94) {
      models[at] = make(pick(2) ? model.parent : models[pick(models.length + 1)]);
    } else {
      const descriptor = Object.getOwnPropertyDescriptor(real, key);
      for (const field of ["value", "get", "set", "writable", "enumerable", "configurable"]) same(descriptor?.[field], property?.[field]);
      same(Object.keys(real).join(), [...own].filter(([name, p]) => name !== symbol && p.enumerable).map(([name]) => name).join());
    }
  }
}
for (let seed = 1; seed <= (globalThis.trials ?? 4); seed++) trial(seed, 4000);

// A global variable's cache follows its attributes, and a lexical declaration that hides it.
globalThis.changing = 1;
const readGlobal = () => changing, writeGlobal = (v) => { changing = v; };
for (let i = 0; i < 4; i++) writeGlobal(i + 0.5), same(readGlobal(), i + 0.5);
Object.defineProperty(globalThis, "changing", { writable: false });
writeGlobal(9), same(readGlobal(), 3.5);
Object.defineProperty(globalThis, "changing", { get: () => 7 });
writeGlobal(9), same(readGlobal(), 7);
delete globalThis.changing;
same(thrown(readGlobal), "ReferenceError");

// A property that is made on first use has its own attributes, whatever was guessed.
for (let i = 0; i < 4; i++) Math.SQRT1_2 = 1, same(Math.SQRT1_2 < 1, true);
same(Object.getOwnPropertyDescriptor(Number, "EPSILON").configurable, false);

// Freezing leaves private elements alone.
class Counter { #n = 0; shown = 0; step() { this.shown = ++this.#n; } static count(c) { return c.#n; } }
const counter = new Counter();
for (let i = 0; i < 4; i++) counter.step();
Object.freeze(counter);
same(thrown(() => counter.step()), "TypeError");
same([Counter.count(counter), counter.shown].join(), "5,4");

// A regular expression's lastIndex, and the elements of an array that turns sparse and back, keep their attributes.
const pattern = /a/g;
for (let i = 0; i < 4; i++) pattern.test("aa");
same(thrown(() => Object.freeze(pattern).test("aa")), "TypeError");
const list = Object.defineProperty([0, 1], 1, { value: 5, writable: false });
list[20000] = 1, list[1] = 6;
for (let i = 2; i < 20000; i++) list[i] = i;
list[1] = 7;
same(list[1], 5);

done();

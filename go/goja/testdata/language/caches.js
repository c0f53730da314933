// Each site is warm before the objects change under it.
const read = (o) => o.p, write = (o, v) => { o.p = v; };
const top_ = { p: "top" }, middle = Object.create(top_), leaf = Object.create(middle);
same(read(leaf) + read(leaf), "toptop");
middle.p = "middle"; same(read(leaf), "middle");
delete middle.p; same(read(leaf), "top");
Object.setPrototypeOf(middle, { get p() { return this === leaf; } }); same(read(leaf), true);
same(read(Object.create(null)), undefined);
same(read(new Proxy({}, { get: () => "trap" })), "trap");

const parent = {};
write(Object.create(parent), 1); write(Object.create(parent), 1);
let seen; Object.defineProperty(parent, "p", { set(v) { seen = v; } });
write(Object.create(parent), 2); same(seen, 2);

const frozen = { p: 0 }; write(frozen, 1); write(frozen, 2); Object.freeze(frozen); write(frozen, 3); same(read(frozen), 2);
write({}, 1); write({}, 1); const closed = Object.preventExtensions({}); write(closed, 1); same("p" in closed, false);

const many = {};
for (let i = 0; i < 300; i++) many["k" + i] = i;
many.p = 1; read(many);
for (let i = 0; i < 290; i++) delete many["k" + i];
delete many.k295; many.k295 = 0; many[1] = many[0] = 0;
same(read(many), 1);
same(Object.keys(many).join(), "0,1,k290,k291,k292,k293,k294,k296,k297,k298,k299,p,k295");

globalThis.shadowed = 1; const global = () => shadowed; global(); global();
delete globalThis.shadowed; same(thrown(global), "ReferenceError");

const fill = (a) => { a[0] = "own"; return a.length; };
fill([]); Object.defineProperty(Object.prototype, 0, { set() {}, configurable: true });
same(fill([]), 0); delete Object.prototype[0];

const prototype = Object.getPrototypeOf([].values());
prototype.return = function () { seen = this.next().value; return {}; };
[seen] = [1, 2]; same(seen, 2);
prototype.next = () => ({ done: true }); same([...[1]].length, 0);
done();

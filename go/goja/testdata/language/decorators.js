const steps = [];
const note = (label) => (value, context) => {
  steps.push(`${label}:${context.kind}:${String(context.name)}`);
  context.addInitializer(function () { steps.push(`init ${label}`); });
};
const twice = (value, { kind }) => {
  if (kind === "field") return (initial) => initial * 2;
  if (kind === "accessor") return { get() { return value.get.call(this) * 2; }, init: (initial) => initial + 1 };
  return function () { return value.call(this) * 2; };
};
let access, late;
const expose = (_, context) => { ({ access, addInitializer: late } = context); };

@note("class") class C {
  @note("field") @twice f = 1;
  @note("outer") @note("inner") @twice m() { return 2; }
  @twice accessor a = 3;
  @expose @twice #p = 4;
  @twice #q() { return 5; }
  @note("static") @twice static get s() { return 6; }
  q() { return this.#q(); }
}
same(steps.splice(0).join(), "static:getter:s,inner:method:m,outer:method:m,field:field:f,class:class:C,init static,init class");
const c = new C();
same(steps.join(), "init inner,init outer,init field");
same([c.f, c.m(), c.a, access.get(c), c.q(), C.s].join(), "2,4,8,8,10,12");
access.set(c, 0); same(access.get(c), 0); same(access.has({}), false);
same(thrown(() => late(() => {})), "TypeError");
same(thrown(() => class { @(() => 1) m() {} }), "TypeError");

@((Base) => class extends Base { static replaced = true; }) class D { static self = () => D; }
same(D.self().replaced, true);
done();

// Lets a class be used as Node's older constructors are: without `new`, and by `Parent.call(this)`.
"use strict";

const receiverKey = Symbol("receiver");

/** @type {WeakMap<Function, Function>} */
const classes = new WeakMap();

/**
 * Returns a function that stands for the class, with its prototype and a copy of its static members.
 *
 * `Parent.call(object)` runs the class's constructor with that object for `this`, private fields included, provided that
 * the constructor at the root of the chain returns `receiverOf(new.target) ?? this`, as EventEmitter's does.
 * Otherwise the object gets the own properties of a new instance.
 *
 * @template {new (...args: any[]) => any} Class
 * @param {Class} Class
 * @param {(receiver: object) => boolean} [accepts] Whether a call is to initialise its `this`. By default, if that is an instance.
 * @returns {Class & ((...args: ConstructorParameters<Class>) => InstanceType<Class>)}
 */
function callable(Class, accepts) {
  /** @type {any} The new.target that carries the receiver up to the root. */
  let carrier;

  /** @type {(this: any, ...args: unknown[]) => unknown} */
  const constructor = function (...args) {
    if (new.target) return Reflect.construct(Class, args, new.target);
    if (Object(this) !== this || !(accepts ? accepts(this) : this instanceof constructor))
      return Reflect.construct(Class, args, constructor);
    carrier ??= Object.setPrototypeOf(
      Object.assign(function () {}, { prototype: Class.prototype }),
      constructor,
    );
    const outer = carrier[receiverKey];
    carrier[receiverKey] = this;
    try {
      const made = Reflect.construct(Class, args, carrier);
      if (made !== this) Object.defineProperties(this, Object.getOwnPropertyDescriptors(made));
    } finally {
      carrier[receiverKey] = outer;
    }
    return undefined;
  };

  const { prototype: _, ...statics } = Object.getOwnPropertyDescriptors(Class);
  Object.defineProperties(constructor, /** @type {PropertyDescriptorMap} */ (statics));
  constructor.prototype = Class.prototype;
  Class.prototype.constructor = constructor;

  const parent = Object.getPrototypeOf(Class);
  Object.setPrototypeOf(constructor, parent);
  // super() then goes straight from class to class.
  Object.setPrototypeOf(Class, classes.get(parent) ?? parent);
  classes.set(constructor, Class);
  return /** @type {any} */ (constructor);
}

/**
 * The object that `Parent.call(object)` is initialising, if that is why a constructor runs.
 * @param {any} newTarget
 * @returns {any}
 */
function receiverOf(newTarget) {
  return newTarget[receiverKey];
}

/**
 * Makes methods and accessors enumerable, as assignments to a prototype would have, for packages that copy them with for-in.
 * @param {object} prototype
 */
function makeEnumerable(prototype) {
  for (const key of Object.getOwnPropertyNames(prototype)) {
    if (key !== "constructor") Object.defineProperty(prototype, key, { enumerable: true });
  }
}

exports.callable = callable;
exports.receiverOf = receiverOf;
exports.makeEnumerable = makeEnumerable;

// Helpers for the scripts of built-ins.

// show gives different text for any two values that a test could need to tell apart.
// A typed array shows as the list of its elements, and so does a match, without its other properties.
function show(value) {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (Object(value) !== value) return String(value);
  if (ArrayBuffer.isView(value) && !(value instanceof DataView)) value = [...value];
  if (Array.isArray(value)) return `[${Array.from(value.keys(), (i) => (i in value ? show(value[i]) : "hole")).join(", ")}]`;
  const prototype = Object.getPrototypeOf(value);
  if (prototype === null || prototype === Object.prototype) {
    return `{${Reflect.ownKeys(value).map((key) => `${show(key)}: ${show(value[key])}`).join(", ")}}`;
  }
  // Any other object, like a symbol, is the same only as itself.
  return `${Object.prototype.toString.call(value)} ${show.identities.getOrInsert(value, show.identities.size)}`;
}
show.identities = new Map();

function same(actual, expected, label = "") {
  const differ = typeof expected === "symbol" ? actual !== expected : show(actual) !== show(expected);
  if (differ) throw new Error(`${label} got ${show(actual)}, want ${show(expected)}`);
}

function throws(type, f) {
  try {
    f();
  } catch (error) {
    if (error.constructor === type) return error;
    throw new Error(`got ${error}, want a ${type.name} from ${f}`);
  }
  throw new Error(`no ${type.name} from ${f}`);
}

// seeded returns a function that gives repeatable integers from 0 up to its argument.
function seeded(state) {
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

// logged returns a proxy that notes each trap, with its key, in log.
function logged(target, log) {
  return new Proxy(target, new Proxy({}, {
    get: (_, trap) => (...args) => {
      log.push(typeof args[1] === "string" ? `${trap} ${args[1]}` : trap);
      return Reflect[trap](...args);
    },
  }));
}

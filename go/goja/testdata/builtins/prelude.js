// Helpers for the scripts beside this one.
function show(value) {
  if (ArrayBuffer.isView(value) && !(value instanceof DataView)) value = [...value];
  if (Array.isArray(value)) return `[${Array.from(value.keys(), (i) => (i in value ? show(value[i]) : "hole")).join(", ")}]`;
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  return Object.is(value, -0) ? "-0" : String(value);
}

function same(actual, expected) {
  if (show(actual) !== show(expected)) throw new Error(`got ${show(actual)}, want ${show(expected)}`);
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

// same compares by JSON, which keeps lone surrogates, with undefined made visible.
function same(actual, expected, label = "") {
  const show = (value) => JSON.stringify(value, (_, v) => (v === undefined ? "(undefined)" : v));
  if (show(actual) !== show(expected)) throw new Error(`${label} got ${show(actual)}, want ${show(expected)}`);
}

function throws(type, action) {
  try {
    action();
  } catch (e) {
    if (e instanceof type) return;
    throw e;
  }
  throw new Error(`no ${type.name} from ${action}`);
}

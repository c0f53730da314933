// The methods of https://console.spec.whatwg.org/, as Node has them. This follows inspect.js in one script.

const numeric = convert => value => typeof value === "bigint" ? `${value}n` : showPrimitive(typeof value === "symbol" ? NaN : convert(value));

const specifiers = {
  s(value) {
    if (typeof value === "string") return value;
    const method = isObject(value) ? value.toString : undefined;
    const isCustom = typeof method === "function" && !Function.prototype.toString.call(method).includes("[native code]");
    return isCustom || typeof value === "function" ? String(value) : inspect(value, 0);
  },
  d: numeric(Number),
  i: numeric(parseInt),
  f: value => showPrimitive(typeof value === "symbol" ? NaN : parseFloat(value)),
  j: value => String(JSON.stringify(value)),
  o: value => inspect(value, 4),
  O: value => inspect(value),
  c: () => "",
};

function format(values) {
  if (typeof values[0] === "string" && values.length > 1) {
    let used = 0;
    const text = values[0].replace(/%([sdifjoOc%])/g, (whole, letter) =>
      letter === "%" ? "%" : used + 1 < values.length ? specifiers[letter](values[++used]) : whole);
    values = [text, ...values.slice(used + 1)];
  }
  return values.map(value => typeof value === "string" ? value : inspect(value)).join(" ");
}

function tabulate(data, wanted) {
  const cell = value => inspect(value, 0).replace(/\n\s*/g, " ");
  const rows = Object.entries(data);
  const names = wanted ?? [...new Set(rows.flatMap(([, row]) => isObject(row) ? Object.keys(row) : []))];
  const hasValues = rows.some(([, row]) => !isObject(row));
  const lines = [["(index)", ...Array.from(names, String), ...hasValues ? ["Values"] : []], ...rows.map(([index, row]) => [
    index,
    ...Array.from(names, name => isObject(row) && Object.hasOwn(row, name) ? cell(row[name]) : ""),
    ...hasValues ? [isObject(row) ? "" : cell(row)] : [],
  ])];
  const widths = lines[0].map((_, i) => lines.reduce((width, line) => Math.max(width, line[i].length), 0));
  const rule = ([left, middle, right]) => left + widths.map(width => "─".repeat(width + 2)).join(middle) + right;
  const [heading, ...body] = lines.map(line => `│ ${line.map((text, i) => text.padEnd(widths[i])).join(" │ ")} │`);
  return [rule("┌┬┐"), heading, rule("├┼┤"), ...body, rule("└┴┘")].join("\n");
}

let margin = "";
const counts = new Map(), timers = new Map();

const writer = write => (...values) => write(margin + format(values).replaceAll("\n", `\n${margin}`));
const log = writer(host.out), warn = writer(host.err);

function group(...label) {
  if (label.length > 0) log(...label);
  margin += "  ";
}

function timeLog(label = "default", ...values) {
  const start = timers.get(`${label}`);
  if (start === undefined) warn(`Warning: No such label '${label}'`);
  else log("%s: %dms", label, Date.now() - start, ...values);
}

// namesAt lists the properties of what a path leads to, for the REPL to complete. It calls no getter on the way.
function namesAt(root, path) {
  const chain = value => value == null || host.proxyTarget(Object(value)) !== undefined ? [] : [Object(value), ...chain(Object.getPrototypeOf(value))];
  const step = (value, key) => chain(value).map(o => Object.getOwnPropertyDescriptor(o, key)).find(Boolean)?.value;
  const names = chain(Array.from(path).reduce(step, root)).flatMap(Object.getOwnPropertyNames);
  return [...new Set(names)].filter(name => /^[\p{IDS}$_][\p{IDC}$]*$/u.test(name)).sort().join(" ");
}

({
  inspect, namesAt, log, info: log, debug: log, warn, error: warn, group, groupCollapsed: group, timeLog,
  groupEnd: () => margin = margin.slice(2),
  dir: (value, { depth = 2 } = {}) => log(inspect(value, depth ?? Infinity)),
  table: (data, names) => log(isObject(data) ? tabulate(data, names) : data),
  trace(...values) {
    const frames = new Error().stack.split("\n").filter(line => line.startsWith("\t") && !line.includes("<console>"));
    warn([["Trace", ...values.length ? [format(values)] : []].join(": "), ...frames.slice(1, mostFrames + 1)].join("\n").replaceAll("\n\t", "\n    "));
  },
  assert: (condition, ...values) => condition || warn(values.length ? `Assertion failed: ${format(values)}` : "Assertion failed"),
  count(label = "default") {
    counts.set(`${label}`, (counts.get(`${label}`) ?? 0) + 1);
    log(`${label}: ${counts.get(`${label}`)}`);
  },
  countReset: (label = "default") => counts.delete(`${label}`),
  time: (label = "default") => timers.set(`${label}`, Date.now()),
  timeEnd(label = "default") {
    timeLog(label);
    timers.delete(`${label}`);
  },
});

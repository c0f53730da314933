// Shows values in the layout of Node's util.inspect. The values come from another realm, so
// their kinds are told by internal slots. No getter or proxy trap of theirs is called for a property.
"use strict";

const lineWidth = 80, mostItems = 100, mostListed = 100000, mostCharacters = 10000, mostFrames = 10;
const TypedArray = Object.getPrototypeOf(Int8Array);

const getter = (type, key) => Object.getOwnPropertyDescriptor(type.prototype, key).get;
const plural = (count, noun) => `${count} more ${noun}${count === 1 ? "" : "s"}`;
const isObject = value => Object(value) === value;

function attempt(method, value, ...parameters) {
  try {
    return method.call(value, ...parameters);
  } catch {
    return undefined;
  }
}

function quote(text) {
  const mark = ["'", '"', "`"].find(mark => !text.includes(mark) && (mark !== "`" || !text.includes("${"))) ?? "'";
  const named = { "\b": "\\b", "\t": "\\t", "\n": "\\n", "\f": "\\f", "\r": "\\r", "\\": "\\\\", "'": mark === "'" ? "\\'" : "'" };
  return mark + text.replace(/[\0-\x1f\x7f-\x9f\\'\p{Surrogate}]/gu, c => {
    const hex = c.charCodeAt(0).toString(16).toUpperCase();
    return named[c] ?? (hex.length > 2 ? `\\u${hex}` : `\\x${hex.padStart(2, "0")}`);
  }) + mark;
}

function showPrimitive(value, indent = 0) {
  if (typeof value !== "string") {
    return Object.is(value, -0) ? "-0" : String(value) + (typeof value === "bigint" ? "n" : "");
  }
  const rest = value.length > mostCharacters ? `... ${plural(value.length - mostCharacters, "character")}` : "";
  const text = value.slice(0, mostCharacters);
  const pieces = text.length > Math.max(16, lineWidth - indent - 4) ? text.split(/(?<=\n)/) : [text];
  return pieces.map(quote).join(` +\n${" ".repeat(indent + 2)}`) + rest;
}

function showKey(key) {
  if (typeof key === "symbol") return String(key);
  if (key === "__proto__") return "['__proto__']";
  return /^[a-zA-Z_]\w*$/.test(key) ? key : quote(key);
}

function constructorName(object) {
  for (let o = object; o !== null; o = Object.getPrototypeOf(o)) {
    const type = Object.getOwnPropertyDescriptor(o, "constructor")?.value;
    if (typeof type === "function" && type.name && attempt(Object.prototype.isPrototypeOf, type.prototype, object)) {
      return String(type.name);
    }
  }
  return Object.getPrototypeOf(object) === null ? null : "Object";
}

// columns sets many short items side by side.
function columns(items, hasRest, indent, numeric) {
  const cells = hasRest ? items.slice(0, -1) : items;
  const total = cells.reduce((sum, cell) => sum + cell.length + 2, 0);
  const widest = Math.max(...cells.map(cell => cell.length)) + 2;
  if (widest * 3 + indent >= lineWidth || (total / widest <= 5 && widest > 8)) return items;
  // Aim for a square block, given that a character is 2.5 times as high as it is wide.
  const typical = Math.max(widest - 3 - Math.sqrt(widest - total / items.length), 1);
  const count = Math.min(Math.round(Math.sqrt(2.5 * typical * cells.length) / typical), Math.floor((lineWidth - indent) / widest), 12);
  if (count <= 1) return items;
  const widths = Array(count).fill(0), rows = [];
  cells.forEach((cell, i) => widths[i % count] = Math.max(widths[i % count], cell.length));
  for (let start = 0; start < cells.length; start += count) {
    rows.push(cells.slice(start, start + count).map((cell, i, row) => {
      const comma = i < row.length - 1 ? ", " : "";
      return numeric ? cell.padStart(widths[i]) + comma : (cell + comma).padEnd(comma ? widths[i] + 2 : 0);
    }).join(""));
  }
  return hasRest ? [...rows, items.at(-1)] : rows;
}

class Inspector {
  ancestors = [];
  circular = [];
  indent = 0;
  lastLevel = 0;

  constructor(depth) {
    this.depth = depth;
  }

  nested(value) {
    this.indent += 2;
    const text = this.show(value);
    this.indent -= 2;
    return text;
  }

  show(value) {
    if (!isObject(value)) return showPrimitive(value, this.indent);
    const target = host.proxyTarget(value);
    if (target !== undefined) return target === null ? "<Revoked Proxy>" : `Proxy(${this.show(target)})`;
    if (this.ancestors.includes(value)) {
      if (!this.circular.includes(value)) this.circular.push(value);
      return `[Circular *${this.circular.indexOf(value) + 1}]`;
    }
    const form = this.formOf(value);
    const { hides, reveals = [] } = form;
    const isListed = key => attempt(Object.prototype.propertyIsEnumerable, value, key) !== false;
    const hidden = reveals.filter(key => Object.hasOwn(value, key) && !isListed(key));
    // Listing the keys of a long array would cost far more than showing its start.
    const own = form.list?.length > mostListed ? [] : Reflect.ownKeys(value);
    const keys = [...own.filter(key => !hides?.(key) && isListed(key)), ...hidden];
    if (keys.length === 0 && !form.items) return form.base ?? form.open + form.close;
    const level = this.ancestors.length;
    if (level > this.depth) return form.label.startsWith("[") ? form.label : `[${form.label}]`;

    this.ancestors.push(value);
    this.lastLevel = level;
    const items = [...form.items?.() ?? [], ...keys.map(key => `${hidden.includes(key) ? `[${key}]` : showKey(key)}: ${this.property(value, key)}`)];
    this.ancestors.pop();
    const reference = this.circular.includes(value) ? `<ref *${this.circular.indexOf(value) + 1}> ` : "";
    return this.arrange(reference + (form.base ? `${form.base} {` : form.open), items, form, level);
  }

  arrange(open, items, { close, list }, level) {
    const rows = list && items.length > 6 ?
      columns(items, list.length > mostItems, this.indent, items.every((_, i) => /^(number|bigint)$/.test(typeof Object.getOwnPropertyDescriptor(list, i)?.value))) : items;
    const width = items.reduce((sum, item) => sum + item.length + 2, this.indent + open.length + 10);
    if (rows === items && this.lastLevel - level < 3 && width <= lineWidth && ![open, ...items].some(text => text.includes("\n"))) {
      return `${open} ${items.join(", ")} ${close}`;
    }
    const margin = `\n${" ".repeat(this.indent)}`;
    return `${open}${margin}  ${rows.join(`,${margin}  `)}${margin}${close}`;
  }

  property(object, key) {
    const found = attempt(Object.getOwnPropertyDescriptor, Object, object, key);
    if (!found) return "<uninitialized>";
    if (found.get || found.set) return `[${[found.get && "Getter", found.set && "Setter"].filter(Boolean).join("/")}]`;
    return this.nested(found.value);
  }

  elements(list, length) {
    const items = [];
    let next = 0, indices;
    while (next < length && items.length < mostItems) {
      if (Object.hasOwn(list, next)) {
        items.push(this.property(list, next++));
        continue;
      }
      indices ??= Object.keys(list).filter(isIndex);
      const holes = (indices.find(index => index > next) ?? length) - next;
      items.push(`<${holes} empty item${holes === 1 ? "" : "s"}>`);
      next += holes;
    }
    return next < length ? [...items, `... ${plural(length - next, "item")}`] : items;
  }

  entries(iterator, size, show) {
    const items = iterator.take(mostItems).toArray().map(show);
    return size > mostItems ? [...items, `... ${plural(size - mostItems, "item")}`] : items;
  }

  errorText(error) {
    const { stack } = error;
    const lines = (typeof stack === "string" && stack ? stack : Error.prototype.toString.call(error)).trimEnd().split("\n");
    const isFrame = line => line.startsWith("\tat ");
    const frames = lines.filter(isFrame).map(line => `    ${line.slice(1)}`);
    let heading = lines.filter(line => !isFrame(line)).join("\n");
    const name = constructorName(error);
    if (name?.endsWith("Error") && !heading.includes(name)) heading = heading.replace(/^Error\b/, name);
    if (frames.length > mostFrames) frames.splice(mostFrames, Infinity, "    ...");
    const text = frames.length > 0 || heading.includes("\n    at ") ? [heading, ...frames].join("\n") : `[${heading}]`;
    return text.replaceAll("\n", `\n${" ".repeat(this.indent)}`);
  }

  // formOf says how an object is shown: its brackets or base text, and what it holds besides properties.
  formOf(value) {
    const name = constructorName(value), kind = host.classOf(value);
    const tag = Object.prototype.propertyIsEnumerable.call(value, Symbol.toStringTag) ? undefined : value[Symbol.toStringTag];
    const prefix = (fallback, size = "") => (name === null ? `[${fallback}${size}: null prototype]` : name + size) +
      (typeof tag === "string" && tag !== "" && tag !== (name ?? fallback) ? ` [${tag}]` : "");
    const braces = (label, items, more) => ({ label: prefix(kind), open: `${label} {`, close: "}", items, ...more });
    const text = (base, more) => ({ label: prefix(kind), base, close: "}", ...more });

    const typed = getter(TypedArray, Symbol.toStringTag).call(value);
    if (typed || Array.isArray(value)) {
      const length = typed ? getter(TypedArray, "length").call(value) : value.length;
      const label = prefix(typed ?? "Array", `(${length})`) + " ";
      return {
        label: prefix("Array"), open: `${label.startsWith("Array(") && !tag ? "" : label}[`, close: "]",
        list: value, hides: isIndex, items: length > 0 ? () => this.elements(value, length) : undefined,
      };
    }
    if (typeof value === "function") {
      const own = Object.getOwnPropertyDescriptor(value, "name")?.value;
      if (/^class\b[^(]*[{(]/.test(Function.prototype.toString.call(value)) && Object.hasOwn(value, "prototype")) {
        const parent = Object.getPrototypeOf(value)?.name;
        return text(`[class ${own || "(anonymous)"}${parent ? ` extends ${parent}` : ""}]`);
      }
      return text(`[${name ?? "Function"}${own ? `: ${String(own)}` : " (anonymous)"}]`);
    }
    switch (kind) {
      case "Error": {
        const base = this.errorText(value);
        const hides = key => key === "stack" || (key === "name" || key === "message") && base.includes(value[key]);
        return text(base, { hides, reveals: ["cause", "errors", "error", "suppressed"] });
      }
      case "Arguments":
        return braces("[Arguments]");
      case "RegExp":
        return text(`/${getter(RegExp, "source").call(value)}/${getter(RegExp, "flags").call(value)}`);
      case "Date":
        return text(attempt(Date.prototype.toISOString, value) ?? "Invalid Date");
    }
    if (name !== "Object" || tag !== undefined) {
      const form = this.builtInForm(value, prefix, braces, text);
      if (form) return form;
    }
    if (name === null && tag === "Module") return braces("[Module: null prototype]");
    return prefix("Object") === "Object" ? braces("", undefined, { open: "{" }) : braces(prefix("Object"));
  }

  builtInForm(value, prefix, braces, text) {
    for (const type of [Map, Set]) {
      const size = attempt(getter(type, "size"), value);
      if (size === undefined) continue;
      const show = ([key, item]) => type === Map ? `${this.nested(key)} => ${this.nested(item)}` : this.nested(key);
      return braces(prefix(type.name, `(${size})`), size ? () => this.entries(type.prototype.entries.call(value), size, show) : undefined);
    }
    for (const type of [WeakMap, WeakSet]) {
      if (attempt(type.prototype.has, value, value) !== undefined) return braces(prefix(type.name), () => ["<items unknown>"]);
    }
    for (const type of [Number, String, Boolean, Symbol, BigInt]) {
      const boxed = attempt(type.prototype.valueOf, value);
      if (boxed !== undefined) return text(`[${type.name}: ${showPrimitive(boxed)}]`, { hides: type === String ? isIndex : undefined });
    }
    for (const type of [ArrayBuffer, SharedArrayBuffer]) {
      const length = attempt(getter(type, "byteLength"), value);
      if (length === undefined) continue;
      const bytes = length ? new Uint8Array(value, 0, Math.min(length, mostItems)).toHex().replace(/..(?!$)/g, "$& ") : "";
      const rest = length > mostItems ? ` ... ${plural(length - mostItems, "byte")}` : "";
      return braces(prefix(type.name), () => [`[Uint8Contents]: <${bytes}${rest}>`, `[byteLength]: ${length}`]);
    }
    const promise = host.promiseState(value);
    if (promise) {
      const [state, result] = promise;
      return braces(prefix("Promise"), () => [state === 0 ? "<pending>" : (state === 2 ? "<rejected> " : "") + this.nested(result)]);
    }
    const tag = value[Symbol.toStringTag];
    const moment = typeof tag === "string" && tag.startsWith("Temporal.") && attempt(value.toJSON, value);
    return moment ? text(`${tag} <${moment}>`) : undefined;
  }
}

function isIndex(key) {
  return typeof key === "string" && String(key >>> 0) === key;
}

function inspect(value, depth = 2) {
  return new Inspector(depth).show(value);
}

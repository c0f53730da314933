// https://nodejs.org/api/util.html#utilparseargsconfig
"use strict";

const errors = require("../errors");

/** @typedef {{ type: "string" | "boolean", short?: string, multiple?: boolean, default?: any }} Option */
/** @typedef {{ kind: string, index: number, name?: any, rawName?: string, value?: string, inlineValue?: boolean }} Token */

/** @type {(kind: string, message: string) => Error} */
const misuse = (kind, message) => errors.codedError(TypeError, `ERR_PARSE_ARGS_${kind}`, message);

/** @type {(object: object) => any} Its own properties only, so that nothing comes from a prototype. */
const ownPart = (object) => Object.assign(Object.create(null), object);

/** @type {(name: string, given: any) => Option} */
function readOption(name, given) {
  const path = `options.${name}`;
  errors.validateObject(given, path);
  const option = ownPart(given);
  if (option.type !== "string" && option.type !== "boolean")
    throw errors.ERR_INVALID_ARG_TYPE(`${path}.type`, "('string|boolean')", option.type);
  if ("short" in option) {
    errors.validateString(option.short, `${path}.short`);
    if (option.short.length !== 1) throw errors.ERR_INVALID_ARG_VALUE(`${path}.short`, option.short, "must be a single character");
  }
  if ("multiple" in option) errors.validateBoolean(option.multiple, `${path}.multiple`);
  if (option.default !== undefined) {
    const validate = option.type === "string" ? errors.validateString : errors.validateBoolean;
    if (option.multiple) errors.validateArray(option.default, `${path}.default`);
    if (option.multiple) for (const [i, value] of option.default.entries()) validate(value, `${path}.default[${i}]`);
    else validate(option.default, `${path}.default`);
  }
  return option;
}

/** @type {(args: string[], options: Map<string, Option>) => Token[]} */
function tokenize(args, options) {
  /** @type {Token[]} */
  const tokens = [];
  let index = 0;
  /** @type {(name: string, rawName: string, inline?: string) => void} */
  function addOption(name, rawName, inline) {
    const at = index;
    const takesNext = inline === undefined && options.get(name)?.type === "string" && (args[index + 1] ?? null) !== null;
    const value = takesNext ? args[++index] : inline;
    tokens.push({ kind: "option", name, rawName, index: at, value, inlineValue: value === undefined ? undefined : !takesNext });
  }

  for (let ended = false; index < args.length; index++) {
    const arg = args[index];
    if (ended || arg[0] !== "-" || arg.length === 1) {
      tokens.push({ kind: "positional", index, value: arg });
    } else if (arg === "--") {
      tokens.push({ kind: "option-terminator", index });
      ended = true;
    } else if (arg[1] === "-") {
      const equals = arg.indexOf("=", 3);
      const rawName = equals < 0 ? arg : arg.slice(0, equals);
      addOption(rawName.slice(2), rawName, equals < 0 ? undefined : arg.slice(equals + 1));
    } else {
      for (let at = 1; at < arg.length; at++) {
        const name = [...options].find(([, option]) => option.short === arg[at])?.[0] ?? arg[at];
        const takesRest = options.get(name)?.type === "string" && at + 1 < arg.length;
        addOption(name, `-${arg[at]}`, takesRest ? arg.slice(at + 1) : undefined);
        if (takesRest) break;
      }
    }
  }
  return tokens;
}

/** @type {(token: Token, name: string, option: Option | undefined, allowPositionals: boolean) => void} */
function checkUse({ rawName = "", value, inlineValue }, name, option, allowPositionals) {
  if (option === undefined) {
    const hint = `. To specify a positional argument starting with a '-', place it at the end of the command after '--', as in '-- ${JSON.stringify(rawName)}`;
    throw misuse("UNKNOWN_OPTION", `Unknown option '${rawName}'${allowPositionals ? hint : ""}`);
  }
  const forms = `${option.short ? `-${option.short}, ` : ""}--${name}`;
  if (option.type === "string" && typeof value !== "string")
    throw misuse("INVALID_OPTION_VALUE", `Option '${forms} <value>' argument missing`);
  if (option.type === "boolean" && value !== undefined) throw misuse("INVALID_OPTION_VALUE", `Option '${forms}' does not take an argument`);
  if (!inlineValue && value !== undefined && /^-./.test(value)) {
    const example = rawName.startsWith("--") ? `'${rawName}=-XYZ'` : `'--${name}=-XYZ' or '${rawName}-XYZ'`;
    throw misuse(
      "INVALID_OPTION_VALUE",
      `Option '${rawName}' argument is ambiguous.\nDid you forget to specify the option argument for '${rawName}'?\n` +
        `To specify an option argument starting with a dash use ${example}.`,
    );
  }
}

/** @param {object} [config] */
function parseArgs(config = {}) {
  const given = ownPart(config);
  const args = given.args ?? /** @type {any} */ (require("../process")).argv.slice(2);
  const strict = given.strict ?? true;
  const flags = {
    strict,
    allowPositionals: given.allowPositionals ?? !strict,
    tokens: given.tokens ?? false,
    allowNegative: given.allowNegative ?? false,
  };
  errors.validateArray(args, "args");
  for (const [name, flag] of Object.entries(flags)) errors.validateBoolean(flag, name);
  errors.validateObject(given.options ?? {}, "options");
  const options = new Map(Object.entries(given.options ?? {}).map(([name, option]) => [name, readOption(name, option)]));

  const tokens = tokenize(args, options);
  const values = Object.create(null);
  const positionals = [];
  for (const token of tokens) {
    if (token.kind === "positional") {
      if (!flags.allowPositionals) {
        throw misuse("UNEXPECTED_POSITIONAL", `Unexpected argument '${token.value}'. This command does not take positional arguments`);
      }
      positionals.push(token.value);
    }
    if (token.kind !== "option") continue;
    const isNegative = flags.allowNegative && token.name.startsWith("no-");
    const name = isNegative && !options.has(token.name) ? token.name.slice(3) : token.name;
    const option = options.get(name);
    if (strict) checkUse(token, name, name !== token.name && option?.type !== "boolean" ? undefined : option, flags.allowPositionals);
    if (isNegative && token.value === undefined) token.name = token.name.slice(3);
    if (token.name === "__proto__") continue;
    if (options.get(token.name)?.multiple) (values[token.name] ??= []).push(token.value ?? !isNegative);
    else values[token.name] = token.value ?? !isNegative;
  }
  for (const [name, option] of options) if (option.default !== undefined && name !== "__proto__") values[name] ??= option.default;
  return flags.tokens ? { values, positionals, tokens } : { values, positionals };
}

exports.parseArgs = parseArgs;

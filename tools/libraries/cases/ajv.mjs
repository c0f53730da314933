import Ajv from "ajv";

const validate = new Ajv({ allErrors: true, useDefaults: true, coerceTypes: true }).compile({
  $defs: { tag: { type: "string", pattern: "^\\p{Ll}+$" } },
  type: "object",
  properties: { id: { type: "integer", minimum: 1 }, tags: { type: "array", items: { $ref: "#/$defs/tag" }, uniqueItems: true, default: [] } },
  required: ["id"],
  additionalProperties: false,
});
for (const value of [{ id: "7" }, { id: 0, tags: ["é", "É", "é"], more: 1 }]) console.log(validate(value), value, JSON.stringify(validate.errors));

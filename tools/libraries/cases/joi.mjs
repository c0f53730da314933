import Joi from "joi";

const schema = Joi.object({
  email: Joi.string().email().required(),
  site: Joi.string().uri(),
  age: Joi.number().integer().min(18),
  since: Joi.date().iso(),
  role: Joi.valid("admin", "user").default("user"),
});
console.log(schema.validate({ email: "zoë@example.com", age: "30", since: "2020-02-29" }));
console.log(schema.validate({ email: "x@", site: "no", age: 3.5, extra: 1 }, { abortEarly: false }).error.details.map(detail => detail.message));

import { array, number, object, string } from "yup";

const order = object({ name: string().trim().required(), lines: array(object({ count: number().positive().integer() })).min(1) });
console.log(await order.validate({ name: " Ann ", lines: [{ count: "2" }] }));
await order.validate({ lines: [{ count: -1.5 }] }, { abortEarly: false }).catch(error => console.log(error.name, error.errors));

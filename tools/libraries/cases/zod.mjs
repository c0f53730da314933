import { z } from "zod";

const Category = z.object({ name: z.string().min(2), get children() { return z.array(Category).default([]); } });
const User = z.strictObject({
  id: z.uuid(),
  email: z.email(),
  mood: z.emoji().optional(),
  age: z.coerce.number().int().gte(18),
  joined: z.iso.datetime({ offset: true }),
  role: z.discriminatedUnion("kind", [z.object({ kind: z.literal("admin"), level: z.enum(["low", "high"]) }), z.object({ kind: z.literal("guest") })]),
  category: Category,
});
const good = {
  id: "123e4567-e89b-42d3-a456-426614174000", email: "a@example.com", mood: "🎉", age: "42", joined: "2024-02-29T12:00:00+01:00",
  role: { kind: "admin", level: "low" }, category: { name: "top", children: [{ name: "sub" }] },
};
console.dir(User.parse(good), { depth: null });

const { error } = User.safeParse({ ...good, id: 1, email: "no", mood: "x", age: 1.5, joined: "2023-02-29T00:00:00Z", role: {}, category: { name: "", children: [{}] }, extra: 1 });
console.log(error instanceof z.ZodError, error.message);
console.log(z.prettifyError(error));
console.log(JSON.stringify(z.toJSONSchema(User), null, 1));
console.log(await z.string().refine(async s => s.length > 1).transform(BigInt).pipe(z.bigint().positive()).parseAsync("12"));

z.config(z.locales.fr());
console.log(z.array(z.number()).max(1).safeParse([1, "2"]).error.issues);

import { buildSchema, graphql, printSchema } from "graphql";

const schema = buildSchema("type Book { title: String!, year: Int } type Query { books(after: Int = 0): [Book!]! }");
const rootValue = { books: async ({ after }) => [{ title: "Emma", year: 1815 }, { title: "Ulysses", year: 1922 }].filter(b => b.year > after) };
for (const source of ["{ books(after: 1900) { name: title } }", "{ books { titel } }", "{ __schema { types { name kind } } }"]) {
  console.log(JSON.stringify(await graphql({ schema, source, rootValue })));
}
console.log(printSchema(schema));

// A program in TypeScript and JSX, which Node cannot run. What it must print is in typescript-source.out.
import { renderToStaticMarkup } from "react-dom/server";
import { z } from "zod";

enum Size {
  Small = "s",
  Large = "l",
}
const Item = z.object({ name: z.string(), size: z.enum(Size) });
const Row = ({ name, size }: z.infer<typeof Item>) => <li className={size}>{name}</li>;

console.log(renderToStaticMarkup(<Row {...Item.parse({ name: "<tea>", size: "l" })} />));

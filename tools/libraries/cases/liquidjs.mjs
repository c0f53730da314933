import { Liquid } from "liquidjs";

const template = `{% assign cheap = products | where: "sale" | sort: "price" %}{% for p in cheap %}{{ p.name | upcase }} {{ p.price | times: 1.2 | round: 2 }}
{% endfor %}{{ when | date: "%a %d %B %Y %H:%M" }}`;
const products = [{ name: "b", price: 9.99, sale: true }, { name: "a", price: 1.5, sale: true }, { name: "c", price: 3 }];
console.log(await new Liquid().parseAndRender(template, { products, when: new Date("2024-07-04T16:30:00Z") }));

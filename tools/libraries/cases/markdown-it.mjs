import MarkdownIt from "markdown-it";

const markdown = new MarkdownIt({ linkify: true, typographer: true });
console.log(markdown.render('# Title\n\n"Quoted" -- see example.com, *a* **b** ~~c~~ &copy;\n\n| a | b |\n|--|--:|\n| 1 | 2 |\n\n```js\nx < 1\n```\n1. one\n   - two'));

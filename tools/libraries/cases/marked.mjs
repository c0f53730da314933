import { Marked, marked } from "marked";

const text = `# Título *with* \`code\`

Setext
------

1. **bold _nested_** and ~~gone~~, «*punctuation*» 🎉
   - [x] done
   - [ ] a [link](<https://example.com/a b> "title") and ![image][ref]
2. www.example.com, <span>html</span> &amp; a\\*b  
   broken line

> quoted
> > \`\`\`js
> > const a = 1 < 2;
> > \`\`\`

| left | centre | right |
|:--|:-:|--:|
| a \\| b | *c* | 3 |

    indented

[ref]: /ü.png 'Ref'
`;
console.log(marked.parse(text));
console.log(JSON.stringify(marked.lexer(text), null, 1));

const shouting = new Marked({ async: true, async walkTokens(token) { if (token.type === "text") token.text = await token.text.toUpperCase(); } });
console.log(await shouting.parse(text));

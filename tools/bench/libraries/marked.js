// load: marked/marked.min.js
const section = (i) => `## Section ${i}\n\nSome *emphasis*, **strength**, \`code\` and a [link](https://example.com/${i} "title").\n\n` +
  `- one\n- two\n  1. nested ${i}\n\n> A quotation\n> on two lines\n\n| a | b |\n|---|---|\n| ${i} | x |\n\n\`\`\`js\nlet x = ${i} < 2;\n\`\`\`\n`;
const page = Array.from({ length: 20 }, (_, i) => section(i)).join("\n");
let total = 0;
for (let round = 0; round < 25; round++) total += marked.parse(page).length;
print(total);

// expect fail raw: malformed frontmatter: yaml: line
/*---
flags: [async
---*/

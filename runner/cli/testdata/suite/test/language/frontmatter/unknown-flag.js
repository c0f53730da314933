// expect fail raw: malformed frontmatter: unknown flag "onlystrict"
/*---
flags: [onlystrict]
---*/

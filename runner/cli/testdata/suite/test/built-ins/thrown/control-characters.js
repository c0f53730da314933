// expect fail sloppy,strict: Error: \x1b[2J\n<b>
/*---
description: control characters
---*/
throw new Error("\x1b[2J\n<b>");

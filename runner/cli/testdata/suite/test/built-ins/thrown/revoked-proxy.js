// expect fail sloppy,strict: cannot be inspected
/*---
description: revoked proxy
---*/
var revocable = Proxy.revocable({}, {});
revocable.revoke();
throw revocable.proxy;

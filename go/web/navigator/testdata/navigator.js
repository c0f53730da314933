// navigator says nothing of the machine.
assert(navigator instanceof Navigator);
assert.deepEqual([navigator.platform, navigator.hardwareConcurrency, navigator.language], ["", 1, "en-US"]);
assert.throws(() => new Navigator(), TypeError);

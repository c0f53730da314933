throw new Error("a fixture is not a test");

throw new TypeError("from an include");

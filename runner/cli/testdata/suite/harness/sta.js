function Test262Error(message) { this.message = message; }
var order = (order || []).concat("sta");

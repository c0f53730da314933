// Enough literal cases for a table.
function choose(value) {
  let path = "";
  switch (value) {
    case -2: path += "-2 ";
    case 0: return path + "0";
    default: path += "default ";
    case 5: return path + "5";
    case "5": return "text";
    case "": return "empty";
    case "é😀": return "wide";
    case 0: return "repeated";
    case "five more letters, and then some": return "long";
  }
}
same(choose(-2), "-2 0");
same(choose(0), "0");
same(choose(-0), "0");
same(choose(5), "5");
same(choose(2.5 * 2), "5");
same(choose("5"), "text");
same(choose(""), "empty");
same(choose("é" + "😀"), "wide");
same(choose("é5".slice(1)), "text");
same(choose(["five more letters", ", and ", "then some"].reduce((text, part) => text + part)), "long");
for (const other of [-3, 1, 6, 0.5, NaN, 2 ** 53, -Infinity, 5n, "0", "é", null, undefined, false, Symbol(), new Number(0), new String("5")]) {
  same(choose(other), "default 5");
}

same(eval("switch (3) { case 1: case 2: case 3: 'kept'; case 4: case 5: }"), "kept");
same(eval("switch (9) { case 1: case 2: case 3: 'kept'; case 4: case 5: }"), undefined);
same(eval("switch (1e15) { case 1: case 2: case 3: case 4: break; case 1e15: 'far'; }"), "far");
done();

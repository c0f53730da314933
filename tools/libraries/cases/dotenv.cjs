// Flags: --allow-read=. --allow-write=.
const fs = require("node:fs");
const dotenv = require("dotenv");

fs.writeFileSync(".env", '# settings\nexport SHOP_NAME="Café\\nCorner"\nSHOP_PORT = 80 # http\n');
console.log(dotenv.config({ quiet: true }).parsed, process.env.SHOP_PORT, dotenv.config({ path: "none", quiet: true }).error.code);

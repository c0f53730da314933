import bcrypt from "bcryptjs";

console.log(bcrypt.hashSync("pässword", "$2b$04$abcdefghijklmnopqrstuu"));
const hash = await bcrypt.hash("secret", 4);
console.log(await bcrypt.compare("secret", hash), await bcrypt.compare("Secret", hash), bcrypt.getRounds(hash));

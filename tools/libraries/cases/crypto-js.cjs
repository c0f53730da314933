const CryptoJS = require("crypto-js");

const key = CryptoJS.PBKDF2("password", "salt", { keySize: 8, iterations: 50 });
console.log(`${key}`, `${CryptoJS.AES.encrypt("attack at dawn", key, { iv: CryptoJS.MD5("iv") })}`, `${CryptoJS.HmacSHA512("text", "key")}`);
console.log(CryptoJS.AES.decrypt(`${CryptoJS.AES.encrypt("naïve", "phrase")}`, "phrase").toString(CryptoJS.enc.Utf8));

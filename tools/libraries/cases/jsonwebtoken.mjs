import { generateKeyPairSync } from "node:crypto";
import jwt from "jsonwebtoken";

const claims = { sub: "ann", iat: 1700000000 };
const token = jwt.sign(claims, "a secret", { expiresIn: "1h" });
console.log(token, jwt.verify(token, "a secret", { clockTimestamp: 1700000100 }));
jwt.verify(token, "a secret", error => console.log(error.name, error.expiredAt));
for (const [algorithm, type, options] of [["ES256", "ec", { namedCurve: "P-256" }], ["PS256", "rsa", { modulusLength: 2048 }]]) {
  const { privateKey, publicKey } = generateKeyPairSync(type, options);
  const signed = jwt.sign(claims, privateKey.export({ type: "pkcs8", format: "pem" }), { algorithm });
  console.log(jwt.verify(signed, publicKey.export({ type: "spki", format: "pem" }), { complete: true }).header);
}

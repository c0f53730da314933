import * as jose from "jose";

const secret = new TextEncoder().encode("0123456789abcdef0123456789abcdef");
console.log(await new jose.SignJWT({ sub: "ann" }).setProtectedHeader({ alg: "HS256" }).setIssuedAt(1700000000).sign(secret));
for (const alg of ["ES256", "EdDSA", "RS256"]) {
  const { privateKey, publicKey } = await jose.generateKeyPair(alg);
  const token = await new jose.SignJWT({ alg }).setProtectedHeader({ alg }).sign(privateKey);
  console.log((await jose.jwtVerify(token, jose.createLocalJWKSet({ keys: [await jose.exportJWK(publicKey)] }))).payload);
}
const { privateKey, publicKey } = await jose.generateKeyPair("ECDH-ES+A256KW");
const sealed = await new jose.EncryptJWT({ card: 42 }).setProtectedHeader({ alg: "ECDH-ES+A256KW", enc: "A256GCM" }).encrypt(publicKey);
console.log((await jose.jwtDecrypt(sealed, privateKey)).payload);

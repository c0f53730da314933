// The global `identities` comes from tls_test.go.
const http = require("http");
const https = require("https");
const net = require("net");
const tls = require("tls");
const { once } = require("events");
const { text } = require("stream/consumers");

const ca = identities.authority.cert;

/** The server says what `greet` gives. The result has that, and the client as it was when it was secure. */
async function meet(serverOptions, clientOptions, greet = () => "hello", look = () => {}) {
  const server = tls.createServer({ ...identities.localhost, ...serverOptions }, (socket) => socket.on("error", () => {}).end(greet(socket)));
  const client = tls.connect({ port: server.listen(0).address().port, ca, ...clientOptions }, () => look(client));
  try {
    return await text(client);
  } finally {
    server.close();
  }
}

await meet({ ALPNProtocols: ["b", "a"] }, { ALPNProtocols: ["a", "b"] }, undefined, assert.called((client) => {
  const certificate = client.getPeerCertificate(true);
  assert.deepEqual([client.authorized, client.alpnProtocol, client.getProtocol()], [true, "b", "TLSv1.3"]);
  assert.deepEqual([certificate.subjectaltname, certificate.issuerCertificate.subject.CN], ["DNS:localhost", "authority"]);
}));

// A server that cannot be trusted gets none of the client's data.
await assert.rejects(meet({}, { ca: undefined }), { code: "UNABLE_TO_VERIFY_LEAF_SIGNATURE" });
await assert.rejects(meet({}, { servername: "other.test" }), { code: "ERR_TLS_CERT_ALTNAME_INVALID" });
await assert.rejects(meet(identities.expired, {}), { code: "CERT_HAS_EXPIRED" });
await assert.rejects(meet({}, { crl: identities.crl }), { code: "CERT_REVOKED" });
await assert.rejects(meet({ minVersion: "TLSv1.3" }, { maxVersion: "TLSv1.2" }), { code: "ERR_SSL_TLSV1_ALERT_PROTOCOL_VERSION" });
assert.equal(await meet(identities.expired, { rejectUnauthorized: false }), "hello");
{
  const server = tls.createServer(identities["other.test"], (socket) => socket.on("data", () => assert.ok(false, "data was sent")));
  const client = tls.connect({ port: server.listen(0).address().port, ca });
  client.write("secret");
  assert.equal((await once(client, "error"))[0].code, "ERR_TLS_CERT_ALTNAME_INVALID");
  server.close();
}

const SNICallback = (name, callback) => setImmediate(callback, null, tls.createSecureContext(identities[name]));
assert.equal(await meet({ SNICallback }, { servername: "other.test" }, (socket) => socket.servername), "other.test");
assert.equal(await meet({}, { ciphers: "ECDHE-ECDSA-AES256-GCM-SHA384", maxVersion: "TLSv1.2" }, (socket) => socket.getCipher().name), "ECDHE-ECDSA-AES256-GCM-SHA384");

const pfx = Buffer.from(identities["other.test.pfx"], "hex");
const whoIsThere = (socket) => socket.getPeerCertificate().subject.CN;
assert.equal(await meet({ requestCert: true, ca }, { pfx, passphrase: "secret" }, whoIsThere), "other.test");
await assert.rejects(meet({ requestCert: true, ca }, {}), { code: "ERR_SSL_TLSV13_ALERT_CERTIFICATE_REQUIRED" });
assert.equal(await meet({ requestCert: true, ca }, identities.expired).catch(() => ""), "");
assert.throws(() => tls.createSecureContext({ pfx, passphrase: "wrong" }), /mac verify failure/);
assert.throws(() => tls.createSecureContext({ cert: ca, key: identities.localhost.key }), { code: "ERR_OSSL_X509_KEY_VALUES_MISMATCH" });

{
  // An agent resumes its session, directly and through a proxy's tunnel.
  const server = https.createServer(identities.localhost, (request, response) => {
    response.setHeader("Resumed", String(request.socket.isSessionReused()));
    request.pipe(response);
  });
  const { port } = server.listen(0).address();
  const proxy = http.createServer().listen(0);
  proxy.on("connect", assert.called((request, socket) => {
    assert.equal(request.url, `localhost:${port}`);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.on("error", () => {}).pipe(net.connect(port).on("error", () => {})).pipe(socket);
  }));
  for (const proxyEnv of [undefined, { HTTPS_PROXY: `http://127.0.0.1:${proxy.address().port}` }]) {
    const agent = new https.Agent({ ca, proxyEnv });
    for (const resumed of ["false", "true"]) {
      const body = "x".repeat(300_000);
      const [response] = await once(https.request({ port, agent, method: "POST" }).end(body), "response");
      assert.equal(response.headers.resumed, resumed);
      assert.ok((await text(response)) === body);
    }
  }
  server.close();
  proxy.close();
}

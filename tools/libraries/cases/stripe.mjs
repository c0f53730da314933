// Flags: --allow-net=127.0.0.1
import Stripe from "stripe";
import { withServer } from "./support/echo.mjs";

await withServer(async origin => {
  const stripe = new Stripe("test", { host: "127.0.0.1", port: new URL(origin).port, protocol: "http", telemetry: false });
  console.log({ ...(await stripe.customers.create({ name: "Zoë", metadata: { plan: "pro" } })) });
  const payload = JSON.stringify({ id: "1", object: "event" });
  const header = stripe.webhooks.generateTestHeaderString({ payload, secret: "secret", timestamp: 1700000000 });
  console.log(header, stripe.webhooks.constructEvent(payload, header, "secret", 1e10));
});

import nodemailer from "nodemailer";

const { envelope, message } = await nodemailer.createTransport({ streamTransport: true, buffer: true }).sendMail({
  from: "Zoë <zoe@example.com>",
  to: "ann@bücher.example",
  subject: "Reçu ☀",
  text: "Voilà. ".repeat(20),
  attachments: [{ filename: "données.csv", content: Buffer.from("a,b\n1,2") }],
  date: new Date(0),
  messageId: "<1@example.com>",
  baseBoundary: "boundary",
});
console.log(envelope, String(message));

import { createHash } from "node:crypto";
import { PDFDocument, StandardFonts, rgb } from "pdf-lib";

const document = await PDFDocument.create({ updateMetadata: false });
const font = await document.embedFont(StandardFonts.Helvetica);
document.setTitle("Reçu");
document.addPage([300, 200]).drawText("Total: 12 €", { x: 20, y: 100, size: 18, font, color: rgb(0, 0.2, 0.6) });
const bytes = await document.save();
const copy = await PDFDocument.load(bytes);
console.log(createHash("sha1").update(bytes).digest("hex"), copy.getTitle(), copy.getPage(0).getSize(), font.widthOfTextAtSize("Total", 18));

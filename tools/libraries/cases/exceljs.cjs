const ExcelJS = require("exceljs");

async function main() {
  const book = new ExcelJS.Workbook();
  const sheet = book.addWorksheet("Sales");
  sheet.columns = [{ header: "Item", width: 20 }, { header: "Price", style: { numFmt: "0.00" } }, { header: "Day" }];
  for (let i = 1; i <= 50; i++) sheet.addRow([`Café ${i}`, i * 1.25, new Date(Date.UTC(2024, 0, i))]);
  sheet.addRow(["Total", { formula: "SUM(B2:B51)", result: 1593.75 }]).font = { bold: true };

  const copy = (await new ExcelJS.Workbook().xlsx.load(await book.xlsx.writeBuffer())).getWorksheet("Sales");
  console.log(copy.rowCount, copy.getRow(33).values, copy.getCell("B52").value, copy.getCell("A52").font, copy.getCell("B2").numFmt);
  console.log(String(await book.csv.writeBuffer({ dateUTC: true })).slice(0, 120));
}
main();

import { XMLBuilder, XMLParser, XMLValidator } from "fast-xml-parser";

const options = { ignoreAttributes: false, format: true };
const feed = new XMLParser(options).parse(`<?xml version="1.0"?><feed lang="en"><item id="1">Fish &amp; chips</item>
  <item id="2"><![CDATA[<raw>]]></item><count>2</count></feed>`);
console.log(JSON.stringify(feed), new XMLBuilder(options).build(feed), XMLValidator.validate("<a><b></a>"));

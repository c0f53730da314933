import * as cheerio from "cheerio";

const $ = cheerio.load('<ul id=list><li class="a">One &eacute;<li>Two<li><a href="/3">Three</a></ul><table><td>cell</table>');
$("li:nth-child(2)").addClass("chosen").after("<li>New</li>");
console.log($("li").map((_, item) => $(item).text()).get(), $("li > a[href^='/']").attr("href"), $.html());

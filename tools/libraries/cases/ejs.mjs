import ejs from "ejs";

const template = "<% for (const user of users) { -%>\n<p><%= user.name %> <%- user.badge %></p>\n<% } -%>";
console.log(ejs.render(template, { users: [{ name: "<Ann>", badge: "<b>1</b>" }, { name: "Bo", badge: "" }] }));
console.log(await ejs.render("<%= await load() %>", { load: async () => "later" }, { async: true }));
try {
  ejs.render("one\n<%= missing %>");
} catch (error) {
  console.log(error.message);
}

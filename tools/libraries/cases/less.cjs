const less = require("less");

const source = `@brand: #336699; .rounded(@r: 4px) { border-radius: @r; }
.card { .rounded(); color: lighten(@brand, 20%); width: (100% / 3); &:hover { .rounded(2px * 3); } @media print { display: none; } }`;
less.render(source).then(({ css }) => console.log(css));
less.render(".a { color: @none }").catch(error => console.log(error.message, error.line, error.column));

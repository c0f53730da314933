const { createLogger, format, transports } = require("winston");

const log = createLogger({
  format: format.combine(format.splat(), format.errors(), format.json()),
  defaultMeta: { service: "shop" },
  transports: [new transports.Console(), new transports.Stream({ stream: process.stdout, level: "error", format: format.simple() })],
});
log.info("sold %d items", 3);
log.child({ request: 7 }).error(Object.assign(new Error("out of stock"), { stack: "stack" }));
log.debug("too quiet to show");

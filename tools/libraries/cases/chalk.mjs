import chalk, { Chalk } from "chalk";

const colour = new Chalk({ level: 3 });
console.log(chalk.level, chalk.red("not on a terminal"), JSON.stringify(colour.bold.hex("#ff8800")(`a ${colour.underline.bgBlue("b\nc")} d`)));

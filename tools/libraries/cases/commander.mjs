import { Command, Option } from "commander";

const program = new Command("deploy").version("1.0.0").exitOverride().configureOutput({ writeErr: text => console.log(text) });
program
  .command("push <target> [files...]")
  .description("send files")
  .option("-n, --retries <count>", "attempts", Number, 1)
  .addOption(new Option("--mode <mode>").choices(["fast", "safe"]))
  .action((target, files, options) => console.log(target, files, options));
await program.parseAsync(["push", "prod", "a", "b", "-n3", "--mode=safe"], { from: "user" });
await program.parseAsync(["psuh"], { from: "user" }).catch(error => console.log(error.code));
program.outputHelp();

# Test262 needs no command: the runner has the engine built in.
name: Plover
web_command: ["{shell}", "--allow-net={host}", "{file}"]
node_command:
  ["{shell}", run, "--allow-read={suite},{scratch}", "--allow-write={scratch}", --allow-env, "--allow-net=localhost,127.0.0.1,[::1]", "{file}"]

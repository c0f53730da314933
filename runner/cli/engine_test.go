package cli

import (
	"os/exec"
	"testing"
)

// TestEnginesAgreeOnVerdicts holds each adapter whose engine is installed to the verdicts that Plover is held to.
func TestEnginesAgreeOnVerdicts(t *testing.T) {
	for engine, program := range map[string]string{"node": "node", "deno": "deno", "bun": "bun", "quickjs": "qjs", "shell.yaml": "qjs"} {
		t.Run(engine, func(t *testing.T) {
			if _, err := exec.LookPath(program); err != nil {
				t.Skip(err)
			}
			if engine == "node" && exec.Command("node", "-e", "require('vm').constants.DONT_CONTEXTIFY.description").Run() != nil {
				t.Skip("this Node is too old")
			}
			p := newProject(t)
			p.write("shell.yaml", "command: [qjs, --script, '{file}']\nmodule_command: [qjs, --module, '{file}']")
			if engine == "shell.yaml" {
				// The plain shell does not name the constructor of what is not an Error.
				p.removeTest("language/negative/own-constructor.js")
				p.removeTest("language/negative/only-named-so.js")
			}
			p.writeTest("language/modules/dynamic.js", "flags: [async]", `import("./value_FIXTURE.js").then((m) => $DONE(m.default !== 7), $DONE);`)
			if engine != "shell.yaml" {
				p.writeTest("language/modules/own-error.js", "flags: [module]\nnegative: {phase: runtime, type: OwnError}", "class OwnError {} throw new OwnError();")
				p.writeTest("language/directive.js", "flags: [noStrict]\nnegative: {phase: parse, type: SyntaxError}", "'use strict'; with ({}) {}")
				p.writeTest("language/restricted.js", "negative: {phase: runtime, type: SyntaxError}", "let undefined;")
			}
			p.run(0, "--baseline", "base.json", "--update-baseline", "language")
			p.run(0, "--engine", engine, "--baseline", "base.json", "language").has("skip 0").lacks("hint")
		})
	}
}

func TestEngineFromAConfigFile(t *testing.T) {
	p := newProject(t)
	// This shell passes the marker on, and then throws whatever follows "throw new" in the file.
	p.write("tools/shell.sh", `grep -o 'Test262:Started' "$1"; echo ready
thrown=$(sed -n 's/.*throw new \(RangeError\).*/\1/p' "$1")
[ -z "$thrown" ] || { echo "oops $thrown [in $1]" >&2; exit 3; }`)
	p.write("tools/toy.yaml", `
name: Toy
version: [echo, toy 0.4.1]
command: [sh, "{dir}/shell.sh", "{file}"]
error_pattern: 'oops (\w+) \[(.*)\]'
absent:
  features: {BigInt: too big}
  host: {evalScript: no scripts}`)
	p.run(1, "--engine", "tools/toy.yaml", "--verbose", "--json", "toy.json", "built-ins/Map", "built-ins/host/bindings.js", "language/negative/wrong-type.js", "language/modules").has(
		"pass 1  fail 1  skip 5", "3 skipped: flag module: the adapter has no module_command", "but got RangeError: in wrong-type.js", "feature BigInt: too big", "$262.evalScript: no scripts")
	p.file("toy.json").has(`"engine":"Toy 0.4.1"`)
	p.run(0, "--engine", "tools/toy.yaml", "--no-skip", "built-ins/Map").has("pass 2")

	for config, want := range map[string]string{
		``:                                   "needs a command or a worker",
		`comand: [sh, "{file}"]`:             `line 1: there is no field "comand"; the fields are name, version,`,
		"name: x\ncommand: sh":               `line 2: command must be a list`,
		`command: [sh]`:                      "has no {file}",
		`command: [no-such-shell, "{file}"]`: "needs the program no-such-shell",
		`command: ["true", "{file}"]`:        "does not work as configured",
		"worker: [cat]\nerror_pattern: x":    "two groups",
		"worker: [cat]\nabsent: {host: {agents: none}}": `no member "agents"`,
	} {
		p.write("bad.yaml", config)
		p.run(2, "--engine", "bad.yaml").has(want)
	}
}

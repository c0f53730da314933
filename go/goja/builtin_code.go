package goja

// CompileBuiltin compiles a script, in strict mode, that implements built-ins.
func CompileBuiltin(name, source string) (*Program, error) {
	return Compile(name, source, true)
}

package host

import "github.com/dop251/goja"

func defineGlobal(_ *Host, r *goja.Runtime, object *goja.Object) {
	define(object, "global", r.GlobalObject())
}

func defineEvalScript(_ *Host, r *goja.Runtime, object *goja.Object) {
	defineFunction(r, object, "evalScript", func(call goja.FunctionCall) goja.Value {
		value, err := r.RunScript("evalScript", call.Argument(0).String())
		if err != nil {
			panic(err)
		}
		return value
	})
}

// INTERPRETING.md asks for null from a call without arguments or with the empty string.
func defineIsHTMLDDA(_ *Host, r *goja.Runtime, object *goja.Object) {
	define(object, "IsHTMLDDA", r.NewHTMLDDA(func(goja.FunctionCall) goja.Value { return goja.Null() }))
}

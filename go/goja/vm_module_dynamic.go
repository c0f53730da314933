package goja

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
)

// importDynamically implements https://tc39.es/ecma262/#sec-evaluate-import-call, given the values of the arguments.
func (r *Runtime) importDynamically(referrer *Program, specifier, options Value, phase ast.ImportPhase) Value {
	return r.importFrom(referrer.origin(), specifier, options, phase)
}

func (r *Runtime) importFrom(referrer *file.File, specifier, options Value, phase ast.ImportPhase) (promise *Object) {
	failure := r.vm.try(func() {
		request := &moduleRequest{specifier: specifier.toString().String(), phase: phase}
		request.attributes = r.importAttributes(nilSafe(options))
		proceed := func() *Object { return r.startImport(referrer, request) }
		if importer := r.modules.importer; importer != nil {
			promise = importer.ImportDynamically(request.from(referrer), proceed)
		} else if problem := request.unknownAttribute(); problem != "" {
			panic(r.NewTypeError("%s", problem))
		} else {
			promise = proceed()
		}
	})
	if failure != nil {
		result := r.newPromiseCapability(r.getPromise())
		result.reject(failure.val)
		return result.promise
	}
	return promise
}

// importModuleAsync returns a promise of a module's namespace, as import(specifier) in the named code would.
func (r *Runtime) importModuleAsync(referrer, specifier string) *Object {
	return r.startImport(file.NewFile(referrer, "", 1), &moduleRequest{specifier: specifier})
}

func (r *Runtime) importAttributes(options Value) (attributes []ast.ImportAttribute) {
	if IsUndefined(options) {
		return nil
	}
	object, ok := options.(*Object)
	if !ok {
		panic(r.NewTypeError("The second argument of import() must be an object"))
	}
	with := nilSafe(object.self.getStr("with", nil))
	if IsUndefined(with) {
		return nil
	}
	if object, ok = with.(*Object); !ok {
		panic(r.NewTypeError("The 'with' option of import() must be an object"))
	}
	allStrings := true // every getter runs before any value is refused
	for item, next := iterateEnumerableStringProperties(object)(); next != nil; item, next = next() {
		if value, ok := item.value.(String); ok {
			attributes = append(attributes, ast.ImportAttribute{Key: item.name.string(), Value: value.string()})
		} else {
			allStrings = false
		}
	}
	if !allStrings {
		panic(r.NewTypeError("The value of an import attribute must be a string"))
	}
	return attributes
}

// startImport loads the module and then follows https://tc39.es/ecma262/#sec-ContinueDynamicImport.
func (r *Runtime) startImport(referrer *file.File, request *moduleRequest) *Object {
	result := r.newPromiseCapability(r.getPromise())
	rejectOnThrow := func(step func()) {
		if failure := r.vm.try(step); failure != nil {
			result.reject(failure.val)
		}
	}
	rejectOnThrow(func() {
		module := r.loadModule(referrer, request)
		if request.phase == ast.ImportSource {
			result.resolve(module.moduleSource())
			return
		}
		module.loadImports()
		// In a job, so that the importing module has finished its own synchronous evaluation.
		r.whenSettled(r.promiseResolve(r.getPromise(), _undefined), func() {
			rejectOnThrow(func() { module.linkAndEvaluate(request.phase == ast.ImportDefer, result) })
		}, result.reject)
	})
	return result.promise
}

func (m *moduleRecord) linkAndEvaluate(deferred bool, result *promiseCapability) {
	r := m.runtime
	m.link()
	resolve := func() { result.resolve(m.namespaceObject(deferred)) }
	if !deferred {
		r.whenSettled(m.evaluate(), resolve, result.reject)
	} else if eager := m.asyncDependencies(); len(eager) > 0 {
		r.whenSettled(r.evaluateAll(eager), resolve, result.reject)
	} else {
		resolve()
	}
}

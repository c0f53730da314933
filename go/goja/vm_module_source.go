package goja

// The objects of https://tc39.es/proposal-source-phase-imports/.

type (
	abstractModuleSourceKey          struct{}
	abstractModuleSourcePrototypeKey struct{}
)

// moduleSourceObject has the slot [[ModuleSourceClassName]].
type moduleSourceObject struct {
	baseObject
	sourceClass String
}

// NewSourceModule returns a module that `import source` can import, which a JavaScript module is not.
// It has no exports. In each runtime, its source is an AbstractModuleSource that has className
// for its Symbol.toStringTag and is passed once to setUp, unless that is nil.
func NewSourceModule(name, className string, setUp func(r *Runtime, source *Object)) *Module {
	return &Module{name: name, source: func(r *Runtime) *Object {
		source := &moduleSourceObject{sourceClass: newStringValue(className)}
		classPrototype := r.CreateObject(r.abstractModuleSourcePrototype())
		object := r.initOrdinary(source, &source.baseObject, classPrototype)
		if setUp != nil {
			setUp(r, object)
		}
		return object
	}}
}

// moduleSource returns [[ModuleSource]], and throws if it is empty.
func (m *moduleRecord) moduleSource() *Object {
	if m.source == nil {
		panic(m.runtime.newSyntaxError("Module '" + m.name + "' has no source to import"))
	}
	if m.sourceObject == nil {
		m.sourceObject = m.source(m.runtime)
	}
	return m.sourceObject
}

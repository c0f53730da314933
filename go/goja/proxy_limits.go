package goja

// enter counts one more proxy operation under way, since proxies can be chained without end or
// reach themselves through a prototype. Defer the result's ascend.
func (p *proxyObject) enter() *vm {
	vm := p.val.runtime.vm
	vm.checkInterrupt()
	vm.descend()
	return vm
}

// isArray implements https://tc39.es/ecma262/#sec-isarray without recursion.
//
//goja:replace
func isArray(o *Object) bool {
	for {
		proxy, ok := o.self.(*proxyObject)
		if !ok {
			return o.self.className() == classArray
		}
		if o = proxy.target; o == nil {
			panic(typeError("Cannot perform 'IsArray' on a proxy that has been revoked"))
		}
	}
}

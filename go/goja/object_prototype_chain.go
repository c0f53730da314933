package goja

import "github.com/dop251/goja/unistring"

// prototypeLink is an object that another passes a lookup on to. Each kind of object does that by
// recursion, and a script chooses how long the chain is, so every step counts towards the depth limit.
type prototypeLink Object

func (o *Object) asPrototype() *prototypeLink { return (*prototypeLink)(o) }

// A shared dynamic object has no runtime, but only the host can give it a prototype.
func (p *prototypeLink) enter() {
	if p.runtime != nil {
		p.runtime.vm.descend()
	}
}

func (p *prototypeLink) leave() {
	if p.runtime != nil {
		p.runtime.vm.ascend()
	}
}

func (p *prototypeLink) get(key, receiver Value) Value {
	p.enter()
	v := (*Object)(p).get(key, receiver)
	p.leave()
	return v
}

func (p *prototypeLink) getStr(key unistring.String, receiver Value) Value {
	p.enter()
	v := p.self.getStr(key, receiver)
	p.leave()
	return v
}

func (p *prototypeLink) hasPropertyStr(key unistring.String) bool {
	p.enter()
	has := p.self.hasPropertyStr(key)
	p.leave()
	return has
}

func (p *prototypeLink) setForeignStr(key unistring.String, v, receiver Value, throw bool) (bool, bool) {
	p.enter()
	succeeded, handled := p.self.setForeignStr(key, v, receiver, throw)
	p.leave()
	return succeeded, handled
}

func (p *prototypeLink) getIdx(key valueInt, receiver Value) Value {
	p.enter()
	v := p.self.getIdx(key, receiver)
	p.leave()
	return v
}

func (p *prototypeLink) hasPropertyIdx(key valueInt) bool {
	p.enter()
	has := p.self.hasPropertyIdx(key)
	p.leave()
	return has
}

func (p *prototypeLink) setForeignIdx(key valueInt, v, receiver Value, throw bool) (bool, bool) {
	p.enter()
	succeeded, handled := p.self.setForeignIdx(key, v, receiver, throw)
	p.leave()
	return succeeded, handled
}

func (p *prototypeLink) getSym(key *Symbol, receiver Value) Value {
	p.enter()
	v := p.self.getSym(key, receiver)
	p.leave()
	return v
}

func (p *prototypeLink) hasPropertySym(key *Symbol) bool {
	p.enter()
	has := p.self.hasPropertySym(key)
	p.leave()
	return has
}

func (p *prototypeLink) setForeignSym(key *Symbol, v, receiver Value, throw bool) (bool, bool) {
	p.enter()
	succeeded, handled := p.self.setForeignSym(key, v, receiver, throw)
	p.leave()
	return succeeded, handled
}

func (p *prototypeLink) hasAndGetStr(key unistring.String, receiver Value) (Value, bool) {
	p.enter()
	v, has := p.self.hasAndGetStr(key, receiver)
	p.leave()
	return v, has
}

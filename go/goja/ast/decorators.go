package ast

// DecoratorList is one or more decorators. A node points to it, or holds nil,
// because a slice would make the node's type incomparable.
type DecoratorList struct {
	List []Expression
}

// Expressions returns the decorators in source order, and none for a nil list.
func (d *DecoratorList) Expressions() []Expression {
	if d == nil {
		return nil
	}
	return d.List
}

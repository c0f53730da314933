package goja

// describeValue names a value in an error message. Converting an object to a
// string would run its code, which a script can observe and which can throw.
func describeValue(v Value) string {
	if o, ok := v.(*Object); ok {
		return o.runtime.describe(o)
	}
	return v.String()
}

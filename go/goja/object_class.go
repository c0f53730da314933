package goja

//goja:drop classMath classObject classArray classFunction classNumber classString classBoolean classError classRegExp classDate classRawJSON -- a class is one byte

// objectClass is what Object.ClassName reports.
type objectClass uint8

const (
	classNone objectClass = iota
	classObject
	classArray
	classFunction
	classNumber
	classString
	classBoolean
	classError
	classRegExp
	classDate
	classRawJSON
	classMath
	classArguments
	// classVariables marks the object that holds the vars which eval adds to a function.
	classVariables
)

func (c objectClass) String() string {
	return [...]string{
		classObject: "Object", classArray: "Array", classFunction: "Function", classNumber: "Number", classString: "String",
		classBoolean: "Boolean", classError: "Error", classRegExp: "RegExp", classDate: "Date", classRawJSON: "RawJSON",
		classMath: "Math", classArguments: "Arguments", classVariables: "Variables",
	}[c]
}

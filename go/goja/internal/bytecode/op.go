package bytecode

// Op is an operation. In the comments A, B and C are registers unless said otherwise,
// A+1 is the register after A, and a jump always goes to the instruction numbered C.
type Op uint8

// The operations. Those up to LastCommon run in the interpreter's main loop.
const (
	Enter         Op = iota // heads a function: A parameters, then undefined up to register B, C registers in all
	Move                    // A = B
	LoadConst               // A = Constants[B]
	LoadUndefined           // A = undefined
	LoadCallee              // A = the running function
	BindThis                // A = B as a sloppy function's this

	NewCells     // A = a group of B cells, of which the first C hold undefined and the others are uninitialised
	LoadCell     // A = contents of cell number C of group B; Flag is Unchecked, or the Failure if it is uninitialised
	StoreCell    // contents of cell number C of group A = B; Flag as for LoadCell
	LoadCapture  // LoadCell from the captured group numbered B
	StoreCapture // StoreCell to the captured group numbered A
	GetGlobal    // A = global named by site C; with Flag, undefined if there is none
	SetGlobal    // global named by site C = B; A, unless None, is the result of HasGlobal
	HasGlobal    // A = whether the global named by site C exists

	GetField    // A = B[site C]; Flag is set if it is about to be called
	GetMethod   // A+1 = B, then GetField
	GetLength   // GetField of "length"
	SetField    // A[site C] = B
	DefineField // CreateDataPropertyOrThrow(A, site C, B)
	GetElement  // A = B[C]
	SetElement  // A[B] = C
	GetPrivate  // A = B[private name C]; D-1 is its site
	SetPrivate  // A[private name B] = C; D-1 is its site

	Add // A = B + C, and so on to ShiftRightUnsigned
	Subtract
	Multiply
	Divide
	Remainder
	Exponentiate
	And
	Or
	Xor
	ShiftLeft
	ShiftRight
	ShiftRightUnsigned

	AddInt // A = B + the integer C, and so on to ShiftRightUnsignedInt
	SubtractInt
	MultiplyInt
	RemainderInt
	AndInt
	OrInt
	ShiftLeftInt
	ShiftRightInt
	ShiftRightUnsignedInt

	Increment  // A = ToNumeric(B) + the integer C
	ToNumeric  // A = ToNumeric(B)
	ToNumber   // A = +B
	BitwiseNot // A = ~B
	Negate     // A = -B
	Not        // A = !B
	TypeOf     // A = typeof B
	InstanceOf // A = B instanceof C
	ToKey      // A = ToPropertyKey(B), once C, unless None, is known to be neither undefined nor null

	// A conditional jump is taken when its condition equals Flag, read as a boolean.
	Jump
	JumpTruthy    // A
	JumpNullish   // A is undefined or null
	JumpEqualNull // A == null
	JumpUndefined // A === undefined
	JumpLess      // A < B, and so on to JumpStrictEqual
	JumpLessEqual
	JumpGreater
	JumpGreaterEqual
	JumpEqual
	JumpStrictEqual
	JumpLessInt // A < the integer B, and so on to JumpStrictEqualInt
	JumpLessEqualInt
	JumpGreaterInt
	JumpGreaterEqualInt
	JumpStrictEqualInt
	JumpTypeOf           // typeof A is the Type B
	JumpStrictEqualConst // A === Constants[B]
	Switch               // take one of the jumps that follow: the one, counting from 0, that Switches[B] gives for A

	MoveAndCall     // Move, then the Call that follows
	MoveTwoAndCall  // Move, then the MoveAndCall that follows
	PostIncrement   // ToNumeric, then the Increment of A that follows
	Count           // Increment of A by 1, then the jump back if A is less than, or at most, something
	ReturnConst     // return Constants[B]
	ReturnUndefined // return undefined

	Closure       // A = a function for Children[B]
	ObjectLiteral // A = an object with the keys Literals[C] and the values from B on
	NewArray      // A = an array of the C values from B on
	Call          // A = B called on B+1 with the C arguments from B+2 on; Flag holds call flags; D-1 is the method's site
	New           // A = new B, laid out as Call; with WithThis, B+1 is new.target
	Return        // return A
	Throw         // throw A, which may be an exception that a Handler kept
	IteratorStep  // A = the next value of the iterator in B and B+1, or undefined and jump if it is done; with Flag, the value is not read
	ForInStep     // A = the next key of enumerator B, or jump if there is none
	DisposeStep   // dispose of B's resources until A must be awaited, or jump when none is left

	NewObject          // A = {}
	Rest               // A = an array of the arguments from number B on
	LoadNewTarget      // A = new.target
	CheckInitialized   // fail with Flag if A has no value
	CheckUninitialized // fail with Flag if A has a value
	CheckCoercible     // fail with Flag if A is undefined or null

	StartGenerator // suspend, and return a new generator
	Yield          // yield B, then A = the value sent; a return resumes at C; Flag is a YieldKind
	Await          // A = await B; C is the register of the function's promise, or None

	LastCommon = Await
)

// The operations that are too rare or too slow to earn a place in the main loop.
const (
	LoadUninitialized Op = iota + LastCommon + 1 // A = no value
	Arguments                                    // A = the arguments object; Flag holds MappedArguments and LazyArguments
	CopyCells                                    // A = a copy of the B cells of group A
	SelectCell                                   // A = a group that starts at cell number C of group B
	MapArgument                                  // tie element number C of arguments object A to cell B
	CheckObject                                  // fail with Flag if A is no object
	Fail                                         // throw the Failure Flag

	DeclareGlobals     // check and create the bindings of Globals
	InitGlobalLexical  // initialise the global let, const or class named by site C with B
	InitGlobalFunction // CreateGlobalFunctionBinding(site C, B)
	SetGlobalVar       // copy the block-level function B to the global var named by site C
	DeleteGlobal       // A = delete the global named by site C
	NewVariables       // A = the holder of the vars that eval adds to a function
	DeclareVariable    // make sure that holder A has site C
	FindBinding        // if A is undefined and B, a with object or holder, binds site C: A = B
	GetBinding         // A = GetBindingValue(B, site C)
	SetBinding         // SetMutableBinding(A, site C, B)
	ImplicitThis       // A = B if that is a with object, else undefined

	ToString   // A = ToString(B)
	ToObject   // A = ToObject(B)
	In         // A = B in C
	HasPrivate // A = private name B in C
	Delete     // A = delete B[C]
	Concat     // A = the C strings from B on, joined

	SetPrototype   // `__proto__: B` in literal A
	DefineElement  // CreateDataPropertyOrThrow(A, B, C), or PrivateFieldAdd
	DefineMethod   // define C as method B of A; Flag is an ElementKind with Enumerable
	CopyProperties // CopyDataProperties(A, B), without the keys in array C unless None
	Append         // add B to array literal A; None adds a hole
	AppendAll      // add the values of iterable B to array literal A
	RegExp         // A = the literal Constants[B]
	TemplateObject // A = the template object of Constants[B]
	SetName        // SetFunctionName(A, key B); Flag is an ElementKind
	SetHome        // A.[[HomeObject]] = B

	GetSuperBase        // A = the prototype of function B's home object
	GetSuperConstructor // A = the prototype of function B
	GetSuper            // A = B[B+1] with receiver B+2
	SetSuper            // B[B+1] = A with receiver B+2
	NewPrivateName      // A = a private name described by Constants[B]
	MakeClass           // turn function A into a class extending B, unless None; A+1 = its prototype
	AddPrivateMethod    // give class A the private method C named B; Flag is an ElementKind with Static
	SetInitializer      // function B defines the fields of class A's instances
	InitializeInstance  // InitializeInstanceElements(A, class B)
	ConstructorResult   // A = what a derived constructor returns, given the value B and this C
	NewElement          // A = a record of class B's element with key C, function C+1, decorators C+2; Flag as AddPrivateMethod
	DecorateElement     // apply the decorators of record A
	InitializeElement   // define record B's field on A with the initial value C
	DecorateClass       // A = class B after the decorators in array C
	RunInitializers     // call what decorators of class B added for the stage Flag, on A

	Iterate       // A and A+1 = an iterator over B, for the Iterator operations only
	IteratorRest  // A = an array of the remaining values of the iterator in B and B+1
	IteratorClose // close the iterator in A and A+1, unless it is done; with Flag, ignore errors
	GetIterator   // A = GetIterator(B), asynchronous with Flag; A+1 = its next method
	ForIn         // A = an enumerator of B's keys

	NewResources    // A = an empty list of disposable resources
	AddResource     // add B to list A; Flag is set for `await using`
	AddDisposeError // record exception B as thrown while list A was in scope or being disposed of

	NewPromise    // A = the promise of an async function
	SettlePromise // resolve promise A with B, or reject it with Flag
	ImportCall    // A = import(B, C) in the phase Flag
	ImportMeta    // A = import.meta of module B

	opCount
)

var generalForms = [opCount]Op{
	AddInt: Add, SubtractInt: Subtract, MultiplyInt: Multiply, RemainderInt: Remainder, AndInt: And, OrInt: Or,
	ShiftLeftInt: ShiftLeft, ShiftRightInt: ShiftRight, ShiftRightUnsignedInt: ShiftRightUnsigned,
	JumpLessInt: JumpLess, JumpLessEqualInt: JumpLessEqual, JumpGreaterInt: JumpGreater,
	JumpGreaterEqualInt: JumpGreaterEqual, JumpStrictEqualInt: JumpStrictEqual,
}

// General returns, for an operation on an integer literal, the same one on two values.
func (op Op) General() Op { return generalForms[op] }

// Counts reports whether the operands of an Increment at pc, and the next instruction, are those of a Count.
func Counts(ins, next Instruction, pc int) bool {
	upwards := next.Op == JumpLess || next.Op == JumpLessEqual || next.Op == JumpLessInt || next.Op == JumpLessEqualInt
	return upwards && ins.A == ins.B && ins.C == 1 && next.A == ins.A && next.Flag != 0 && int(next.C) <= pc
}

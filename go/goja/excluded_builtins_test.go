package goja

//goja:drop TestArrayBufferSetUint32 TestArrayBufferSetInt32 TestUint16ArrayObject -- they call replaced internals; testdata/builtins/buffers.js checks byte order
//goja:drop BenchmarkUint8ArrayTo BenchmarkUint8ArrayFrom BenchmarkUint8ArraySetFrom uint8ArrayBenchSizes hexInput base64Input -- they call replaced internals
//goja:drop TestSortComparatorReturnValueNegZero TestTypedArraySortComparatorReturnValueNegZero -- they take -0 from a comparator to mean "less", where the specification says "equal"

//goja:drop TestOrderedMapCollision -- it looks into the replaced table; TestOrderedMapAgainstModel covers collisions
//goja:drop BenchmarkArraySetEmpty -- it writes to the elements of an array, which are unboxed

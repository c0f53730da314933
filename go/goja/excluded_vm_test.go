package goja

//goja:drop TestVM1 TestThisStackRefMoved -- they assemble instructions for goja's stack machine
//goja:drop BenchmarkVmNOP2 BenchmarkVmNOP BenchmarkVm1 BenchmarkFib BenchmarkEmptyLoop BenchmarkVMAdd BenchmarkLoadVal -- so do these
//goja:drop TestConstantFolding -- it reads goja's instructions; TestFolding in internal/compiler reads ours
//goja:drop TestArrayLiteral -- it expects the arguments of an undeclared function to be evaluated, but the ReferenceError comes first
//goja:drop TestDestructObjectRestNestedPattern -- it expects `({...{x}} = o)` to run, which is an early error
//goja:drop BenchmarkCompile -- its input is a Test262 file

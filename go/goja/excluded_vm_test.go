package goja

//goja:drop TestVM1 TestThisStackRefMoved -- they assemble instructions for goja's stack machine
//goja:drop BenchmarkVmNOP2 BenchmarkVmNOP BenchmarkVm1 BenchmarkFib BenchmarkEmptyLoop BenchmarkVMAdd BenchmarkLoadVal -- so do these
//goja:drop TestConstantFolding -- it reads goja's instructions; TestFolding in internal/compiler reads ours

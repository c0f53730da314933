package goja

// goja's own tests run against the assembled engine, except those listed here.

//goja:drop tc39_test.go tc39_race_test.go tc39_norace_test.go -- goja's Test262 driver and its skip lists; the gates run the whole suite

package goja

//goja:drop TestConvertRegexpToUnicode TestConvertRegexpToUtf16 TestEscapeInvalidUtf16 -- they test the rewriting of patterns for regexp2; see internal/regexp's TestAgainstNode
//goja:drop TestRegexpConsecutiveMatchCache -- it inspects regexp2's cache; see testdata/regexp/exec.js
//goja:drop TestRegexp2MatchError -- it expects a stack overflow on matches that now succeed; see TestRegExpStackOverflow
//goja:drop TestRegexpUTF16 -- it expects the source of a pattern to escape a lone surrogate, against the specification; see testdata/regexp/exec.js

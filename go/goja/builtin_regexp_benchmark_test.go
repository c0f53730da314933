package goja_test

import (
	"testing"

	"github.com/dop251/goja"
)

// These use only the API and the syntax that plain goja has too. See docs/regexp.md.

const benchmarkTexts = `
	var seed = 1;
	function below(n) { return (seed = seed * 16807 % 2147483647) % n; }
	var vocabulary = "the of and a to in is was he for it with as his on be at by had not are but from or have an they which one you were her all she there would their we him been has when who will more no if out so said what up its about into than them can only other new some could time these two may then do first any my now such like our over man me even most made after also did many before must through back years where much your way well down should because each just those people how too little state good very make world still own see men work long get here between both life being under never day same another know while last might us great old year off come since against go came right used take three running walking".split(" ");
	var lines = [];
	for (var i = 0; i < 300; i++) {
		var words = [];
		for (var j = 0; j < 10; j++) words.push(vocabulary[below(vocabulary.length)]);
		if (i % 10 == 0) words.push("user" + i + "@example.com");
		if (i % 15 == 0) words.push("https://example.com/path/" + i + "?q=1");
		if (i % 20 == 0) words.push("10." + below(256) + "." + below(256) + ".1", '"quoted \\" <b>text</b>"');
		lines.push("2024-03-" + (10 + i % 19) + " " + words.join(" "));
	}
	var text = lines.join("\n"), wide = text.replace(/e/g, "é");
`

func benchmarkScripts(b *testing.B, cases [][2]string) {
	for _, c := range cases {
		b.Run(c[0], func(b *testing.B) {
			r := goja.New()
			v, err := r.RunString(benchmarkTexts + "(function () { " + c[1] + " })")
			if err != nil {
				b.Fatal(err)
			}
			run, _ := goja.AssertFunction(v)
			for b.Loop() {
				if _, err := run(goja.Undefined()); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkRegExpWork(b *testing.B) {
	benchmarkScripts(b, [][2]string{
		{"literal", `text.match(/between/g)`},
		{"ignoreCase", `text.match(/BETWEEN/gi)`},
		{"alternatives", `text.match(/\b(?:people|world|never|against|little)\b/g)`},
		{"suffix", `text.match(/[a-z]+ing\b/g)`},
		{"email", `text.match(/[\w.+-]+@[\w.-]+\.[\w.-]+/g)`},
		{"url", `text.match(/\w+:\/\/[^\/\s?#]+[^\s?#]+(?:\?[^\s#]*)?/g)`},
		{"address", `text.match(/(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)/g)`},
		{"quoted", `text.match(/"(?:[^"\\]|\\.)*"/g)`},
		{"backreference", `text.match(/\b(\w+) \1\b/g)`},
		{"lookaround", `text.match(/(?<= )\w+(?= the)/g)`},
		{"lazy", `text.match(/^.*?the.*?of/gm)`},
		{"wideWords", `wide.match(/[a-zé]+/g)`},
		{"wideLiteral", `wide.match(/bétwéén/g)`},
		{"testLines", `for (var i = 0; i < lines.length; i++) /^\d{4}-\d\d-\d\d /.test(lines[i])`},
		{"execLines", `for (var i = 0; i < lines.length; i++) /^(\d+)-(\d+)-(\d+) (.*)$/.exec(lines[i])`},
		{"trimLines", `for (var i = 0; i < lines.length; i++) lines[i].replace(/^\s+|\s+$/g, "")`},
		{"replaceShort", `for (var i = 0; i < vocabulary.length; i++) vocabulary[i].replace(/[&<>]/g, "-")`},
		{"tokenize", `var re = /\s+|(\w+)|(.)/y; while (re.exec(text));`},
		{"replaceTemplate", `text.replace(/(\w+) (\w+)/g, "$2 $1")`},
		{"replaceFunction", `text.replace(/\b[a-z]/g, function (c) { return c.toUpperCase() })`},
		{"split", `text.split(/\s+/)`},
		{"construct", `for (var i = 0; i < vocabulary.length; i++) new RegExp("\\b" + vocabulary[i] + "s?\\b", "i").test(lines[0])`},
	})
}

func BenchmarkStringWork(b *testing.B) {
	benchmarkScripts(b, [][2]string{
		{"append", `var s = ""; for (var i = 0; i < 5000; i++) s += vocabulary[i % 100]; s.charAt(0)`},
		{"appendAndRead", `var s = ""; for (var i = 0; i < 5000; i++) { s += vocabulary[i % 100]; s.charCodeAt(i) }`},
		{"characters", `for (var i = 0; i < 5000; i++) { text.charCodeAt(i); text.charAt(i); wide[i] }`},
		{"consumeWide", `for (var s = wide; s; s = s.slice(20)) s.startsWith("thé")`},
		{"indexOf", `for (var i = 0; i < lines.length; i++) { lines[i].indexOf("the"); lines[i].lastIndexOf("of"); wide.indexOf("the", 18000) }`},
		{"split", `text.split(" "); wide.split(" ")`},
		{"replaceAll", `text.replaceAll("the", "a"); wide.replaceAll("thé", "a")`},
		{"case", `text.toUpperCase(); wide.toUpperCase(); wide.toLowerCase()`},
		{"normalize", `wide.normalize("NFD").normalize("NFC")`},
		{"padAndTrim", `for (var i = 0; i < vocabulary.length; i++) vocabulary[i].padStart(40).trim().repeat(20)`},
		{"uri", `decodeURIComponent(encodeURIComponent(wide))`},
		{"parseFloat", `for (var i = 0; i < lines.length; i++) parseFloat(lines[i])`},
	})
}

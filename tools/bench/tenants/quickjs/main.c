// Measures for QuickJS what ../tenants.go does: each tenant is a runtime that loads bytecode compiled once.
#include <quickjs.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { count = 500, longest = 1 << 20 };

static const char request[] = "\n;globalThis.answer = globalThis.marked.parse(\"# A *first* request\")";
static const char answer[] = "<h1>A <em>first</em> request</h1>\n";

static void check(int holds, const char *step) {
  if (!holds) {
    fprintf(stderr, "quickjs: %s failed\n", step);
    exit(1);
  }
}

static long resident_bytes(void) {
  long pages = 0;
  FILE *statm = fopen("/proc/self/statm", "r");
  check(statm && fscanf(statm, "%*d %ld", &pages) == 1, "reading statm");
  fclose(statm);
  return pages * sysconf(_SC_PAGESIZE);
}

static long microseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

int main(int argc, char **argv) {
  static char source[longest + sizeof request];
  FILE *library = argc == 2 ? fopen(argv[1], "r") : NULL;
  check(library && fread(source, 1, longest, library) < longest, "reading the library");
  strcat(source, request);

  JSContext *compiler = JS_NewContext(JS_NewRuntime());
  JSValue compiled = JS_Eval(compiler, source, strlen(source), "main.js", JS_EVAL_FLAG_COMPILE_ONLY | JS_EVAL_FLAG_STRICT);
  check(!JS_IsException(compiled), "compiling");
  size_t size;
  uint8_t *bytecode = JS_WriteObject(compiler, &size, compiled, JS_WRITE_OBJ_BYTECODE);

  long before = resident_bytes(), began = microseconds();
  for (int i = 0; i < count; i++) {
    JSContext *tenant = JS_NewContext(JS_NewRuntime());
    const char *text = JS_ToCString(tenant, JS_EvalFunction(tenant, JS_ReadObject(tenant, bytecode, size, JS_READ_OBJ_BYTECODE)));
    check(text && strcmp(text, answer) == 0, "the request");
  }
  printf("%ld %ld\n", (microseconds() - began) / count, (resident_bytes() - before) / count >> 10);
  return 0;
}

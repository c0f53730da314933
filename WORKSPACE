workspace(name = "plover")

load("//tools/rules:base_repositories.bzl", "base_repositories")
load("//tools/rules:crates.bzl", "crates", "rust_toolchain")
load("//tools/rules:go_modules.bzl", "go_modules")
load("//tools/rules:suites.bzl", "suite_repository")
load("//tools/rules:test262.bzl", "test262_suite")

# Bazel's own copy, so that it needs no download.
local_repository(
    name = "platforms",
    path = __embedded_dir__ + "/platforms",
)

base_repositories()

# One repository for each module in go.mod: rules_go, goja, gopkg.in/yaml.v3 and the rest.
go_modules(name = "go_modules")

load("@go_modules//:repositories.bzl", "go_module_repositories")

go_module_repositories()

load("@io_bazel_rules_go//go:deps.bzl", "go_register_toolchains", "go_rules_dependencies")

go_rules_dependencies()

go_register_toolchains(version = "host")

rust_toolchain(name = "rust")

crates(name = "crates")

test262_suite(name = "test262")

suite_repository(
    name = "wpt",
    suite = "wpt",
    variable = "WPT_DIR",
)

suite_repository(
    name = "node_tests",
    suite = "node",
    variable = "NODE_TESTS_DIR",
)

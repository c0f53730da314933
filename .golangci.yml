version: "2"
linters:
  default: standard
  exclusions:
    # goja's files and our tables carry the standard "Code generated" line.
    generated: strict
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
run:
  allow-serial-runners: true

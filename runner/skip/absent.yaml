# What Plover does not implement, each with its reason. A test that needs one of these is
# skipped and counted in the summary. A feature that is present but faulty does not belong here.
# Members of $262 need no entry: the runner sees which ones the host lacks.

# Frontmatter flags, each as `name: reason`.
flags: {}

# Frontmatter features, likewise.
features: {}

# What Plover does not implement, each with its reason. A test that needs one of these is
# skipped and counted in the summary. A feature that is present but faulty does not belong here.
# Members of $262 need no entry: the runner sees which ones the host lacks.

# Frontmatter flags.
flags:
  module: the engine has no modules

# Frontmatter features.
features:
  decorators: the proposal is not implemented

  ShadowRealm: the proposal is not implemented

  tail-call-optimization: the engine has no proper tail calls

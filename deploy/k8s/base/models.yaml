# Baselines need no model. Your overlay replaces this file: see docs/operations/install.md.
models: {}

"""TypeScript and JavaScript applications. `shim/` and `worker/` run in their own Node.

Those files end in `.cjs`, since we may be installed under a package whose `.js` means a module.
"""

kind:
  unreferenced: Files that nothing refers to
  inputs: Personal inputs that can be made again
  cache: Cached builds and drawings
  leftovers: Half-written files and imports
  userCache: Old tools and tests in the user's cache
removed: Removed
wouldRemove: Would remove
files: Files
total: Total
nothing: There is nothing to remove.
notServing: The server is stopping. Run assay tidy instead.
inputLost: The input “{{name}}” is no longer stored, and its generator now makes a different one.

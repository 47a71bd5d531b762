tab:
  label: This assignment
  progress: Progress
  similar: Similar code
  extensions: Extensions

notFound: There is no problem named {{slug}}.
hidden: Hidden
tab:
  label: This problem
  statement: Statement
  editorial: Editorial
  tests: Tests
  settings: Settings
change:
  installed: Installed from its package
  upgraded: Its package changed
audit:
  hid: Hid {{slug}}
  showed: Made {{slug}} visible
  openedEditorial: Opened the editorial of {{slug}}
  closedEditorial: Closed the editorial of {{slug}}

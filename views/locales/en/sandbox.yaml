unsupported: Programs can be confined only on Linux for x86-64 or arm64, and this machine is {{platform}} on {{arch}}. To judge programs, run Assay on Linux, in WSL 2 or in a Linux virtual machine.
noCompiler: "The sandbox is built with a C compiler, and there is no cc on the PATH. Install one (on Debian or Ubuntu: apt install build-essential) and start Assay again."
notPrepared: "The sandbox could not be built in {{folder}}. Check that the folder is writable and allows running programs, and that the C library's headers are installed (on Debian or Ubuntu: apt install build-essential). The cause: {{reason}}"
refused: "This machine does not let Assay confine programs. It needs Linux 5.13 or later, with Landlock turned on or namespaces allowed. The cause: {{reason}}"
namespaces:
  name: Namespaces (first tier)
  advice: "Allow Assay's user to create user namespaces (on Ubuntu 24.04, with an AppArmor profile), or run it outside a container. The cause: {{reason}}"
landlock:
  name: Landlock (second tier)
  advice: "Use Linux 5.13 or later, with landlock in the kernel's lsm= list. The cause: {{reason}}"

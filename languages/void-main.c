/* With the linker's --wrap=main, gives exit status 0 to a C program whose main returns nothing. */
void __real_main(int count, char **arguments, char **environment);

int __wrap_main(int count, char **arguments, char **environment) {
  __real_main(count, arguments, environment);
  return 0;
}

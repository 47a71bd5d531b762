# The languages that Assay judges. docs/languages.md explains each key, and how a site adds its own.
c:
  name: C
  extensions: [.c]
  install: apt install gcc
  toolchain: &gcc
    program: gcc
    ask: [-v]
    answer: ^COLLECT_GCC=(.+)
    expose: ["{home}/bin", "{home}/include", "{home}/lib", "{home}/lib64", "{home}/libexec"]
  compile:
    ["{tool}", -std=gnu17, -O2, -DONLINE_JUDGE, -Wmain, "{aids}", -idirafter, ., "{sources}", -o, main, -lm]
  dialects: [-std=gnu99 -fgnu89-inline -fcommon -fpermissive -w]
  # What compilers on Windows take.
  rewrites: &windowsSpellings
    - { pattern: '(?<!%)(%[-+#*.\d]{0,9})I64(?=[diouxX])', to: $1ll }
    - { pattern: '^([ \t]*#[ \t]*include[ \t]*[<"]\w+)\\+', to: $1/ }
  retries:
    - &int64 { when: '\b__int64\b', flags: [-D__int64=long long] }
    # Such a main would end with whatever status a register held.
    - when: >-
        warning: return type of .main. is not .int.*\n(?!.*\b(int|long) +main)|^\S+ In function .main.:\n((?!.*In function).*\n)*?.*: .return. with no value
      flags: ["-Wl,--wrap=main"]
    # Up to GCC 13, these are warnings.
    - when: 'error: .*\[-W(implicit-[\w-]+|int-conversion|incompatible-pointer-types|return-mismatch)\]$'
      flags: [-fpermissive]
  standalone: true
  run: ["{program}/main"]
  commands: ["gcc -std=gnu17 -O2 -DONLINE_JUDGE main.c -o main -lm", ./main]
  # Only faults that can change a result are checked: not, say, alignment, leaks or 1 << 31.
  sanitized: &sanitized
    compile:
      - "{tool}"
      - -std=gnu17
      - -g1
      - -DONLINE_JUDGE
      - &checks -fsanitize=address,bounds,null,return,integer-divide-by-zero,signed-integer-overflow,shift-exponent
      - &fatal -fno-sanitize-recover=bounds,null,integer-divide-by-zero
      # Some kernels place a movable program where the sanitizer wants its own memory.
      - -no-pie
      - "{aids}"
      - -idirafter
      - .
      - "{sources}"
      - -o
      - main
      - -lm
    # The stack must run out before the memory does, for the sanitizer to say where.
    run: [/bin/sh, -c, 'ulimit -s {stackKiB}; exec "$0"', "{program}/main"]
    env:
      ASAN_OPTIONS: >-
        detect_leaks=0 alloc_dealloc_mismatch=0 new_delete_type_mismatch=0 allocator_may_return_null=1
        quarantine_size_mb=32 handle_abort=1 print_summary=0 print_legend=0 stack_trace_format='    #%n %S'
      UBSAN_OPTIONS: "print_stacktrace=1 stack_trace_format='    #%n %S'"
  aids:
    - &gccOptions
      name: options
      script: |
        echo 'int main(void) { return 0; }' > a.c
        "$TOOL" -pipe -fmax-errors=20 -fdiagnostics-color=never -c a.c
      compile: [-pipe, -fmax-errors=20, -fdiagnostics-color=never]
    - &gold
      name: gold
      script: |
        echo 'int main(void) { return 0; }' > a.c
        "$TOOL" -fuse-ld=gold a.c && ./a.out
      compile: [-fuse-ld=gold]
    - &crashNote
      name: crash-note
      files: [crash-note.c]
      script: '"$TOOL" -x c -O2 -fPIE -c crash-note.c'
      compile: ["{aid}/crash-note.o"]
    - &inputNote
      name: input-note
      files: [input-note.c]
      script: '"$TOOL" -x c -O2 -fPIE -c input-note.c'
      compile: ["-Wl,--wrap=freopen", "{aid}/input-note.o"]
    - &tmpfile
      name: tmpfile
      files: [tmpfile.c]
      script: '"$TOOL" -x c -O2 -fPIE -c tmpfile.c'
      compile: ["{aid}/tmpfile.o"]
      sanitized: ["{aid}/tmpfile.o"]
    - name: void-main
      files: [void-main.c]
      script: '"$TOOL" -O2 -fPIE -c void-main.c && ar rc void-main.a void-main.o'
      compile: ["{aid}/void-main.a"]
  compileCauses: &gccCompileCauses
    - { cause: hugeGlobals, pattern: "relocation truncated to fit|relocation overflow" }
    - { cause: noMain, pattern: "undefined reference to .main'" }
    - { cause: compileMemory, pattern: "^(cc1\\w*: out of memory|virtual memory exhausted)" }
  causes:
    - &lostInput { cause: file, always: true, pattern: "^freopen: no such input file\\.$" }
    - &nativeStack { cause: stackOverflow, signal: SIGSEGV, pattern: "^Stack overflow\\.$" }
    - &nativeNull { cause: nullValue, signal: SIGSEGV, pattern: "^Null pointer\\.$" }
    - &nativeAssert { cause: assertion, signal: SIGABRT, pattern: "Assertion .* failed\\.$" }
    - &nativeHeap
      cause: corruptedMemory
      signal: SIGABRT
      pattern: '^(\*\*\* .* detected \*\*\*|double free|corrupted |(free|malloc|realloc|munmap_chunk)\(\): )'
  starter: |
    #include <stdio.h>

    int main(void) {

        return 0;
    }
  selfTest: |
    #include <stdio.h>
    int main(void) { puts("hello"); }

cpp: &cpp
  name: C++20
  extensions: [.cpp, .cc, .cxx, .c++]
  install: apt install g++
  toolchain: { <<: *gcc, program: g++ }
  compile: ["{tool}", -std=gnu++20, -O2, -DONLINE_JUDGE, "{aids}", -idirafter, ., "{sources}", -o, main]
  # Old code leans on headers that others used to bring along, and uses names that the library has since taken.
  dialects:
    - >-
      -std=gnu++17 -fpermissive -w -include cstdint -include cstring -include climits -include limits
      -include algorithm -include cassert -include unistd.h
    - -std=gnu++11 -fpermissive -w -Wno-narrowing -include cstdint -include cstring -include climits
    - -std=gnu++23
  rewrites: *windowsSpellings
  retries: [*int64]
  standalone: true
  run: ["{program}/main"]
  commands: ["g++ -std=gnu++20 -O2 -DONLINE_JUDGE main.cpp -o main", ./main]
  sanitized:
    <<: *sanitized
    compile:
      [
        "{tool}",
        -std=gnu++20,
        -g1,
        -DONLINE_JUDGE,
        *checks,
        *fatal,
        -D_GLIBCXX_ASSERTIONS,
        -no-pie,
        "{aids}",
        -idirafter,
        .,
        "{sources}",
        -o,
        main,
      ]
  aids:
    - *gccOptions
    - *gold
    - *crashNote
    - *inputNote
    - *tmpfile
    # GCC takes the precompiled header only where it means the same as the text, and reads the text otherwise.
    - name: header
      script: |
        echo '#include <bits/stdc++.h>' > all.h
        mkdir bits
        "$TOOL" -std=gnu++20 -O2 -x c++-header all.h -o bits/stdc++.h.gch
        echo '#include_next <bits/stdc++.h>' > bits/stdc++.h
        rm all.h
      compile: [-isystem, "{aid}"]
    # The flags must be those of the sanitized build.
    - name: sanitized-header
      script: |
        echo '#include <bits/stdc++.h>' > all.h
        mkdir bits
        "$TOOL" -std=gnu++20 -g1 -D_GLIBCXX_ASSERTIONS -x c++-header all.h -o bits/stdc++.h.gch \
          -fsanitize=address,bounds,null,return,integer-divide-by-zero,signed-integer-overflow,shift-exponent \
          -fno-sanitize-recover=bounds,null,integer-divide-by-zero
        echo '#include_next <bits/stdc++.h>' > bits/stdc++.h
        rm all.h
      sanitized: [-isystem, "{aid}"]
  compileCauses: *gccCompileCauses
  causes:
    - *lostInput
    - *nativeStack
    - *nativeNull
    - *nativeHeap
    - *nativeAssert
    - { cause: outOfMemory, signal: SIGABRT, pattern: "instance of 'std::bad_alloc'" }
    - { cause: badSize, signal: SIGABRT, pattern: "instance of 'std::(length_error|bad_array_new_length)'" }
    - { cause: badNumber, signal: SIGABRT, pattern: "^  what\\(\\):  sto[a-z]+$" }
    - { cause: missingKey, signal: SIGABRT, pattern: "^  what\\(\\):  (map|_Map_base|unordered_map)::at" }
    - { cause: badIndex, signal: SIGABRT, pattern: "instance of 'std::out_of_range'" }
    - { cause: exception, signal: SIGABRT, pattern: "terminate called after throwing" }
  starter: |
    #include <bits/stdc++.h>
    using namespace std;

    int main() {
        ios::sync_with_stdio(false);
        cin.tie(nullptr);

        return 0;
    }
  selfTest: |
    #include <bits/stdc++.h>
    int main() { std::cout << "hello\n"; }

cpp17:
  <<: *cpp
  name: C++17
  onDemand: true
  compile: "{tool} -std=gnu++17 -O2 -DONLINE_JUDGE {aids} -idirafter . {sources} -o main"
  commands: ["g++ -std=gnu++17 -O2 -DONLINE_JUDGE main.cpp -o main", ./main]
  sanitized:
    <<: *sanitized
    compile:
      [
        "{tool}",
        -std=gnu++17,
        -g1,
        -DONLINE_JUDGE,
        *checks,
        *fatal,
        -D_GLIBCXX_ASSERTIONS,
        -no-pie,
        "{aids}",
        -idirafter,
        .,
        "{sources}",
        -o,
        main,
      ]
  aids:
    - *gccOptions
    - *gold
    - *crashNote
    - *inputNote
    - *tmpfile
    - name: header-17
      afterSelfTest: true
      script: |
        echo '#include <bits/stdc++.h>' > all.h
        mkdir bits
        "$TOOL" -std=gnu++17 -O2 -x c++-header all.h -o bits/stdc++.h.gch
        echo '#include_next <bits/stdc++.h>' > bits/stdc++.h
        rm all.h
      compile: [-isystem, "{aid}"]
  selfTest: |
    #include <cstdio>
    int main() { std::puts("hello"); }

cpp14:
  <<: *cpp
  name: C++14
  onDemand: true
  compile: "{tool} -std=gnu++14 -O2 -DONLINE_JUDGE {aids} -idirafter . {sources} -o main"
  commands: ["g++ -std=gnu++14 -O2 -DONLINE_JUDGE main.cpp -o main", ./main]
  sanitized:
    <<: *sanitized
    compile:
      [
        "{tool}",
        -std=gnu++14,
        -g1,
        -DONLINE_JUDGE,
        *checks,
        *fatal,
        -D_GLIBCXX_ASSERTIONS,
        -no-pie,
        "{aids}",
        -idirafter,
        .,
        "{sources}",
        -o,
        main,
      ]
  aids:
    - *gccOptions
    - *gold
    - *crashNote
    - *inputNote
    - *tmpfile
    - name: header-14
      afterSelfTest: true
      script: |
        echo '#include <bits/stdc++.h>' > all.h
        mkdir bits
        "$TOOL" -std=gnu++14 -O2 -x c++-header all.h -o bits/stdc++.h.gch
        echo '#include_next <bits/stdc++.h>' > bits/stdc++.h
        rm all.h
      compile: [-isystem, "{aid}"]
  selfTest: |
    #include <cstdio>
    int main() { std::puts("hello"); }

python3: &python
  name: Python 3
  extensions: [.py]
  install: apt install python3
  timeFactor: 3
  extraMs: 1000
  extraMemoryMiB: 16
  toolchain:
    program: python3
    ask: [-I, -S, -c, "import sys; print(sys.executable)"]
    expose: ["{home}/lib", "{home}/lib64"]
  env: { PYTHONUTF8: "1", PYTHONHASHSEED: "0", PYTHONINTMAXSTRDIGITS: "0" }
  # Installed libraries that problems may allow, such as [numpy, pandas].
  libraries: []
  frameworks: [pytest]
  librarySearch:
    script: find_library.py
    variable: PYTHONPATH
    install: "{tool} -m pip install {name}"
    # Numerical libraries would start a thread for each core, and all of them count as the program's time.
    env: { OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1", MKL_NUM_THREADS: "1", MPLBACKEND: Agg }
  # Every source is in UTF-8 by the time Python reads it, whatever its first two lines declare.
  rewrites: [{ pattern: '(?<![^])((?:.*\r?\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+', to: $1utf-8 }]
  compile:
    - "{tool}"
    - -SBc
    - |
      import sys
      sys.tracebacklimit = 0
      for name in sys.argv[1:]:
          compile(open(name, "rb").read(), name, "exec")
    - "{sources}"
  # -S skips the slow search for installed packages, and with it exit() and quit(), which are put back.
  run:
    - "{tool}"
    - -SBc
    - |
      def start():
          import builtins, posix, sys, _sitebuiltins
          for name in "exit", "quit":
              setattr(builtins, name, _sitebuiltins.Quitter(name, "Ctrl-D"))
          if b"IGNORE_PROMPTS" in posix.environ:
              def input(prompt="", /, read=builtins.input):
                  return read()
              builtins.input = input
          del sys.argv[0], globals()["start"]
          globals()["__file__"] = sys.argv[0]
          sys.path[0] = __file__.rpartition("/")[0]
          with open(__file__, "rb") as source:
              return compile(source.read(), __file__, "exec")
      exec(start())
    - "{program}/{source}"
  commands: [python3 -S main.py]
  threadCrash: "^Exception in thread "
  noise: '^  File "<string>", line \d+, in (<module>|input)\n(    .*\n)*'
  causes:
    - { cause: outOfMemory, pattern: '^MemoryError\b.*\s*$(?![^])' }
    - { cause: recursionLimit, pattern: '^RecursionError\b.*\s*$(?![^])' }
    - { cause: divisionByZero, pattern: '^ZeroDivisionError\b.*\s*$(?![^])' }
    - { cause: badIndex, pattern: '^IndexError\b.*\s*$(?![^])' }
    - { cause: missingKey, pattern: '^KeyError\b.*\s*$(?![^])' }
    - { cause: assertion, pattern: '^AssertionError\b.*\s*$(?![^])' }
    - { cause: endOfInput, pattern: '^EOFError\b.*\s*$(?![^])' }
    - {
        cause: badNumber,
        pattern: '^ValueError: (invalid literal for int|could not convert string to float).*\s*$(?![^])',
      }
    - { cause: valueCount, pattern: '^ValueError: (not enough|too many) values to unpack.*\s*$(?![^])' }
    - { cause: nullValue, pattern: '^(Type|Attribute)Error: .*NoneType.*\s*$(?![^])' }
    - { cause: python2, pattern: '^NameError: name .(raw_input|xrange). .*\s*$(?![^])' }
    - { cause: unknownName, pattern: '^(Name|UnboundLocal)Error\b.*\s*$(?![^])' }
    - { cause: missingModule, pattern: '^ModuleNotFoundError\b.*\s*$(?![^])' }
    - {
        cause: process,
        pattern: '(\bos\.fork\(|[._]fork_exec\(|posix_spawn\().*\n( .*\n)*(Permission|BlockingIO|OS)Error\b.*\s*$(?![^])',
      }
    - { cause: file, pattern: '^(FileNotFound|Permission)Error: .*: ''.*\s*$(?![^])' }
    - { cause: exception, pattern: '^Traceback \(most recent call last\):' }
  starter: |
    import sys


    def main():
        tokens = sys.stdin.read().split()


    main()
  selfTest: print("hello")

pypy3:
  <<: *python
  name: PyPy 3
  install: apt install pypy3
  onDemand: true
  timeFactor: 2
  extraMemoryMiB: 96
  toolchain:
    program: pypy3
    ask: [-I, -S, -c, "import sys; print(sys.executable)"]
    expose: ["{home}/bin", "{home}/lib", "{home}/lib64"]
  # Left alone, the space for new objects would grow with the processor's cache.
  env: { PYTHONUTF8: "1", PYTHONHASHSEED: "0", PYTHONINTMAXSTRDIGITS: "0", PYPY_GC_NURSERY: 4MB }
  frameworks: []
  version:
    [
      "{tool}",
      -Sc,
      "import sys; print('PyPy %d.%d.%d,' % sys.pypy_version_info[:3], 'Python', sys.version.split()[0])",
    ]
  commands: [pypy3 -S main.py]

java:
  name: Java
  extensions: [.java]
  install: apt install default-jdk-headless
  timeFactor: 2
  extraMs: 1000
  # The heap is held to the limit itself; this is for the virtual machine around it.
  extraMemoryMiB: 128
  naming: java
  toolchain: &jdk
    program: java
    ask: ["-XshowSettings:properties", -version]
    answer: java\.home = (.+)
    executable: "{answer}/bin/javac"
    # Distributions keep the last of these under /etc, behind links.
    expose:
      - "{home}"
      - "{home}/lib/jvm.cfg"
      - "{home}/lib/tzdb.dat"
      - "{home}/conf/logging.properties"
      - "{home}/conf/security/java.security"
  version: ["{home}/bin/java", -version]
  compile:
    - "{tool}"
    - -J-XX:+UseSerialGC
    - -J-XX:TieredStopAtLevel=1
    - -J-XX:-UsePerfData
    - -J-XX:ActiveProcessorCount=1
    - -J-Xmx512m
    # Room to finish without collecting garbage.
    - -J-Xms256m
    - -J-Xmn128m
    - -J-Xss64m
    - -J-Xlog:disable
    - -J-Dfile.encoding=UTF-8
    - "{aids}"
    - -encoding
    - UTF-8
    - -proc:none
    - -XDstringConcat=inline
    - -d
    - .
    - "{sources}"
  standalone: true
  run:
    - "{home}/bin/java"
    - -Xmx{memoryMiB}m
    - -Xss{stackKiB}k
    - -XX:+UseG1GC
    - -XX:ActiveProcessorCount=1
    # Or else reporting a stack overflow takes more memory than the stack did.
    - -XX:StackReservedPages=0
    - -XX:+ExitOnOutOfMemoryError
    - -XX:+DisplayVMOutputToStderr
    - -XX:-UsePerfData
    - -Xlog:disable
    - -Dfile.encoding=UTF-8
    - -Duser.language=en
    - -Duser.country=US
    - -Djava.io.tmpdir=.
    - -DONLINE_JUDGE=true
    - "{aids}"
    - -cp
    - "{program}"
    - "{main}"
  commands: [javac -encoding UTF-8 Main.java, java -DONLINE_JUDGE=true Main]
  threadCrash: "^Exception in thread "
  # Class-data archives: the classes that the compiler, and a typical solution, load at every start.
  aids:
    - name: compiler-classes
      files: [Typical.java]
      script: |
        "$TOOL" -J-XX:+UseSerialGC -J-Xmx512m -J-XX:-UsePerfData -J-XX:ActiveProcessorCount=1 -J-XX:TieredStopAtLevel=1 \
          -J-XX:ArchiveClassesAtExit=compiler.jsa -encoding UTF-8 -proc:none -XDstringConcat=inline -d . Typical.java
        test -s compiler.jsa
      compile: ["-J-XX:SharedArchiveFile={aid}/compiler.jsa"]
    - name: library-classes
      files: [Typical.java]
      script: |
        small="-Xmx256m -XX:+UseG1GC -XX:-UsePerfData -XX:ActiveProcessorCount=1"
        "$TOOL" -J-Xmx256m -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -XDstringConcat=inline -d out Typical.java
        "${TOOL%c}" $small -Xshare:off -XX:DumpLoadedClassList=loaded -cp out Typical
        grep -v Typical loaded | sed 's/ id: .*//' > list
        cat "${TOOL%/*}/../lib/classlist" >> list
        "${TOOL%c}" $small -Xshare:dump -XX:SharedClassListFile=list -XX:SharedArchiveFile=library.jsa
      run: ["-XX:SharedArchiveFile={aid}/library.jsa"]
  # Kotlin has the same.
  causes: &jvmCauses
    - { cause: threads, pattern: "OutOfMemoryError: unable to create (new )?native thread" }
    - {
        cause: outOfMemory,
        pattern: '(Terminating due to|Exception in thread ".*"|^Caused by:) java\.lang\.OutOfMemoryError',
      }
    - {
        cause: noMain,
        pattern: "^Error: (Main method|Could not find or load main class)|^no main manifest attribute",
      }
    - { cause: stackOverflow, pattern: '(" |^Caused by: )java\.lang\.StackOverflowError' }
    - { cause: divisionByZero, pattern: '(" |^Caused by: )java\.lang\.ArithmeticException: .*by zero' }
    - { cause: badIndex, pattern: '(" |^Caused by: )java\.lang\.\w*IndexOutOfBoundsException' }
    - { cause: badSize, pattern: '(" |^Caused by: )java\.lang\.NegativeArraySizeException' }
    - { cause: nullValue, pattern: '(" |^Caused by: )java\.lang\.NullPointerException' }
    - { cause: assertion, pattern: '(" |^Caused by: )java\.lang\.AssertionError' }
    - {
        cause: badNumber,
        pattern: '(" |^Caused by: )java\.(lang\.NumberFormat|util\.InputMismatch)Exception',
      }
    - {
        cause: endOfInput,
        pattern: '(" |^Caused by: )java\.util\.NoSuchElementException.*\n\s+at \S*java\.util\.Scanner',
      }
    - { cause: endOfInput, pattern: '(" |^Caused by: )kotlin\.io\.ReadAfterEOFException' }
    - { cause: missingKey, pattern: "NoSuchElementException: Key .* is missing in the map" }
    - { cause: process, pattern: 'java\.io\.IOException: Cannot run program' }
    - {
        cause: file,
        pattern: '(" |^Caused by: )java\.(io\.FileNotFound|nio\.file\.(NoSuchFile|AccessDenied))Exception',
      }
    - { cause: exception, pattern: 'Exception in thread "' }
  starter: |
    import java.io.*;
    import java.util.*;

    public class Main {
        public static void main(String[] args) throws IOException {
            BufferedReader in = new BufferedReader(new InputStreamReader(System.in));

        }
    }
  selfTest: |
    public class Main { public static void main(String[] args) { System.out.println("hello"); } }

javascript: &javascript
  name: JavaScript
  extensions: [.js, .mjs, .cjs]
  timeFactor: 2
  extraMs: 1000
  extraMemoryMiB: 64
  toolchain: { program: "{node}", expose: ["{home}/share/nodejs"] }
  # Node.js stops if it can see the system's OpenSSL settings but not read them.
  env: { OPENSSL_CONF: /dev/null }
  # The source is sound if it parses as a script or as a module.
  compile:
    - /bin/sh
    - -c
    - |
      for file; do
        cp "$file" .script.cjs
        "$0" --check .script.cjs 2> /dev/null && continue
        module="${file%.*}.mjs"
        [ -e "$module" ] || cp "$file" "$module"
        "$0" --check "$module" || exit
      done
    - "{tool}"
    - "{sources}"
  run:
    - "{tool}"
    - &stack --stack-size={stackKiB}
    - &heap --max-old-space-size={memoryMiB}
    - &detect --experimental-detect-module
    - --no-warnings
    - "{aids}"
    - "{program}/{source}"
  commands: [node main.js]
  aids:
    - name: prelude
      files: [prelude.cjs]
      script: test -s prelude.cjs
      run: [--require, "{aid}/prelude.cjs"]
  noise: '^ +at .*\bnode:internal/.*\d\)?\n|^Node\.js v[\d.]+\n'
  causes:
    - {
        cause: outOfMemory,
        pattern: "^FATAL ERROR: .*(out of memory|invalid table size)|^# Fatal (JavaScript|process) (out of memory|OOM|invalid (size|array length))|^RangeError: Array buffer allocation failed",
      }
    - { cause: stackOverflow, pattern: "^RangeError: Maximum call stack size exceeded" }
    - { cause: divisionByZero, pattern: "^RangeError: Division by zero" }
    - { cause: badSize, pattern: "^RangeError: Invalid (typed )?array length" }
    - { cause: nullValue, pattern: "^TypeError: Cannot (read|set) properties of (undefined|null)" }
    - { cause: assertion, pattern: '^AssertionError\b' }
    - { cause: badNumber, pattern: "^(Syntax|Type)Error: Cannot convert .* to a BigInt" }
    - { cause: unknownName, pattern: "^ReferenceError: .* is not defined" }
    - { cause: missingModule, pattern: "^Error.*: Cannot find (module|package)" }
    - { cause: process, pattern: "Error: spawn(Sync)? .*E[A-Z]+$" }
    - { cause: file, pattern: "^Error: E(NOENT|ACCES|ROFS): .*, open " }
    - { cause: exception, pattern: '^\w*Error\b.*\n +at ' }
  starter: |
    const tokens = require("fs").readFileSync(0, "utf8").split(/\s+/).filter(Boolean);

  selfTest: console.log("hello");

typescript:
  <<: *javascript
  name: TypeScript
  extensions: [.ts, .mts, .cts]
  compile:
    - "{esbuild}"
    - "{source}"
    - --outfile=main.js
    - --target=node20
    - --platform=node
    # As tsc does by default, so that a field's first value can use the constructor's parameters.
    - --tsconfig-raw={"compilerOptions":{"useDefineForClassFields":false}}
    - --sourcemap=inline
    - --log-level=warning
    - --color=false
  compileSeveral: >-
    {esbuild} {source} --bundle --format=esm --packages=external --outfile=main.js --target=node20
    --platform=node --tsconfig-raw={"compilerOptions":{"useDefineForClassFields":false}}
    --sourcemap=inline --sources-content=false --log-level=warning --color=false
  standalone: true
  run: ["{tool}", *stack, *heap, *detect, --enable-source-maps, --no-warnings, "{aids}", "{program}/main.js"]
  env: { OPENSSL_CONF: /dev/null, GOMAXPROCS: "1" }
  commands: [esbuild main.ts --outfile=main.js, node main.js]
  starter: |
    import { readFileSync } from "fs";

    const tokens: string[] = readFileSync(0, "utf8").split(/\s+/).filter(Boolean);

  selfTest: |
    const word: string = "hello";
    console.log(word);

rust:
  name: Rust
  extensions: [.rs]
  install: apt install rustc gcc
  toolchain:
    program: rustc
    ask: [--print, sysroot]
    executable: "{answer}/bin/rustc"
    expose: ["{home}/lib", "{home}/lib64"]
  compile:
    [
      "{tool}",
      --edition=2021,
      -O,
      --cfg=ONLINE_JUDGE,
      --color=never,
      --crate-name=main,
      -Clinker=gcc,
      -Ccodegen-units=1,
      -Cstrip=debuginfo,
      "{source}",
      -o,
      main,
    ]
  retries:
    - { when: "^error.*(Rust|edition) 2024", flags: [--edition=2024] }
    # rustc's own default.
    - { when: '^error(\[E078[23]\]|: use of deprecated `try` macro)', flags: [--edition=2015] }
  standalone: true
  run: ["{program}/main"]
  commands: [rustc --edition=2021 -O --cfg=ONLINE_JUDGE main.rs, ./main]
  noise: '^note: run with `RUST_BACKTRACE.*\n'
  compileCauses:
    - { cause: noMain, pattern: '^error\[E0601\]' }
  causes:
    - { cause: outOfMemory, signal: SIGABRT, pattern: 'memory allocation of \d+ bytes failed' }
    - { cause: stackOverflow, signal: SIGABRT, pattern: has overflowed its stack }
    - {
        cause: divisionByZero,
        pattern: "attempt to (divide by zero|calculate the remainder with a divisor of zero)",
      }
    - { cause: badIndex, pattern: "index out of bounds|out of range for slice" }
    - { cause: badSize, pattern: capacity overflow }
    - { cause: nullValue, pattern: "on a `None` value" }
    - { cause: badNumber, pattern: "Parse(Int|Float)Error" }
    - { cause: assertion, pattern: "assertion (`.*` )?failed" }
    - { cause: exception, pattern: panicked at }
  starter: |
    use std::io::{self, Read};

    fn main() {
        let mut input = String::new();
        io::stdin().read_to_string(&mut input).unwrap();
        let mut tokens = input.split_ascii_whitespace();

    }
  selfTest: |
    fn main() { println!("hello"); }

pascal:
  name: Pascal
  extensions: [.pas, .pp]
  install: apt install fp-compiler
  onDemand: true
  # fpc only starts the compiler for this processor, which lies beside its units.
  toolchain: { program: fpc, ask: [-PB], expose: ["{home}"] }
  version: ["{tool}", -iV]
  # -n leaves /etc/fpc.cfg unread, and -Sgic is what that file allows: goto, inline and +=.
  compile: "{tool} -n -Fu{home}/$fpcversion/units/$fpctarget/* -Sgic -O2 -gl -dONLINE_JUDGE -v0ew -Se20 -omain {source}"
  standalone: true
  run: ["{program}/main"]
  commands: [fpc -O2 -gl -dONLINE_JUDGE main.pas, ./main]
  # With the unit SysUtils, each of these errors is an exception instead.
  causes:
    - { cause: outOfMemory, pattern: "^(Runtime error 203 |EOutOfMemory:)" }
    - { cause: stackOverflow, pattern: "^(Runtime error 202 |EStackOverflow:)" }
    - { cause: divisionByZero, pattern: "^(Runtime error 20[08] |EDivByZero:|EZeroDivide:)" }
    - { cause: badIndex, pattern: "^(Runtime error 201 |ERangeError:)" }
    - { cause: badAccess, pattern: "^(Runtime error 21[46] |EAccessViolation:|EBusError:)" }
    - { cause: corruptedMemory, pattern: "^(Runtime error 204 |EInvalidPointer:)" }
    - { cause: badNumber, pattern: "^(Runtime error 106 |EInOutError: Invalid input|EConvertError:)" }
    - { cause: file, pattern: "^(Runtime error [235] |EInOutError: (File not found|Access denied))" }
    - { cause: assertion, pattern: '^EAssertionFailed:|^.*\(\S+, line \d+\)\.$' }
    - { cause: exception, pattern: "^An unhandled exception occurred" }
  starter: |
    program main;

    begin

    end.
  selfTest: begin writeln('hello') end.

go:
  name: Go
  extensions: [.go]
  install: apt install golang-go
  timeFactor: 2
  extraMemoryMiB: 32
  onDemand: true
  toolchain:
    program: go
    ask: [env, GOROOT]
    executable: "{answer}/bin/go"
    # Debian keeps the last two under /usr/share, behind links.
    expose: ["{home}", "{home}/src", "{home}/pkg/include"]
  version: ["{tool}", version]
  env: { GOMAXPROCS: "1", CGO_ENABLED: "0", GOPROXY: "off", GOTOOLCHAIN: local, GOFLAGS: -buildvcs=false }
  # `go build` writes to its cache, which programs cannot share, so the aid's packages go straight to the compiler.
  compile:
    - /bin/sh
    - -ec
    - |
      case $1 in /*) aid=$1; shift ;; esac
      if [ "$aid" ]; then
        read -r tools < "$aid/tools"
        while read -r name; do echo "packagefile $name=$aid/$name.a"; done < "$aid/names" > .packages
        if "$tools/compile" -p main -complete -dwarf=false -trimpath "$PWD" -importcfg .packages -pack -o .main.a \
          "$aid/stack-limit.go" "$@" > .errors 2>&1; then
          "$tools/link" -s -w -buildmode=exe -importcfg .packages -o main .main.a
          exec rm .packages .errors .main.a
        fi
        grep -Eq "could not import|can't find import" .errors || { cat .errors >&2; exit 1; }
      fi
      GOCACHE="$PWD/.cache" "$0" build -ldflags="-s -w" -o main -- "$@"
      rm -rf .cache .config
    - "{tool}"
    - "{aids}"
    - "{sources}"
  standalone: true
  # The collector works harder near the limit, instead of letting the heap double.
  run: [/usr/bin/env, "GOMEMLIMIT={memoryMiB}MiB", "{program}/main"]
  commands: [go build main.go, ./main]
  aids:
    - name: go-packages
      files: [stack-limit.go]
      script: |
        export GOCACHE="$PWD/.cache"
        rare='net|vendor|go|debug|database|archive|compress|image|html|mime|plugin|expvar|testing|crypto|embed'
        rare="^($rare|encoding/(asn1|gob|xml)|log/s.*|os/user|runtime/(cgo|race|pprof|trace)|text/template)(/|\$)|internal"
        "$TOOL" list -deps -export -f '{{if .Export}}{{.ImportPath}} {{.Export}}{{end}}' \
          $("$TOOL" list std | grep -Ev "$rare") > .built
        while read -r name file; do
          mkdir -p "$(dirname "$name")"
          cp "$file" "$name.a"
          echo "$name"
        done < .built > names
        "$TOOL" env GOTOOLDIR > tools
        rm -rf .cache .config .built
      compile: ["{aid}"]
  compileCauses:
    - { cause: noMain, pattern: "function main is undeclared" }
    - {
        cause: missingModule,
        pattern: "no required module provides|cannot find package|is not in (GOROOT|std)",
      }
  causes:
    - { cause: stackOverflow, pattern: "^runtime: goroutine stack exceeds" }
    - { cause: outOfMemory, pattern: "^fatal error: (runtime: )?(out of memory|cannot allocate memory)" }
    - { cause: divisionByZero, pattern: "panic: (runtime error: integer divide|division) by zero" }
    - { cause: badIndex, pattern: "panic: runtime error: (index|slice bounds) out of range" }
    - { cause: badSize, pattern: "panic: runtime error: makeslice: " }
    - { cause: nullValue, pattern: "panic: (.*nil pointer dereference|assignment to entry in nil map)" }
    - { cause: badNumber, pattern: 'panic: strconv\.\w+: parsing' }
    - { cause: endOfInput, pattern: "panic: (unexpected )?EOF$" }
    - { cause: process, pattern: "fork/exec .*: operation not permitted" }
    - { cause: file, pattern: "panic: open .*: (no such file|permission denied|read-only file)" }
    - { cause: exception, pattern: '^goroutine \d+ .*\[.*\]:$' }
  starter: |
    package main

    import (
    	"bufio"
    	"fmt"
    	"os"
    )

    func main() {
    	in := bufio.NewReader(os.Stdin)
    	out := bufio.NewWriter(os.Stdout)
    	defer out.Flush()

    	var n int
    	fmt.Fscan(in, &n)

    }
  selfTest: |
    package main
    import "fmt"
    func main() { fmt.Println("hello") }

csharp:
  name: C#
  extensions: [.cs]
  install: apt install mono-mcs
  timeFactor: 2
  extraMs: 1000
  extraMemoryMiB: 64
  onDemand: true
  toolchain:
    program: mcs
    needs: ["{home}/bin/mono"]
    expose: ["{home}/bin", "{home}/lib", "{home}/etc/mono", /etc/mono]
  env: { MONO_DISABLE_SHARED_AREA: "1", MONO_CRASH_NOFILE: "1", MONO_DEBUG: no-gdb-backtrace }
  compile:
    [
      "{tool}",
      -optimize+,
      -debug,
      -unsafe,
      "-codepage:utf8",
      "-define:ONLINE_JUDGE",
      "-r:System.Numerics",
      "-out:main.exe",
      "{sources}",
    ]
  standalone: true
  run:
    - "{home}/bin/mono"
    # For the lines in a trace. It turns off no optimisation.
    - --debug
    - --gc-params=major=marksweep,nursery-size=16m,soft-heap-limit={memoryMiB}m
    - "{program}/main.exe"
  commands: ["mcs -optimize+ -unsafe -define:ONLINE_JUDGE -r:System.Numerics main.cs", mono main.exe]
  # Mono reports each exception twice.
  noise: '^Compilation (failed|succeeded).*\n|(?<=\n +at .*\n)\[ERROR\] FATAL UNHANDLED EXCEPTION: [^]*| \[0x[\da-f]+\] in <[\da-f]+>:0 '
  compileCauses:
    - { cause: noMain, pattern: "error CS5001" }
  causes:
    - { cause: stackOverflow, pattern: '^(System\.)?StackOverflowException|^Stack overflow' }
    # Mono says this of a negative length, before it has asked for any memory.
    - { cause: badSize, pattern: '(OutOfMemory|Overflow)Exception.*\n +at \(wrapper alloc\) \S*AllocVector' }
    - {
        cause: outOfMemory,
        pattern: '(^|---> )System\.OutOfMemoryException|^Error: Garbage collector could not',
      }
    - { cause: divisionByZero, pattern: '(^|---> )System\.DivideByZeroException' }
    - {
        cause: badIndex,
        pattern: '(^|---> )System\.(IndexOutOfRangeException|ArgumentOutOfRangeException: Index)',
      }
    - { cause: missingKey, pattern: '(^|---> )System\.Collections\.Generic\.KeyNotFoundException' }
    - { cause: nullValue, pattern: '(^|---> )System\.NullReferenceException' }
    - { cause: endOfInput, pattern: '^System\.ArgumentNullException.*\n.*\n +at System\.\w+\.Parse ' }
    - { cause: badNumber, pattern: '(^|---> )System\.(FormatException: Input|OverflowException: Value was)' }
    - { cause: process, pattern: '^ +at System\.Diagnostics\.Process\.Start' }
    - { cause: file, pattern: '(^|---> )System\.(IO\.(File|Directory)NotFound|UnauthorizedAccess)Exception' }
    - { cause: exception, pattern: "^Unhandled Exception:" }
  starter: |
    using System;
    using System.Collections.Generic;
    using System.Linq;

    class Program
    {
        static void Main()
        {
            string[] tokens = Console.In.ReadToEnd().Split((char[])null, StringSplitOptions.RemoveEmptyEntries);

        }
    }
  selfTest: |
    class Program { static void Main() { System.Console.WriteLine("hello"); } }

kotlin:
  name: Kotlin
  extensions: [.kt]
  install: conda install -c conda-forge kotlin openjdk
  timeFactor: 2
  extraMs: 1000
  extraMemoryMiB: 128
  onDemand: true
  toolchain:
    program: kotlinc
    # conda and Homebrew put a script in front of the real one.
    executable: ["{folder}/../libexec/kotlin/bin/kotlinc", "{folder}/../libexec/bin/kotlinc", "{answer}"]
    # Debian's Kotlin 1.3, which lacks this, is too old.
    needs: ["{home}/lib/kotlinx-coroutines-core-jvm.jar"]
    expose: ["{home}/lib"]
  runtime: *jdk
  # The compiler takes seconds to say this itself.
  version:
    - /bin/sh
    - -ec
    - |
      "$0/bin/jar" -J-Xmx64m -J-XX:-UsePerfData xf "$1" META-INF/compiler.version
      . "$0/release"
      echo "Kotlin $(cat META-INF/compiler.version) on Java $JAVA_VERSION"
    - "{runtime}"
    - "{home}/lib/kotlin-compiler.jar"
  # Not through kotlinc, whose class loader keeps the compiler out of a class-data archive.
  compile:
    - "{runtime}/bin/java"
    - -XX:+UseSerialGC
    - -XX:TieredStopAtLevel=1
    - -XX:-UsePerfData
    - -XX:ActiveProcessorCount=1
    - -Xmx512m
    - -Xms256m
    - -Xmn128m
    - -Xss64m
    - -Xlog:disable
    - -Dfile.encoding=UTF-8
    - -Djava.io.tmpdir=.
    - -Dkotlin.colors.enabled=false
    - "{aids}"
    - -cp
    - "{home}/lib/kotlin-compiler.jar"
    - org.jetbrains.kotlin.cli.jvm.K2JVMCompiler
    - -kotlin-home
    - "{home}"
    - -no-reflect
    - -Xdisable-default-scripting-plugin
    # Or else each run makes these classes anew.
    - -Xlambdas=class
    - -Xsam-conversions=class
    - -d
    - main.jar
    - "{sources}"
  standalone: true
  run:
    - "{runtime}/bin/java"
    - -Xmx{memoryMiB}m
    - -Xss{stackKiB}k
    - -XX:+UseG1GC
    - -XX:ActiveProcessorCount=1
    - -XX:StackReservedPages=0
    - -XX:+ExitOnOutOfMemoryError
    - -XX:+DisplayVMOutputToStderr
    - -XX:-UsePerfData
    - -Xlog:disable
    - -Dfile.encoding=UTF-8
    - -Duser.language=en
    - -Duser.country=US
    - -Djava.io.tmpdir=.
    - -DONLINE_JUDGE=true
    - "{aids}"
    # The jar names the class to start, and leaves out Kotlin's library.
    - -Xbootclasspath/a:{home}/lib/kotlin-stdlib.jar
    - -jar
    - "{program}/main.jar"
  commands: [kotlinc main.kt -d main.jar, kotlin -DONLINE_JUDGE=true main.jar]
  threadCrash: "^Exception in thread "
  aids:
    - name: kotlin-classes
      files: [Typical.kt]
      script: |
        home="${TOOL%/bin/*}"
        java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -XX:ActiveProcessorCount=1 -Xmx512m \
          -Xlog:disable -Djava.io.tmpdir=. -Dkotlin.colors.enabled=false -XX:ArchiveClassesAtExit=compiler.jsa \
          -cp "$home/lib/kotlin-compiler.jar" org.jetbrains.kotlin.cli.jvm.K2JVMCompiler -kotlin-home "$home" \
          -no-reflect -Xdisable-default-scripting-plugin -Xlambdas=class -Xsam-conversions=class -d main.jar Typical.kt
        test -s compiler.jsa
        small() {
          java -Xmx256m -XX:+UseG1GC -XX:-UsePerfData -XX:ActiveProcessorCount=1 \
            "-Xbootclasspath/a:$home/lib/kotlin-stdlib.jar" "$@"
        }
        small -Xshare:off -XX:DumpLoadedClassList=loaded -jar main.jar
        grep -Ev 'Typical|^Edge' loaded | sed 's/ id: .*//' > list
        small -Xshare:dump -XX:SharedClassListFile=list -XX:SharedArchiveFile=library.jsa
      compile: ["-XX:SharedArchiveFile={aid}/compiler.jsa"]
      run: ["-XX:SharedArchiveFile={aid}/library.jsa"]
  compileCauses:
    - { cause: compileMemory, pattern: 'java\.lang\.OutOfMemoryError' }
  causes: *jvmCauses
  starter: |
    fun main() {
        val tokens = java.util.StringTokenizer(System.`in`.bufferedReader().readText())

    }
  selfTest: |
    fun main() = println("hello")

# How each test framework is run, as changes to its language's entry in languages.yaml.
# `needs` lists the places where it may be installed. {found} is the first whose files all exist, joined by colons.
# Its aids come after its language's, and it does not work without them.
pytest:
  library: pytest

unittest: {}

junit5:
  install: apt install junit5
  needs:
    - [/usr/local/lib/junit-platform-console-standalone.jar]
    - - /usr/share/java/junit-jupiter-api.jar
      - /usr/share/java/junit-jupiter-engine.jar
      - /usr/share/java/junit-jupiter-params.jar
      - /usr/share/java/junit-platform-commons.jar
      - /usr/share/java/junit-platform-engine.jar
      - /usr/share/java/junit-platform-launcher.jar
      - /usr/share/java/opentest4j.jar
      - /usr/share/java/apiguardian-api.jar
      - /usr/share/java/univocity-parsers.jar
  run:
    - "{home}/bin/java"
    - -Xmx{memoryMiB}m
    - -Xss32m
    - -XX:+UseSerialGC
    - -XX:ActiveProcessorCount=1
    - -XX:StackReservedPages=0
    - -XX:+ExitOnOutOfMemoryError
    - -XX:+DisplayVMOutputToStderr
    - -XX:-UsePerfData
    - -Xlog:disable
    - -ea
    - -Dfile.encoding=UTF-8
    - -Duser.language=en
    - -Duser.country=US
    - -Djava.io.tmpdir=.
    - "{aids}"
    - AssayTests
    - "{program}"
  aids:
    # With a class-data archive of what JUnit loads for a typical test, if this Java can make one.
    - name: junit5
      files: [AssayTests.java, TypicalTest.java]
      script: |
        small="-Xmx256m -XX:+UseSerialGC -XX:-UsePerfData -XX:ActiveProcessorCount=1 -XX:TieredStopAtLevel=1"
        "$TOOL" $(printf -- '-J%s ' $small) -XDstringConcat=inline -cp '{found}' -d . AssayTests.java TypicalTest.java
        printf 'mark\nlist\n' | "${TOOL%c}" $small -Xshare:off -XX:DumpLoadedClassList=loaded \
          -cp '{found}:.' AssayTests "$PWD" | grep 'mark found'
        grep -v 'AssayTests\|TypicalTest' loaded | sed 's/ id: .*//' > list
        "${TOOL%c}" $small -Xshare:dump -XX:SharedClassListFile=list -XX:SharedArchiveFile=junit.jsa \
          -cp '{found}' > /dev/null || true
        rm TypicalTest*.class loaded list
      compile: [-g, -cp, "{found}"]
      run: ["-XX:SharedArchiveFile={aid}/junit.jsa", -cp, "{found}:{aid}"]

node-test:
  run:
    - "{tool}"
    - --max-old-space-size={memoryMiB}
    - --experimental-detect-module
    - --no-warnings
    - --test-reporter={program}/{source}
    - "{program}/{source}"

doctest:
  install: apt install doctest-dev
  needs: [[/usr/local/include/doctest/doctest.h], [/usr/include/doctest/doctest.h]]
  # The framework's own code is compiled once, as an aid. Its main comes before any in the tests or the submission.
  compile:
    &compile ["{tool}", -std=gnu++20, -O1, -idirafter, ., "{sources}", "{aids}", "-Wl,--wrap=main", -o, main]
  aids:
    - name: doctest
      files: [tests-doctest.cpp, tests-wire.h]
      script: |
        mkdir -p include/doctest
        for name in doctest.h doctest/doctest.h; do echo '#include "{found}"' > include/$name; done
        "$TOOL" -std=gnu++20 -w -Iinclude -c tests-doctest.cpp -o tests.o
      compile: &linked ["-I{aid}/include", "{aid}/tests.o"]

catch2:
  install: apt install catch2 (if that is version 3, save catch.hpp of version 2.13 in /usr/local/include/catch2/)
  needs: [[/usr/local/include/catch2/catch.hpp], [/usr/include/catch2/catch.hpp]]
  compile: *compile
  aids:
    - name: catch2
      files: [tests-catch2.cpp, tests-wire.h]
      script: |
        mkdir -p include/catch2
        for name in catch.hpp catch2/catch.hpp; do echo '#include "{found}"' > include/$name; done
        "$TOOL" -std=gnu++20 -w -Iinclude -c tests-catch2.cpp -o tests.o
      compile: *linked

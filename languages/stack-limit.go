// Compiled with each program. A stack grows by being copied to one of twice its size, so one larger than
// half the memory cannot be filled. Stopping there tells a runaway recursion from too much data.
package main

import (
	assayOS "os"
	assayDebug "runtime/debug"
	assayNumbers "strconv"
	assayStrings "strings"
)

func init() {
	limit := assayStrings.TrimSuffix(assayOS.Getenv("GOMEMLIMIT"), "MiB")
	if mebibytes, err := assayNumbers.Atoi(limit); err == nil {
		assayDebug.SetMaxStack(mebibytes << 19)
	}
}

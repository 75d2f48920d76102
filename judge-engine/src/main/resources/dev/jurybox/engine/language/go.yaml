id: go
name: Go
extensions: [go]
packages: [golang-go]
version: [go, version]
compile: [go, build, -ldflags=-s, -o, program, "{sources}"]
run: [./program]
environment:
  CGO_ENABLED: "0"
  GO111MODULE: "off"
  # Takes the standard library as the image compiled it; see the Dockerfile.
  GODEBUG: installgoroot=all
  GOMAXPROCS: "1"
  # Collects garbage before the limit, and not only when the heap has doubled.
  GOMEMLIMIT: "{memory}MiB"
needs:
  overheadMib: 64
  outOfMemory: ["runtime: out of memory", "runtime: cannot allocate memory"]
timeFactor: 1
sample: |
  package main

  import "fmt"

  func main() {
  	var a, b int64
  	fmt.Scan(&a, &b)
  	fmt.Println(a + b)
  }

id: pascal
name: Pascal
extensions: [pas, pp, dpr]
packages: [fp-compiler, fp-units-rtl]
version: [fpc, -iV]
compile: [fpc, -O2, -Sg, -XS, -l-, -v0ew, -dONLINE_JUDGE, -oprogram, "{main}"]
run: [./program]
needs:
  outOfMemory: [Runtime error 203, EOutOfMemory]
timeFactor: 1
sample: |
  var a, b: int64;
  begin
    readln(a, b);
    writeln(a + b);
  end.

id: csharp
name: C#
extensions: [cs]
packages: [mono-mcs, libmono-system-core4.0-cil, libmono-system-numerics4.0-cil]
version: [mcs, --version]
compile:
  [mcs, -optimize+, "-codepage:utf8", "-define:ONLINE_JUDGE", "-r:System.Numerics",
   "-out:program.exe", "{sources}"]
run: [mono, ./program.exe]
environment:
  MONO_DISABLE_SHARED_AREA: "1"
  MONO_GC_PARAMS: "max-heap-size={memory+32}m,major=marksweep"
needs:
  overheadMib: 96
  outOfMemory: [System.OutOfMemoryException, Garbage collector could not allocate]
timeFactor: 1
sample: |
  using System;
  using System.Linq;

  class Sum {
    static void Main() => Console.WriteLine(Console.ReadLine().Split().Sum(long.Parse));
  }

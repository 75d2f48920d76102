id: typescript
name: TypeScript
extensions: [ts]
packages: [nodejs, node-typescript]
version: [tsc, --version]
compile:
  [tsc, --target, es2022, --lib, es2022, --module, commonjs, --esModuleInterop, --skipLibCheck,
   --typeRoots, /usr/share/nodejs/@types, --types, node, "{sources}"]
run:
  [node, "--max-old-space-size={memory}", --max-semi-space-size=16, "--stack-size={stack}000",
   "{stem}.js"]
needs:
  overheadMib: 96
  outOfMemory: [JavaScript heap out of memory, Array buffer allocation failed]
timeFactor: 1
sample: |
  import { readFileSync } from "fs";
  const [a, b]: number[] = readFileSync(0, "utf8").split(/\s+/).map(Number);
  console.log(a + b);

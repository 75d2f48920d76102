id: javascript
name: JavaScript
extensions: [js, mjs]
packages: [nodejs]
version: [node, --version]
compile: [node, --check, "{main}"]
run:
  [node, "--max-old-space-size={memory}", --max-semi-space-size=16, "--stack-size={stack}000",
   "{main}"]
needs:
  overheadMib: 96
  outOfMemory: [JavaScript heap out of memory, Array buffer allocation failed]
timeFactor: 1
sample: |
  const [a, b] = require("fs").readFileSync(0, "utf8").split(/\s+/).map(Number);
  console.log(a + b);

id: rust
name: Rust
extensions: [rs]
packages: [rustc]
version: [rustc, --version]
compile:
  [rustc, --edition, "2021", -O, -C, strip=debuginfo, --crate-name, program, -o, program, "{main}"]
run: [./program]
needs:
  outOfMemory: [memory allocation of]
timeFactor: 1
sample: |
  fn main() {
      let line = std::io::stdin().lines().next().unwrap().unwrap();
      println!("{}", line.split_whitespace().map(|n| n.parse::<i64>().unwrap()).sum::<i64>());
  }

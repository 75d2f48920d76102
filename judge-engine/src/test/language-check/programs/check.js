const down = (n) => (n === 0 ? 0 : down(n - 1) + 1);
const filled = (mib) => new Array(mib << 17).fill(1);

const word = require("fs").readFileSync("/dev/stdin", "utf8").trim();
if (word === "deep") {
  console.log(down(200000));
} else if (word === "hold") {
  console.log(filled(230)[9]);
} else if (word === "churn") {
  const kept = filled(150);
  for (let i = 0; i < 1000; i++) kept[9] *= filled(1)[9];
  console.log(kept[9]);
} else if (word === "hog") {
  console.log(Array.from({ length: 600 }, () => filled(1))[9][9]);
} else if (word === "crash") {
  throw new Error(word);
} else {
  console.log("你好，" + word);
}

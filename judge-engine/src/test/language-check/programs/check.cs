using System;
using System.Linq;

class Check {
  static int Down(int n) => n == 0 ? 0 : Down(n - 1) + 1;

  static byte[] Filled(int mib) {
    var bytes = new byte[mib << 20];
    for (int i = 9; i < bytes.Length; i += 4096) bytes[i] = 1;
    return bytes;
  }

  static void Main() {
    string word = Console.ReadLine();
    if (word == "deep") {
      Console.WriteLine(Down(2000000) / 10);
    } else if (word == "hold") {
      Console.WriteLine(Filled(230)[9]);
    } else if (word == "churn") {
      var kept = Filled(150);
      Console.WriteLine(Enumerable.Range(0, 1000).Min(i => Filled(1)[9]) * kept[9]);
    } else if (word == "hog") {
      Console.WriteLine(Enumerable.Range(0, 600).Select(i => Filled(1)).ToList()[9][9]);
    } else if (word == "crash") {
      throw new Exception(word);
    } else {
      Console.WriteLine("你好，" + word.Substring(0, 2));
    }
  }
}

{
  "version": "1.0",
  "contestTitle": "Split",
  "contestants": [],
  "tasks": [
    {
      "problemTitle": "Split a number",
      "sourceFileName": "split",
      "inputFileName": "split.in",
      "outputFileName": "split.out",
      "standardInputCheck": false,
      "standardOutputCheck": false,
      "subFolderCheck": false,
      "taskType": 0,
      "comparisonMode": 4,
      "diffArguments": "--ignore-space-change --text --brief",
      "realPrecision": 3,
      "specialJudge": "split/check.exe",
      "answerFileExtension": "out",
      "compilerConfiguration": {
        "g++": "default"
      },
      "testCases": [
        {
          "fullScore": 40,
          "timeLimit": 1000,
          "memoryLimit": 256,
          "inputFiles": [
            "split/split1.in"
          ],
          "outputFiles": [
            "split/split1.ans"
          ]
        },
        {
          "fullScore": 60,
          "timeLimit": 1000,
          "memoryLimit": 256,
          "inputFiles": [
            "split/split2.in",
            "split/split3.in"
          ],
          "outputFiles": [
            "split/split2.ans",
            "split/split3.ans"
          ]
        }
      ]
    }
  ]
}

id: output
name: Output files
extensions: [out, ans, txt]
run: ["false"]
needs: {}
timeFactor: 1

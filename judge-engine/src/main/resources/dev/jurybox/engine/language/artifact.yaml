id: artifact
name: Artifact
extensions: [zip]
run: ["false"]
needs: {}
timeFactor: 1

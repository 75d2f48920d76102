package main

import (
	"bytes"
	"fmt"
)

func down(n int) int {
	if n == 0 {
		return 0
	}
	return down(n-1) + 1
}

func filled(mib int) []byte { return bytes.Repeat([]byte{1}, mib<<20) }

func main() {
	var word string
	fmt.Scan(&word)
	switch word {
	case "deep":
		fmt.Println(down(200000))
	case "hold":
		fmt.Println(filled(230)[9])
	case "churn":
		kept := filled(200)
		for i := 0; i < 1000; i++ {
			kept[9] *= filled(1)[9]
		}
		fmt.Println(kept[9])
	case "hog":
		var kept [][]byte
		for i := 0; i < 600; i++ {
			kept = append(kept, filled(1))
		}
		fmt.Println(kept[9][9])
	case "crash":
		panic(word)
	default:
		fmt.Println("你好，" + word)
	}
}

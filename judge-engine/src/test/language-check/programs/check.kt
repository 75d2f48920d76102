fun down(n: Int): Int = if (n == 0) 0 else down(n - 1) + 1

fun filled(mib: Int) = ByteArray(mib shl 20).also { it.fill(1) }

fun main() {
    when (val word = readln()) {
        "deep" -> println(down(200000))
        "hold" -> println(filled(230)[9])
        "churn" -> {
            val kept = filled(150)
            println((1..1000).minOf { filled(1)[9] } * kept[9])
        }
        "hog" -> println(List(600) { filled(1) }[9][9])
        "crash" -> error(word)
        else -> println("你好，$word")
    }
}

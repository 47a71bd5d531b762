// Compiled and run once, to learn which classes the compiler and a solution load.
import java.io.*
import java.util.*

data class Edge(val to: Int, val weight: Long) : Comparable<Edge> {
    override fun compareTo(other: Edge) = weight.compareTo(other.weight)
}

fun depth(n: Int): Int = if (n == 0) 0 else depth(n - 1) + 1

fun main() {
    val line = readLine() ?: "3 1 2"
    val numbers = line.trim().split(" ").map { it.toInt() }
    val (first, second) = numbers
    val tokens = StringTokenizer(BufferedReader(StringReader(line)).readLine())
    val graph = Array(4) { mutableListOf<Edge>() }
    val queue = PriorityQueue<Edge>(compareBy { it.to })
    val sums = LongArray(first + 1)
    val counts = HashMap<Int, Int>()
    while (tokens.hasMoreTokens()) queue.add(Edge(tokens.nextToken().toInt(), 1L))
    for (i in 1..first) sums[i] = maxOf(sums[i - 1], second.toLong()) + depth(i)
    for ((index, number) in numbers.withIndex()) {
        graph[index].add(queue.poll())
        counts[number] = counts.getOrDefault(number, 0) + 1
    }
    val text = StringBuilder()
    repeat(2) { text.append(if (it % 2 == 0) "even" else "odd") }
    when (Scanner(line).nextInt()) {
        in 0 until 9 -> println(numbers.sortedBy { -it }.filter { it > 0 }.toSet().joinToString(" "))
        else -> print(text)
    }
    val out = PrintWriter(System.out)
    out.println("${sums.sum()} ${counts.size} ${"%.2f".format(0.5)}")
    out.flush()
}

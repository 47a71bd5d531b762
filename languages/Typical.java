import java.io.*;
import java.math.BigInteger;
import java.util.*;
import java.util.stream.*;

/** Uses what solutions commonly use, so that those classes go into the class-data archives. */
public class Typical {
    enum Side { LEFT, RIGHT }

    static class Pair implements Comparable<Pair> {
        final int key;
        final long value;

        Pair(int key, long value) {
            this.key = key;
            this.value = value;
        }

        @Override
        public int compareTo(Pair other) {
            return key != other.key ? Integer.compare(key, other.key) : Long.compare(value, other.value);
        }
    }

    public static void main(String[] args) throws IOException {
        Scanner scanner = new Scanner("3 4 1.5 word\nline\n");
        long sum = scanner.nextInt() + scanner.nextLong() + (long) scanner.nextDouble();
        StringBuilder text = new StringBuilder(scanner.next()).append(scanner.nextLine());
        BufferedReader reader = new BufferedReader(new InputStreamReader(new BufferedInputStream(System.in)));
        new DataInputStream(System.in).read(new byte[1]);
        new StreamTokenizer(reader).nextToken();
        StringTokenizer words = new StringTokenizer("1 2" + reader.readLine());
        int[] numbers = Arrays.stream(words.nextToken().split("\\s+")).mapToInt(Integer::parseInt).toArray();
        Arrays.sort(numbers);

        List<Pair> pairs = new ArrayList<>(Arrays.asList(new Pair(2, sum), new Pair(1, 0)));
        Collections.sort(pairs);
        pairs.sort(Comparator.comparingInt((Pair pair) -> pair.key).reversed());
        Queue<int[]> heap = new PriorityQueue<>((a, b) -> a[0] - b[0]);
        heap.add(numbers);
        Deque<Integer> deque = new ArrayDeque<>(new LinkedList<>(new TreeSet<>(new HashSet<>(List.of(1, 2)))));
        Map<String, Integer> counts = new TreeMap<>(new HashMap<>());
        counts.merge("word", 1, Integer::sum);
        for (Map.Entry<String, Integer> entry : counts.entrySet()) text.append(entry.getKey());
        for (int i = 0; i < numbers.length; i++) {
            switch (Side.values()[i]) {
                case LEFT: sum += deque.poll(); break;
                default: sum--;
            }
        }
        new Thread(null, new Runnable() { public void run() {} }, "deep", 1 << 20).start();

        try (PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)))) {
            out.printf("%d %s %.2f%n", sum, text, Math.sqrt(2));
            out.println(IntStream.range(0, 2).mapToObj(String::valueOf).collect(Collectors.joining(" ")));
            out.println(BigInteger.TEN.pow(30) + " " + new BitSet(8) + new Stack<Long>() + new Random(1).nextInt());
        }
    }
}

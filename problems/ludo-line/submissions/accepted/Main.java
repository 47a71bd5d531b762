import java.io.*;
import java.util.*;

public class Main {
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), s = nextInt(), t = nextInt();
        int[] a = new int[n + 1], moves = new int[n + 1];
        for (int i = 1; i <= n; i++) a[i] = nextInt();
        Arrays.fill(moves, -1);
        moves[s] = 0;
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(s);
        while (!queue.isEmpty()) {
            int i = queue.remove();
            for (int j : new int[] {i - a[i], i + a[i]}) {
                if (j < 1 || j > n || moves[j] != -1) continue;
                moves[j] = moves[i] + 1;
                queue.add(j);
            }
        }
        System.out.println(moves[t]);
    }
}

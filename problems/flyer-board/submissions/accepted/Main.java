// Breadth-first search that follows each chain of flights to its end.
import java.io.*;
import java.util.*;

public class Main {
    static final int[][] DIRECTIONS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static int[][] costsFrom(int n, int m, int[][] flyer, int startX, int startY) {
        int[][] cost = new int[n + 1][m + 1];
        for (int[] row : cost) Arrays.fill(row, -1);
        cost[startX][startY] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {startX, startY});
        while (!queue.isEmpty()) {
            int[] here = queue.remove();
            for (int[] direction : DIRECTIONS) {
                int x = here[0], y = here[1];
                for (int d = 1; d > 0; d = flyer[x][y]) {
                    x = Math.max(1, Math.min(n, x + direction[0] * d));
                    y = Math.max(1, Math.min(m, y + direction[1] * d));
                }
                if (cost[x][y] != -1) continue;
                cost[x][y] = cost[here[0]][here[1]] + 1;
                queue.add(new int[] {x, y});
            }
        }
        return cost;
    }

    public static void main(String[] args) throws IOException {
        for (int n = nextInt(); n != 0; n = nextInt()) {
            int m = nextInt();
            int[][] flyer = new int[n + 1][m + 1];
            for (int k = nextInt(); k > 0; k--) {
                int x = nextInt(), y = nextInt();
                flyer[x][y] = nextInt();
            }
            int[][] cost = costsFrom(n, m, flyer, nextInt(), nextInt());
            int answer = cost[nextInt()][nextInt()];
            System.out.println(answer < 0 ? "Impossible" : String.valueOf(answer));
        }
    }
}

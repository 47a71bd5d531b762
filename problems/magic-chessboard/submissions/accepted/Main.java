import java.io.*;
import java.util.*;

public class Main {
    static final int BLANK = -1;
    static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static class State implements Comparable<State> {
        final int cost, x, y, colour;

        State(int cost, int x, int y, int colour) {
            this.cost = cost;
            this.x = x;
            this.y = y;
            this.colour = colour;
        }

        public int compareTo(State other) {
            return Integer.compare(cost, other.cost);
        }
    }

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static int leastCost(int m, int[][] grid) {
        boolean[][][] done = new boolean[m + 1][m + 1][2];
        PriorityQueue<State> heap = new PriorityQueue<>();
        heap.add(new State(0, 1, 1, grid[1][1]));
        while (!heap.isEmpty()) {
            State s = heap.remove();
            if (s.x == m && s.y == m) return s.cost;
            if (done[s.x][s.y][s.colour]) continue;
            done[s.x][s.y][s.colour] = true;
            for (int[] step : STEPS) {
                int u = s.x + step[0], v = s.y + step[1];
                if (u < 1 || u > m || v < 1 || v > m) continue;
                int found = grid[u][v];
                if (found != BLANK) heap.add(new State(s.cost + (found == s.colour ? 0 : 1), u, v, found));
                else if (grid[s.x][s.y] != BLANK) heap.add(new State(s.cost + 2, u, v, s.colour));
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        int m = nextInt(), n = nextInt();
        int[][] grid = new int[m + 1][m + 1];
        for (int[] row : grid) Arrays.fill(row, BLANK);
        for (int i = 0; i < n; i++) {
            int x = nextInt(), y = nextInt();
            grid[x][y] = nextInt();
        }
        System.out.println(leastCost(m, grid));
    }
}

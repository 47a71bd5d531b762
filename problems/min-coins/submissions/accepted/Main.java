// fewest[sum] is the fewest coins that pay exactly sum with the values read so far.
import java.util.Arrays;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int amount = in.nextInt(); amount != 0; amount = in.nextInt()) {
            int unpayable = amount + 1;
            int[] fewest = new int[amount + 1];
            Arrays.fill(fewest, 1, amount + 1, unpayable);
            for (int kinds = in.nextInt(); kinds > 0; kinds--) {
                int value = in.nextInt();
                for (int sum = value; sum <= amount; sum++) {
                    fewest[sum] = Math.min(fewest[sum], fewest[sum - value] + 1);
                }
            }
            System.out.println(fewest[amount] == unpayable ? "Impossible" : String.valueOf(fewest[amount]));
        }
    }
}

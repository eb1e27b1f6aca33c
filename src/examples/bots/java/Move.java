/** Takes the centre, then corners, then sides. With no board, the game is rock, paper, scissors. */
final class Move {
  private Move() {}

  public static void main(String[] arguments) {
    if (arguments.length == 0) {
      System.out.println("paper");
      return;
    }
    for (int square : new int[] {4, 0, 2, 6, 8, 1, 3, 5, 7}) {
      if (arguments[0].charAt(square) == '-') {
        System.out.println(square);
        return;
      }
    }
  }
}

package io.gridcade.core.replay;

/** The names of a day's two tables: one for first tries, and one for practice. */
public final class DailyTables {
  public static final String PREFIX = "daily ";

  private static final String PRACTICE = " practice";

  private DailyTables() {}

  public static String of(String date, boolean isPractice) {
    return PREFIX + date + (isPractice ? PRACTICE : "");
  }

  public static boolean isPractice(String table) {
    return table.startsWith(PREFIX) && table.endsWith(PRACTICE);
  }
}

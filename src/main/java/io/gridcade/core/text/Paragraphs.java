package io.gridcade.core.text;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;

/** Breaks text into lines. */
public final class Paragraphs {
  private Paragraphs() {}

  /** Returns lines of at most a width, broken at spaces where there are any. */
  public static List<String> wrap(String text, int width) {
    int room = Math.max(1, width);
    List<String> lines = new ArrayList<>();
    for (String paragraph : Splitter.on('\n').split(text)) {
      String rest = paragraph;
      for (int fits = Columns.fitting(rest, room);
          fits < rest.length();
          fits = Columns.fitting(rest, room)) {
        int space = rest.lastIndexOf(' ', fits);
        int end = space > 0 ? space : Math.max(fits, Columns.characterEnd(rest, 0));
        lines.add(rest.substring(0, end));
        rest = rest.substring(end).stripLeading();
      }
      lines.add(rest);
    }
    return lines;
  }
}

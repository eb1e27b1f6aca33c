package io.gridcade.arcade.display;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridcade.api.Role;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThemeTest {
  private static double luminance(int colour) {
    double sum = 0;
    double[] weights = {0.0722, 0.7152, 0.2126};
    for (int channel = 0; channel < 3; channel++) {
      double value = ((colour >> (8 * channel)) & 0xff) / 255.0;
      sum +=
          weights[channel]
              * (value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4));
    }
    return sum + 0.05;
  }

  @ParameterizedTest
  @CsvSource({"arcade, 3", "midnight, 3", "paper, 3", "colour-blind, 3", "high-contrast, 7"})
  void everyRoleHasContrastOnLightAndDark(String name, int least) {
    for (Role role : Role.values()) {
      Style style = Theme.of(name, ColourDepth.TRUE).style(role);
      for (int paper :
          style.background() == Style.DEFAULT
              ? List.of(0x101010, 0xffffff)
              : List.of(style.background())) {
        double ratio = luminance(style.foreground()) / luminance(paper);
        assertThat(
                style.foreground() == Style.DEFAULT
                    ? role == Role.TEXT
                    : Math.max(ratio, 1 / ratio) >= least)
            .as("%s at %s", role, ratio)
            .isTrue();
      }
    }
  }
}

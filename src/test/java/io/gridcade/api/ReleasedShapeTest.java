package io.gridcade.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * What japicmp lets pass, though it would break a plug-in's exhaustive switch or its own methods.
 */
class ReleasedShapeTest {
  @Test
  void sealedTypesHaveNoNewCases() {
    assertThat(Input.class.getPermittedSubclasses())
        .containsExactlyInAnyOrder(Input.Key.class, Input.Mouse.class, Input.Paste.class);
    assertThat(Status.class.getPermittedSubclasses())
        .containsExactlyInAnyOrder(Status.Running.class, Status.Waiting.class, Status.Over.class);
  }

  @Test
  void aProviderHasNoNewMethods() {
    assertThat(
            Stream.of(GameProvider.class.getDeclaredMethods())
                .filter(method -> !method.isSynthetic()))
        .hasSize(22);
  }
}
